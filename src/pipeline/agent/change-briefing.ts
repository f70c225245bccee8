import { structuredPatch } from 'diff'
import { isAmong } from '../../core/collections.js'
import { textOf } from '../../core/text/text.js'
import type { Cause, FileEdit } from '../../core/types.js'
import type { ChangeBriefing } from '../../engines/agent/prompt/briefing.js'
import { lastName } from '../../python/syntax/outline.js'
import type { ChangedHunk } from '../../triage/change/hunks.js'
import type { Checkout } from '../checkout.js'
import type { RunExamination } from '../examine.js'

const LARGEST_TEXT = 2 ** 18
const MOST_SUSPECTED = 5

const NOTES = {
  new: 'the change adds',
  passed: 'passes on the base',
  failed: 'fails on the base too',
  unknown: undefined,
}

/** The evidence of what the change under test is meant to do. Undefined without a base. */
export function briefChange(
  { failures, suspects }: Cause,
  { checkout, examination }: { checkout: Checkout; examination: RunExamination },
): ChangeBriefing | undefined {
  const { analysis, roleOf, isTestCode } = examination
  if (!analysis?.change) return undefined
  const { underTest } = analysis.change
  const culprits = analysis.change
    .judgedFor(failures.map(({ id }) => id))
    .flatMap(({ culprit }) => culprit.hunks)
  const isSuspected = ({ file, owner }: ChangedHunk) =>
    suspects.slice(0, MOST_SUSPECTED).some((each) => each.file === file && each.function === owner?.name)
  const near = [...culprits, ...underTest.hunks.filter(isSuspected)]
  const isTracked = isAmong(checkout.trackedFiles)
  const hunks = underTest.back
    .filter((edit) => isText(edit) && (isTracked(edit.path) || roleOf(edit.path) === 'source'))
    .flatMap(({ path: file, before, after }) => {
      const [base = '', now = ''] = [after, before].map((bytes) => textOf(bytes).replaceAll('\r\n', '\n'))
      return structuredPatch('', '', base, now, '', '', { context: 1 }).hunks.map(
        ({ newStart, newLines, lines }) => {
          const holds = (each: ChangedHunk) =>
            each.file === file && newStart <= each.line && each.line <= newStart + newLines
          const isCulprit = culprits.some(holds)
          // What the author wrote in tests and docs says more about the intent than the rest of the code.
          const rank = [
            isCulprit,
            isTestCode(file) || roleOf(file) === 'docs',
            near.some(holds),
            true,
          ].indexOf(true)
          return { file, diff: [`@@ line ${newStart}`, ...lines].join('\n'), isCulprit, rank }
        },
      )
    })
  return {
    stated: checkout.stated,
    hunks: hunks.sort((a, b) => a.rank - b.rank),
    reshaped: [
      ...new Set((culprits.length > 0 ? culprits : near).flatMap((hunk) => reshapedBy(hunk, checkout))),
    ],
    noteOn: (id) => NOTES[underTest.onBase(id)],
  }
}

const isText = ({ before, after }: FileEdit) =>
  [before, after].every((bytes) => !bytes || (bytes.length < LARGEST_TEXT && !bytes.includes(0)))

/** The function's old and new names, if the hunk edits its header or what it returns. */
function reshapedBy({ file, owner, rewrite }: ChangedHunk, { index }: Checkout): string[] {
  const definition = index.outline(file).definitions.find(({ name }) => name === owner?.name)
  const oldNames = [...rewrite.oldText.matchAll(/\bdef (\w+)/g)].map(([, name = '']) => name)
  const isReshaped =
    definition &&
    (rewrite.lines.some((line) => line < definition.bodyLine) ||
      /\b(return|yield)\b/.test(`${rewrite.oldText} ${rewrite.newText}`))
  const names = [...oldNames, ...(isReshaped ? [definition.name] : [])]
  return names.filter((name) => name !== '__init__').map((name) => lastName(name.replace(/\.__init__$/, '')))
}
