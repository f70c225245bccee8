import type { TestResult } from '../../core/types.js'

// What programs say when the sandbox stops them. They may say the same for other reasons.

const NO_NETWORK =
  /Network is unreachable|Connection refused|Connect call failed|failure in name resolution|Name or service not known|Could not resolve host|dns error|Failed to establish a new connection/i

const READ_ONLY = /Read-only file system/i

/** Landlock's refusal has no words of its own, so it counts only where another program reports it of a path. */
const DENIED = /^(?!.*(\[Errno 13\]|\w(Error|Exception): )).*\/.*: Permission denied/m

export const complainsOfNetwork = (text: string) => NO_NETWORK.test(text)

export const complainsOfWriting = (text: string, isLandlock: boolean) =>
  READ_ONLY.test(text) || (isLandlock && DENIED.test(text))

/** A traceback also quotes source, which may well hold these words. pytest marks the error's own lines. */
export function errorTextOf(result: TestResult | undefined): string {
  if (result?.outcome !== 'failed') return ''
  return [result.message, ...(result.traceback?.match(/^(E |\w+Error: ).*/gm) ?? [])].join('\n')
}
