import { groupBy, isAmong, range } from '../../core/collections.js'
import { addedLines, hunksOf, removedLines } from '../../core/patches/diff.js'
import { textOf } from '../../core/text/text.js'
import type { ComparedValues, Failure, FileEdit } from '../../core/types.js'
import { isDocs } from '../../python/file-roles.js'
import { isDocstring, lineOf } from '../../python/syntax/nodes.js'
import type { Parse } from '../../python/syntax/parser.js'
import { fileOfTest, idsWith, isOfTestModule } from '../../python/test-ids.js'
import { saidBy } from '../../python/tracebacks.js'
import { isPython } from '../../source/source-index.js'
import type { DiagnosisContext } from '../diagnosis-context.js'
import type { Culprit } from './culprits.js'
import { type ChangedHunk, subjectsOf } from './hunks.js'
import type { Rewrite } from './rewrites.js'
import { snapshotOption } from './snapshots.js'

const MOST_FAILURES = 20
const LARGEST_TEXT = 2 ** 20

export interface FailureFacts {
  /**
   * - `result`: the test got another result than it expects.
   * - `interface`: the test uses a name or a signature that the source no longer has.
   * - `refusal`: a `raise` statement of the source rejects the test's input.
   * - `crash`: any other exception.
   */
  kind: 'result' | 'interface' | 'refusal' | 'crash'
  said: string
  testText: string
  comparison?: ComparedValues
  isSnapshot: boolean
}

/** All that bears on whether one part of the change is meant to do what it does. */
export interface IntentFacts {
  stated: string[]
  /** The text that the change adds to docs, changelogs, docstrings and comments. */
  prose: { file: string; kind: 'docs' | 'docstring'; text: string; isAtCulprit: boolean }[]
  rewrites: Rewrite[]
  /** The functions, classes and constants that the culprit edits. */
  subjects: string[]
  /** How many places of the source the whole change edits. */
  places: number
  failures: FailureFacts[]
  /** What the change has replaced in tests. */
  testEdits: { file: string; removed: string; added: string }[]
  /** Whether passing tests that the change adds or edits run the culprit. */
  hasOwnTests: boolean
  /** Whether a test that the change adds or edits fails too. */
  failsOwnTests: boolean
}

export function factsAbout(culprit: Culprit, context: DiagnosisContext, parse: Parse): IntentFacts {
  const { change, baseline, stated, isTestCode } = context.inputs
  const isOurs = isAmong(culprit.tests)
  const running = new Set(
    culprit.hunks.flatMap(({ file, owner }) => [
      ...(baseline.coverage?.testsRunning(file, owner?.lines) ?? []),
    ]),
  )
  const hasCulprit = isAmong(change?.culprits.flatMap(({ tests }) => tests) ?? [])
  const isOwn = ({ id }: Failure) =>
    change?.onBase(id) === 'new' || (change?.onBase(id) === 'passed' && !hasCulprit(id))
  return {
    stated,
    prose: proseOf(culprit.hunks, context, parse),
    rewrites: culprit.hunks.map(({ rewrite }) => rewrite),
    subjects: subjectsOf(culprit.hunks),
    places: groupBy(change?.hunks ?? [], ({ file, subject }) => `${file} ${subject}`).size,
    failures: baseline.failures
      .filter(({ id }) => isOurs(id))
      .slice(0, MOST_FAILURES)
      .map((failure) => ({
        kind: kindOf(failure, context),
        said: saidBy(failure),
        testText: context.testText(failure),
        comparison: failure.comparison,
        isSnapshot: !!snapshotOption(failure, context),
      })),
    testEdits: editedTexts(context)
      .filter(({ path, after }) => after && isTestCode(path))
      .flatMap((edit) =>
        hunksOf(edit).map((hunk) => ({
          file: edit.path,
          removed: linesOf(edit.after, addedLines(hunk)),
          added: linesOf(edit.before, removedLines(hunk)),
        })),
      ),
    hasOwnTests: idsWith(baseline, 'passed').some((id) => running.has(id) && isEdited(id, context)),
    failsOwnTests: baseline.failures.some(
      (each) => isOwn(each) && (running.has(each.id) || running.size === 0),
    ),
  }
}

export function kindOf(failure: Failure, context: DiagnosisContext): FailureFacts['kind'] {
  const { id, error, message, traceback, externalFrames } = failure
  const isDoctest =
    id.includes('::') && !isOfTestModule(id) && /^\s*(Expected|Differences)\b/m.test(traceback)
  const origin = context.origin(failure)
  if (isDoctest || !origin) return isDoctest || error.isAssertion ? 'result' : 'crash'
  if (!origin.isInTest) {
    const { file, line } = origin
    const statement = context.inputs.index.lines(file).slice(Math.max(0, line - 3), line)
    const isRaised =
      /^\s*(raise\b|warnings\.warn\(|warn\()/.test(origin.text) ||
      /^\s*raise .*\($/m.test(statement.join('\n'))
    return isRaised && externalFrames.length === 0 ? 'refusal' : 'crash'
  }
  if (error.isAssertion || /^(KeyError|IndexError|)$/.test(error.type)) return 'result'
  const isOfInterface =
    /^(Import|ModuleNotFound|Attribute|Name)Error$/.test(error.type) ||
    /argument|not (callable|subscriptable|iterable)|to unpack|cannot unpack/.test(message)
  return isOfInterface && !message.includes("'NoneType'") ? 'interface' : 'crash'
}

function isEdited(id: string, context: DiagnosisContext): boolean {
  const { changed, paths } = context.inputs
  const lines = changed?.get(paths.resolveRelative(fileOfTest(id)) ?? '')
  const test = lines && context.test({ id })
  return !!test && range(test.definition.line, test.definition.endLine).some((line) => lines.has(line))
}

function linesOf(bytes: Buffer | null, numbers: number[]): string {
  const lines = textOf(bytes).split('\n')
  return numbers.map((number) => lines[number - 1]?.trim()).join('\n')
}

const editedTexts = ({ inputs }: DiagnosisContext) =>
  (inputs.change?.back ?? []).filter(
    ({ before }) => before && before.length < LARGEST_TEXT && !before.includes(0),
  )

export const proseOf = (culprit: ChangedHunk[], context: DiagnosisContext, parse: Parse) =>
  editedTexts(context).flatMap((edit) =>
    context.inputs.isTestCode(edit.path) ? [] : proseIn(edit, culprit, parse),
  )

function proseIn(back: FileEdit, hunks: ChangedHunk[], parse: Parse): IntentFacts['prose'] {
  const { path: file, before } = back
  const added = hunksOf(back).flatMap(removedLines)
  if (isDocs(file)) return [{ file, kind: 'docs', text: linesOf(before, added), isAtCulprit: false }]
  if (!isPython(file)) return []
  const isAdded = isAmong(added)
  return parse(textOf(before), (root) =>
    root
      .descendantsOfType(['comment', 'expression_statement'])
      .filter((node) => node.type === 'comment' || isDocstring(node))
      .flatMap((node) => {
        const lines = range(lineOf(node), node.endPosition.row + 1)
        const text = node.text
          .split('\n')
          .filter((_, at) => isAdded(lines[at] ?? 0))
          .join('\n')
        const isAtCulprit = hunks.some(
          (each) =>
            each.file === file &&
            (each.owner?.lines ?? range(each.line - 2, each.line)).includes(lineOf(node)),
        )
        return text.trim() ? { file, kind: 'docstring' as const, text, isAtCulprit } : []
      }),
  )
}
