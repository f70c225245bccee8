import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'
import { BaseSequencer, type TestSpecification } from 'vitest/node'

const LONGEST = /cheating-patches|\/e2e\//

/** Those that run pytest many times. The bundle's main paths stay among the quick ones. */
const DEEP = [
  'test/e2e/**/!(repair|errors|locate|publish).test.ts',
  'test/verify/{*-patches,static}.test.ts',
  'test/bench/*.test.ts',
]
/** Rarer paths through the bundle. */
const SLOW = [
  'test/e2e/**/{install,kills,long-suite,mishaps,releases,sources,unittest}.test.ts',
  'test/e2e/triage/triage-*.test.ts',
  'test/bench/oracle.test.ts',
]
const REAL = ['test/real/*.test.ts']

/** By default the shortest files go last, and one of those takes minutes while the other cores stand idle. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification) => Number(LONGEST.test(moduleId))
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a))
  }
}

const GROUPS: Record<string, { include: string[]; exclude?: string[] }> = {
  quick: { include: ['test/**/*.test.ts'], exclude: [...DEEP, ...REAL] },
  deep: { include: DEEP, exclude: SLOW },
  slow: { include: SLOW },
  real: { include: REAL },
}

export default defineConfig(({ mode }) => ({
  test: {
    // Any other mode, such as vitest's own default, has every test.
    ...(GROUPS[mode] ?? { include: ['test/**/*.test.ts'] }),
    globalSetup: ['test/support/global-setup.ts'],
    setupFiles: ['test/support/setup.ts'],
    env: mode === 'real' ? { REGREEN_REAL_TESTS: '1' } : {},
    // Most tests wait for pytest, and some for an install. The limits only end a hang.
    testTimeout: mode === 'real' ? 600_000 : 180_000,
    hookTimeout: 180_000,
    sequence: { sequencer: LongestFirst },
    // The real tools' tests share what they install.
    maxWorkers: mode === 'real' ? 1 : Math.min(4, availableParallelism()),
  },
}))
