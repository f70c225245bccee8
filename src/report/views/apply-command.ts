import { isUtf8 } from 'node:buffer'
import type { Secrets } from '../../core/secrets/secrets.js'
import { isVerbatim } from './escape.js'

const END = 'PATCH'

/**
 * One command that holds the patch itself, so that it needs no token and outlives the run's artifacts.
 * Undefined if it would show a secret, since a masked patch does not apply.
 */
export function applyCommand(whole: Buffer, secrets: Secrets): string | undefined {
  const diff = secrets.narrowPatch(whole)
  const text = diff.toString()
  if (secrets.findStrong(text).length > 0) return undefined
  // A web page preserves neither carriage returns nor bytes that are not UTF-8.
  if (isUtf8(diff) && isVerbatim(text) && !text.split('\n').includes(END))
    return `git apply <<'${END}'\n${text}${END}`
  return `echo ${diff.toString('base64')} | base64 -d | git apply`
}

/** The patches that such commands hold, anywhere in a text. */
export function patchesInCommands(text: string): Buffer[] {
  const commands = new RegExp(
    `^git apply <<'${END}'\\n([^]*?\\n)${END}$|^echo (\\S+) \\| base64 -d \\| git apply$`,
    'gm',
  )
  return [...text.matchAll(commands)].map(([, plain, encoded = '']) =>
    plain ? Buffer.from(plain) : Buffer.from(encoded, 'base64'),
  )
}
