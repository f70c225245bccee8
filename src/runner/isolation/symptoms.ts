import type { TestResult } from '../../core/types.js'

// Errors that programs print when the sandbox blocks them. The same errors can have other causes.

const NO_NETWORK =
  /Network is unreachable|Connection refused|Connect call failed|failure in name resolution|Name or service not known|Could not resolve host|dns error|Failed to establish a new connection/i

const READ_ONLY = /Read-only file system/i

/** Landlock gives a plain "Permission denied", which counts only if a non-Python program names a path. */
const DENIED = /^(?!.*(\[Errno 13\]|\w(Error|Exception): )).*\/.*: Permission denied/m

export const complainsOfNetwork = (text: string) => NO_NETWORK.test(text)

export const complainsOfWriting = (text: string, isLandlock: boolean) =>
  READ_ONLY.test(text) || (isLandlock && DENIED.test(text))

/**
 * Only the error's own lines (pytest marks them with E), since quoted source could match the patterns too.
 */
export function errorTextOf(result: TestResult | undefined): string {
  if (result?.outcome !== 'failed') return ''
  return [result.message, ...(result.traceback?.match(/^(E |\w+Error: ).*/gm) ?? [])].join('\n')
}
