import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'
import { BaseSequencer, type TestSpecification } from 'vitest/node'

const SLOW = /cheating-patches|\/e2e\//

/** By default the shortest files go last, and one of those takes minutes while the other cores stand idle. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification) => Number(SLOW.test(moduleId))
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a))
  }
}

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/global-setup.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Most tests wait for pytest. The limits only end a hang, and leave room for a busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    sequence: { sequencer: SlowFirst },
    maxWorkers: Math.min(4, availableParallelism()),
  },
})
