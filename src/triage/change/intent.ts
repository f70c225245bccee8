import { range } from '../../core/collections.js'
import type { Diagnosis } from '../../core/diagnosis.js'
import { asGuess } from '../../core/diagnosis.js'
import { misspelt } from '../../core/text/spelling.js'
import { textOf } from '../../core/text/text.js'
import { clip, firstLine, listCode } from '../../core/text/words.js'
import type { Failure, Patch } from '../../core/types.js'
import { isDocs, isManifest, isNative } from '../../python/file-roles.js'
import { definitionAt } from '../../python/syntax/outline.js'
import type { Parse } from '../../python/syntax/parser.js'
import { saidBy } from '../../python/tracebacks.js'
import { isPython } from '../../source/source-index.js'
import type { DiagnosisContext } from '../diagnosis-context.js'
import { type Rewrite, rewritesOf, type WrittenValue } from './rewrites.js'
import { snapshotOption, snapshotRemedy } from './snapshots.js'

const LARGEST_FILE = 2 ** 20

const wordsOf = (text: string) => new Set(text.replace(/\\[nrt]/g, ' ').match(/[\p{L}\p{N}_]{2,}/gu))
const wordingOf = (values: WrittenValue[]) => wordsOf(values.map(({ wording = '' }) => wording).join(' '))
const tokensOf = (text: string): string[] => text.match(/\w+|[^\w\s]+/g) ?? []
const without = (these: Iterable<string>, those: Set<string>) => [...these].filter((it) => !those.has(it))

/** Judges whether the change that fails a test is a mistake, or an intended new value or wording. */
export class Intent {
  private rewrites: Rewrite[] | undefined

  constructor(
    private readonly context: DiagnosisContext,
    private readonly parse: Parse,
  ) {}

