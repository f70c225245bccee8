import { isUtf8 } from 'node:buffer'
import { isVerbatim } from './escape.js'

const END = 'PATCH'

/** One command that holds the patch itself, so that it needs no token and outlives the run's artifacts. */
export function applyCommand(diff: Buffer): string {
  const text = diff.toString()
  // A page keeps neither carriage returns nor bytes of other encodings.
  if (isUtf8(diff) && isVerbatim(text) && !text.split('\n').includes(END))
    return `git apply <<'${END}'\n${text}${END}`
  return `echo ${diff.toString('base64')} | base64 -d | git apply`
}
