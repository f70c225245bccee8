import type { Progress } from '../../src/core/progress.js'

/** Keeps the warnings, and drops the rest. */
export function recordProgress(): Progress & { warnings: string[] } {
  const warnings: string[] = []
  return { warnings, step() {}, status() {}, warn: (message) => void warnings.push(message) }
}
