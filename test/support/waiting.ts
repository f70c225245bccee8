import { spawnSync } from 'node:child_process'
import { vi } from 'vitest'

/** Polls until `check` stops throwing. */
export function eventually<T>(check: () => T): Promise<T> {
  return vi.waitFor(check, { timeout: 120_000, interval: 50 })
}

/** Those of the processes that still run. One that has ended, and only waits to be collected, does not. */
export function stillRunning(pids: readonly (string | number)[]): string[] {
  const { stdout } = spawnSync('ps', ['-o', 'pid=,stat=', '-p', pids.join(',')], { encoding: 'utf8' })
  return stdout.split('\n').filter((line) => /\d+ +[^Z ]/.test(line))
}
