import { getOrAdd, range } from '../core/collections.js'
import { type Definition, definitionAt, MODULE_SCOPE } from '../python/syntax/outline.js'
import { misfitCallIn } from '../python/tracebacks.js'
import { fileOfModule } from '../source/modules.js'
import { textOfTest } from '../source/test-source.js'
import { boundLines } from './bindings.js'
import { examplesOf, IDENTIFIER, type LocateEvidence, type Place } from './evidence.js'
import { spectrumOf } from './ochiai.js'
import { linesWithWrongWords } from './wrong-words.js'

/** The score used instead of Ochiai when a failure leaves no coverage, as a syntax error does. */
const UNTRACED = 0.5

const DEFAULT_DISCOUNT = 0.6

const MISSING_NAME = /cannot import name '(\w+)' from '([\w.]+)'|module '([\w.]+)' has no attribute '(\w+)'/

/** Every place that a failing test runs, reads a name from, or points at. Test code is left out. */
export function gatherPlaces(evidence: LocateEvidence, withBindings: boolean): Place[] {
  const { failures, passing, coverage, index } = evidence
  const failing = new Set(failures.map(({ id }) => id))
  const places = new Places(evidence)
  for (const file of coverage.files.filter((path) => places.allows(path))) {
    for (const line of spectrumOf(coverage, file, failing, passing))
      places.at(file, line.line).lines.push({ ...line, suspicion: line.ochiai })
  }
  const traced = places.all()
  if (withBindings) {
    for (const { file, line, suspicion, reason } of boundLines(evidence, traced))
      places.suspect(file, line, suspicion, reason)
  }
  for (const { frames, message } of examplesOf(failures)) {
    for (const { file, line } of frames) places.suspect(file, line, UNTRACED)
    const callee = misfitCallIn(message)?.callee
    for (const file of callee ? index.files.filter((path) => places.allows(path)) : []) {
      for (const each of index
        .outline(file)
        .definitions.filter(({ name }) => `.${name}`.endsWith(`.${callee}`)))
        places.suspectHeader(file, each, each.line, UNTRACED, 'a failing call does not fit its signature')
    }
    const missing = MISSING_NAME.exec(message)
    const file = missing && fileOfModule(missing[2] ?? missing[3] ?? '', '', index)
    if (file)
      places.suspectModule(file, `lacks the name \`${missing[1] ?? missing[4]}\`, which the failure asks for`)
  }
  // Such a line may run at import, or be the middle of a statement, and so have no coverage.
  for (const { file, line } of withBindings ? linesWithWrongWords(evidence) : []) {
    if (!coverage.linesRun(file).has(line) || coverage.linesRunOutsideTests(file).has(line))
      places.suspect(file, line, UNTRACED)
  }
  if (withBindings) for (const place of traced) suspectDefaults(place, evidence, places)
  if (traced.length === 0) guessWithoutCoverage(evidence, places)
  suspectRunAtImport(evidence, places)
  return places.all()
}

/** A default value is set before any test runs, so it is as suspicious as the lines that read its parameter. */
function suspectDefaults(
  { file, definition, lines }: Place,
  { index, changed }: LocateEvidence,
  places: Places,
): void {
  if (!definition?.parameters) return
  const source = index.lines(file)
  const readers = [...lines]
  for (const line of range(definition.line, definition.bodyLine - 1)) {
    const header = source[line - 1] ?? ''
    const named = definition.parameters.filter((name) => new RegExp(`\\b${name}\\s*(:[^=,]*)?=`).test(header))
    const reading = readers.filter((each) =>
      source[each.line - 1]?.match(IDENTIFIER)?.some((word) => named.includes(word)),
    )
    const share = changed?.get(file)?.has(line) ? 1 : DEFAULT_DISCOUNT
    if (reading.length > 0)
      places.suspectHeader(
        file,
        definition,
        line,
        share * Math.max(...reading.map(({ suspicion }) => suspicion)),
      )
  }
}

