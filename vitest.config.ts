import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/global-setup.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Most tests wait for pytest. The limits only end a hang, and leave room for a busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: Math.min(4, availableParallelism()),
  },
})
