import { diffBytes, hunksOf } from '../../core/patches/diff.js'
import { MASK, type Span } from '../../core/secrets/secret.js'
import type { Secrets } from '../../core/secrets/secrets.js'
import { splitLines, textOf } from '../../core/text/text.js'
import type { FileEdit, Patch } from '../../core/types.js'
import { gitOrNothing } from '../../workspace/git.js'
import type { Repository } from '../../workspace/repository.js'
import { type Finding, fail, pass } from '../stage.js'

/**
 * Rejects a patch that would put a secret in the code or in fix.patch. The finding never quotes the secret.
 */
export async function checkSecrets(
  patch: Patch,
  secrets: Secrets,
  repository: Pick<Repository, 'root' | 'commit'>,
): Promise<Finding> {
  const added = whyAddsSecret(patch, secrets)
  if (added) return fail('secrets', added)
  let detail = 'adds no secret'
  for (const edit of patch) {
    const shown = secretsShownBy(edit, secrets)
    if (shown.length === 0) continue
    // A committed secret is already visible to anyone who can read the job's result.
    const committed = await gitOrNothing(repository.root, ['show', `${repository.commit}:${edit.path}`])
    const text = textOf(committed ?? null)
    if (!shown.every((secret) => text.includes(secret))) {
      return fail(
        'secrets',
        `its diff would show a secret in ${edit.path} that is not committed; move that out of the file`,
      )
    }
    detail = `adds no secret, but fix.patch shows one that is committed in ${edit.path}`
  }
  return pass('secrets', detail)
}

export function whyAddsSecret(patch: Patch, secrets: Secrets): string | undefined {
  for (const edit of patch) {
    const [before, after] = [textOf(edit.before), textOf(edit.after)]
    // `find` also registers the file's keys, so that a single line of a key is recognized in a diff.
    const held = secrets.find(before).flatMap((span) => linesOf(before, span))
    const strong = secrets.findStrong(after)
    const isStrong = ({ start, end }: Span) => strong.some((span) => span.start < end && start < span.end)
    const isNew = (span: Span) =>
      linesOf(after, span).some((line) =>
        isStrong(span) ? timesIn(after, line) > timesIn(before, line) : !before.includes(line),
      )
    const brought = secrets
      .find(after)
      .find((span) => isNew(span) && (isStrong(span) || !isName(after, span)))
    if (brought) {
      const line = splitLines(after.slice(0, brought.start + 1)).length
      return `it adds a secret to ${edit.path}, near line ${line}; read that from the environment instead`
    }
    // A model sees the mask where the file has a secret, and may copy it.
    const isLost = held.some((secret) => timesIn(after, secret) < timesIn(before, secret))
    const writesMask = hunksOf(edit).some(
      ({ added, removed }) => added.join('').includes(MASK) && !removed.join('').includes(MASK),
    )
    if (isLost && writesMask)
      return `it writes ${MASK} over a secret in ${edit.path}; leave the lines that show ${MASK} as they are`
  }
  return undefined
}

function secretsShownBy(edit: FileEdit, secrets: Secrets): string[] {
  const diff = textOf(secrets.narrowPatch(diffBytes([edit])))
  const body = diff.slice(Math.max(0, diff.indexOf('\n@@ '))).replace(/^(@@.*|[ +-])/gm, '')
  return secrets.findStrong(body).flatMap((span) => linesOf(body, span))
}

function linesOf(text: string, { start, end }: Span): string[] {
  return text
    .slice(start, end)
    .split(/\r?\n/)
    .filter((line) => line.trim())
}

const timesIn = (text: string, part: string) => text.split(part).length - 1

/** Whether the span is a name or a number in code, outside any string or comment. */
function isName(text: string, { start, end }: Span): boolean {
  const lead = text.slice(text.lastIndexOf('\n', start) + 1, start)
  return /^[\w.]+$/.test(text.slice(start, end)) && !/['"#]/.test(lead)
}