/** If the failing tests run none of the change, it may have done its harm at import, as in a decorator. */
function suspectRunAtImport({ changed = new Map(), coverage, index }: LocateEvidence, places: Places): void {
  if (places.all().some(({ file, lines }) => lines.some(({ line }) => changed.get(file)?.has(line)))) return
  for (const [file, lines] of changed) {
    for (const line of places.allows(file) ? coverage.linesRunOutsideTests(file) : []) {
      const definition = lines.has(line) && definitionAt(index.outline(file), line)
      if (definition && definition.kind !== 'class' && line >= definition.bodyLine)
        places.suspect(file, line, UNTRACED / 2, 'it runs at import')
    }
  }
}

/**
 * Without coverage of any failing test, use the changed lines, the names in the tests and the lines that ran.
 */
function guessWithoutCoverage(
  { failures, changed, index, sourceOfTest, coverage, everRun }: LocateEvidence,
  places: Places,
): void {
  if (failures.some(({ id }) => coverage.knows(id))) return
  const linesRun = new Map<string, Set<number> | undefined>()
  const suspect = (file: string, line: number, suspicion = UNTRACED) => {
    const run = getOrAdd(linesRun, file, () => (everRun?.has(file) ? everRun.linesRun(file) : undefined))
    if (run?.has(line) ?? true) places.suspect(file, line, suspicion)
  }
  for (const [file, lines] of changed ?? []) {
    for (const line of lines) suspect(file, line)
  }
  const tests = examplesOf(failures).flatMap(({ id }) => sourceOfTest(id) ?? [])
  const named = new Set(tests.flatMap((test) => textOfTest(test, index).match(IDENTIFIER) ?? []))
  for (const file of named.size > 0 ? index.files : []) {
    const functions = index.outline(file).definitions.filter(({ kind }) => kind !== 'class')
    const called = functions.filter(({ name }) => name.split('.').every((part) => named.has(part)))
    // Other functions in the same file are suspects too, if it is known which of them ran.
    for (const each of called.length > 0 && everRun?.has(file) ? functions : called) {
      for (const line of range(each.bodyLine, each.endLine))
        suspect(file, line, called.includes(each) ? UNTRACED : UNTRACED / 2)
    }
  }
}

class Places {
  private readonly places = new Map<string, Place>()

  constructor(private readonly evidence: LocateEvidence) {}

  all(): Place[] {
    return [...this.places.values()]
  }

  allows(file: string): boolean {
    return this.evidence.index.has(file) && !this.evidence.isTestCode(file)
  }

  at(file: string, line: number): Place {
    const definition = definitionAt(this.evidence.index.outline(file), line)
    const name = definition?.name ?? MODULE_SCOPE
    return getOrAdd(this.places, `${file}:${name}`, () => ({ file, name, definition, lines: [] }))
  }

  /** Adds a line that no failing test is known to run. */
  suspect(file: string, line: number, suspicion: number, reason?: string): void {
    if (!this.allows(file)) return
    const { lines } = this.at(file, line)
    if (!lines.some((known) => known.line === line))
      lines.push({ line, failed: 0, passed: 0, ochiai: 0, suspicion, reason })
  }

  /** A header runs in the scope around its function, but a person looks for it under the function's name. */
  suspectHeader(
    file: string,
    { bodyLine }: Definition,
    line: number,
    suspicion: number,
    reason?: string,
  ): void {
    const { lines } = this.at(file, bodyLine)
    if (!lines.some((known) => known.line === line))
      lines.push({ line, failed: 0, passed: 0, ochiai: 0, suspicion, reason })
  }

  suspectModule(file: string, reason: string): void {
    if (!this.allows(file)) return
    const place = this.at(file, 0)
    place.lines = [
      {
        line: 1,
        failed: 0,
        passed: 0,
        ochiai: 0,
        ...place.lines.find(({ line }) => line === 1),
        suspicion: 1.5,
        reason,
      },
      ...place.lines.filter(({ line }) => line !== 1),
    ]
  }
}
