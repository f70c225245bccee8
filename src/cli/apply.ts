import { readFileSync } from 'node:fs'
import { createInterface } from 'node:readline/promises'
import { reversePatch } from 'diff'
import { UserError } from '../core/errors.js'
import { FIX_KINDS, FIX_POLICY, type FixKind } from '../core/fix-policy.js'
import { applyFileDiff, type FileDiff, readPatchBytes } from '../core/patches/file-diffs.js'
import { listSome } from '../core/text/words.js'
import type { Patch } from '../core/types.js'
import { migrationKinds } from '../report/patches.js'
import type { Result } from '../report/result-folder.js'
import { PATCH_NAMES } from '../report/views/wording.js'
import { applyToCheckout } from '../workspace/apply.js'
import { readPatchFile } from '../workspace/patch-file.js'
import type { Repository } from '../workspace/repository.js'

export const kindsIn = ({ patchFiles }: Result) => FIX_KINDS.filter((kind) => patchFiles[kind])

/** A report of release 0.1.0 names no kind, and recommends its fix. */
const recommendedIn = ({ report }: Result) =>
  report.recommended ?? (report.fixes.length > 0 ? 'source' : undefined)

/** Applies a patch of the result to the working tree. Returns what it did, in sentences. */
export function applyResult(result: Result, word: string | undefined, repository: Repository): string {
  const kind = kindAskedFor(word, result)
  const together = migrationKinds(result.report)
  const steps = (!word && together.includes(kind) ? together : [kind]).map((each) =>
    stepFor(each, result, repository),
  )
  applyToCheckout(
    repository,
    steps.flatMap(({ patch }) => patch),
  )
  return steps.map(({ said }) => said).join(' ')
}

function stepFor(kind: FixKind, result: Result, repository: Repository): { patch: Patch; said: string } {
  const file = result.patchFiles[kind] ?? ''
  const diffs = readPatchBytes(readFileSync(file)) ?? []
  const fits = (diff: FileDiff) =>
    applyFileDiff(diff, repository.read(diff.path)?.toString('latin1') ?? null) !== undefined
  // An insertion would fit a second time.
  if (diffs.length > 0 && diffs.map(reversed).every(fits) && !(diffs.every(fits) && diffs.some(onlyDeletes)))
    return { patch: [], said: `The working tree has ${PATCH_NAMES[kind]} already.` }
  if (!diffs.every(fits))
    throw new UserError(
      `The lines that ${FIX_POLICY[kind].file} edits have changed since the run, so nothing was applied.`,
      'Run regreen again.',
    )
  const patch = readPatchFile(repository, file)
  if ('forbidden' in patch) throw new UserError(patch.forbidden, 'Run regreen again.')
  return { patch, said: `Applied ${PATCH_NAMES[kind]} to ${listSome(patch.map(({ path }) => path))}.` }
}

function kindAskedFor(word: string | undefined, result: Result): FixKind {
  const kinds = kindsIn(result)
  const kind = kinds.find((each) => each === (word ?? recommendedIn(result)))
  if (kind) return kind
  if (kinds.length === 0)
    throw new UserError('The last run has no patch.', `Its report is in ${result.folder}.`)
  throw new UserError(
    word
      ? `The last run has no patch of the kind "${word}".`
      : 'The last run recommends none of its patches.',
    `Run ${kinds.map((each) => `regreen apply ${each}`).join(', or ')}.`,
  )
}

const onlyDeletes = ({ hunks }: FileDiff) =>
  !hunks.some(({ lines }) => lines.some((line) => line.startsWith('+')))

const reversed = ({ path, change, hunks }: FileDiff): FileDiff => ({
  path,
  change: ({ edit: 'edit', create: 'delete', delete: 'create' } as const)[change],
  hunks: reversePatch({ oldFileName: '', newFileName: '', oldHeader: '', newHeader: '', hunks }).hunks,
})

/** Asks at the terminal. Undefined if the person takes no patch. */
export async function askWhich(result: Result): Promise<FixKind | undefined> {
  const [kinds, recommended] = [kindsIn(result), recommendedIn(result)]
  const others = kinds.filter((kind) => kind !== recommended)
  const choices = [recommended && 'y', ...others, 'N'].filter(Boolean).join('/')
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')))
  const asked = terminal
    .question(`\nApply ${recommended ? PATCH_NAMES[recommended] : 'a patch'}? [${choices}] `)
    .catch(() => '')
  const answer = (await Promise.race([asked, closed])).trim().toLowerCase()
  terminal.close()
  return /^y(es)?$/.test(answer) ? recommended : others.find((kind) => answer && kind.startsWith(answer))
}