  /**
   * Diagnoses the failures that look like outdated tests. If `revert`, a fix that reverts part of the change,
   * is given, only that part is judged. Otherwise all the changed code that the tests run is.
   */
  outdated(failures: readonly Failure[], revert?: Patch): Diagnosis | undefined {
    const { context } = this
    const reverted = revert?.flatMap((edit) => rewritesOf(edit, this.parse))
    const found = failures.flatMap((failure) => {
      const onBase = context.onBase(failure)
      if (!(onBase === 'passed' || (revert && onBase === 'unknown')) || !this.failsOnResult(failure))
        return []
      const rewrites = reverted ?? this.all.filter((rewrite) => this.affects(rewrite, failure))
      const rewrite = rewrites.find((each) => this.isIntended(each, failure))
      return rewrite ? { failure, rewrite } : []
    })
    if (!found[0]) return undefined
    const outdated = found.map(({ failure }) => failure)
    const tests = outdated.map(({ id }) => id)
    const changes = [...new Set(found.map(({ rewrite }) => describe(rewrite)))].slice(0, 2).join('; ')
    const comparison = comparisonIn(found[0].failure)
    return {
      kind: 'outdated-test',
      confirmed: false,
      tests,
      summary: asGuess(
        `The change looks intended, and the tests still expect the old behaviour: ${changes}.${comparison ? ` The first fails with \`${comparison}\`.` : ''}`,
      ),
      remedy: [`If so, update ${listCode(tests, 5)}.`, ...snapshotRemedy(outdated, context)].join(' '),
    }
  }

  /** What the change does to the source. */
  private get all(): Rewrite[] {
    const { change, isTestCode } = this.context.inputs
    const isSource = (path: string) =>
      ![isTestCode, isDocs, isManifest, isNative].some((is) => is(path)) && !/(^|\/)\./.test(path)
    const isText = (bytes: Buffer | null) => bytes && bytes.length < LARGEST_FILE && !bytes.includes(0)
    this.rewrites ??= (change?.back ?? [])
      .filter(({ path, before, after }) => isSource(path) && isText(before) && isText(after))
      .flatMap((edit) => rewritesOf(edit, this.parse))
    return this.rewrites
  }

  /** Whether the change edits only one place, which must then be its purpose. */
  private get isFocused(): boolean {
    const { index } = this.context.inputs
    const placeOf = ({ file, lines: [first = 0] }: Rewrite) => {
      const outermost = index
        .outline(file)
        .definitions.find(({ kind, line, endLine }) => kind !== 'class' && line <= first && first <= endLine)
      return `${file} ${outermost?.name ?? first}`
    }
    return new Set(this.all.map(placeOf)).size === 1
  }

  /** Whether the test failed on a result, not a crash. A KeyError in the test's own code is a result. */
  private failsOnResult(failure: Failure): boolean {
    if (this.context.origin(failure)?.isInTest === false) return false
    return failure.error.isAssertion || failure.error.type === 'KeyError' || failure.error.type === ''
  }

  private affects({ file, lines }: Rewrite, failure: Failure): boolean {
    const { index, baseline } = this.context.inputs
    if (!isPython(file) || !baseline.coverage) return true
    const [first = 0] = lines
    const definition = definitionAt(index.outline(file), first)
    if (definition && definition.kind !== 'class')
      return baseline.coverage.testsRunning(file, range(first - 1, lines.at(-1) ?? first)).has(failure.id)
    // A constant or a default affects the tests that run code which mentions it.
    const binding = index
      .outline(file)
      .bindings.find(({ line, endLine }) => line <= first && first <= endLine)
    const header = index
      .outline(file)
      .definitions.findLast(({ line, bodyLine }) => line <= first && first < bodyLine)
    if (header && !binding)
      return baseline.coverage.testsRunning(file, range(header.bodyLine, header.endLine)).has(failure.id)
    const name = binding?.name.split('.').at(-1)
    const run = this.context
      .sourceRunBy(failure)
      .flatMap((path) =>
        [...(baseline.coverage?.linesRunBy(path, new Set([failure.id])) ?? [])].map(
          (line) => index.lines(path)[line - 1],
        ),
      )
    return (
      this.isFocused || (!!name && wordsOf([...run, this.context.testText(failure)].join('\n')).has(name))
    )
  }

  private isIntended(rewrite: Rewrite, failure: Failure): boolean {
    const { oldValues, newValues, isOnlyValues } = rewrite
    const [oldWords, newWords] = [wordingOf(oldValues), wordingOf(newValues)]
    const [lost, gained] = [without(oldWords, newWords), without(newWords, oldWords)]
    const isTypo =
      lost.length === 1 && gained.length === 1 && /^\D+$/.test(lost.join()) && misspelt(gained.join(), lost)
    if (this.isAnnounced(newValues)) return true
    if (isTypo && !this.isFocused) return false

    // Intended if the failure shows new wording that the test lacks, or the test expects the old wording.
    const shown = wordsOf(saidBy(failure))
    const written = wordsOf(this.context.testText(failure))
    const showsNew = gained.some((word) => shown.has(word) && !written.has(word))
    const expectsOld = lost.some((word) => shown.has(word) || written.has(word))
    const isSnapshot = !!snapshotOption(failure, this.context)
    if (showsNew && (expectsOld || lost.length === 0 || isSnapshot)) return true
    if (expectsOld && isOnlyValues) return true

    const isNamed = isOnlyValues && newValues.length > 0 && newValues.every((value) => value.isNamed)
    if (isNamed) return true
    if (!this.isFocused) return false
    const isReworded = [oldValues, newValues].every((values) =>
      values.some(({ wording }) => wording !== undefined),
    )
    if (isReworded) return !swapsOneName(rewrite)
    if (isOnlyValues) return !isOffByOne(oldValues, newValues)
    return isSnapshot && !swapsOneName(rewrite)
  }

  /** Whether the change also writes a new value into the documentation, a changelog or another test. */
  private isAnnounced(values: WrittenValue[]): boolean {
    const { change, isTestCode } = this.context.inputs
    const distinctive = values
      .map(({ source, wording }) => (wording ?? source).trim())
      .filter((text) => /^[\d.]{2,}$/.test(text) || /\w \w/.test(text))
    const mentions = (bytes: Buffer | null, text: string) =>
      new RegExp(`(?<![\\w.])${text.replace(/[^\w ]/g, '\\$&')}(?!\\.?\\w)`).test(textOf(bytes))
    return (change?.back ?? []).some(
      ({ path, before, after }) =>
        (isDocs(path) || (isTestCode(path) && after)) &&
        distinctive.some((text) => mentions(before, text) && !mentions(after, text)),
    )
  }
}

/** The values that a test compared, where its message has them. */
function comparisonIn({ message }: Failure): string | undefined {
  const line = firstLine(message).replace(/^AssertionError:? ?/, '')
  return line && !line.includes('[- snapshot]') ? clip(line, 160) : undefined
}

/** Whether the only difference is one name or operator. */
function swapsOneName({ oldText, newText, oldValues, newValues }: Rewrite): boolean {
  const [old, now] = [tokensOf(oldText), tokensOf(newText)]
  const isSameWording =
    oldValues.map(({ wording }) => wording).join() === newValues.map(({ wording }) => wording).join()
  const differing = old.filter((token, at) => token !== now[at])
  return isSameWording && old.length === now.length && differing.length === 1 && !/^\d/.test(differing.join())
}

function isOffByOne([old]: WrittenValue[], [now]: WrittenValue[]): boolean {
  const step = Math.abs(Number(old?.source) - Number(now?.source))
  return step === 1 || Number.isNaN(step)
}

function describe({ file, lines, oldText, newText, oldValues, newValues }: Rewrite): string {
  const hasValues = oldValues.length > 0 && newValues.length > 0
  const show = (values: WrittenValue[], text: string) =>
    listCode(
      (hasValues ? values.map(({ source }) => source) : [text]).map((it) =>
        clip(it.replace(/\s*\n\s*/g, ' '), 70),
      ),
      2,
    )
  const [place, old, now] = [`\`${file}:${lines[0]}\``, show(oldValues, oldText), show(newValues, newText)]
  if (!oldText.trim()) return `${place} adds ${now}`
  return newText.trim() ? `${place} has ${now} where it had ${old}` : `${place} no longer has ${old}`
}
