import { sum } from '../core/collections.js'
import type { Coverage } from '../core/coverage.js'
import { isCode, splitLines, textOf } from '../core/text/text.js'

// coverage.py's sysmon core, the default from Python 3.14, records a line only the first time that a process
// runs it, and the data file does not say so. Loops, branch coverage and parallel processes still credit some
// lines to a few tests.

/** A large enough sample for any project. */
const MOST_FUNCTIONS = 1000

/** No run has this many processes, so a function credited to more tests shows that no contexts were lost. */
const MANY_TESTS = 500

/** Part of such a function may run long after the call, in another test. */
const RUNS_LATER = /\b(yield|await|async|lambda)\b/

const DEFINITION = /^(\s*)(?:async +)?(def|class) +(\w+)/

/**
 * Whether tests are missing from lines that they ran. A false positive only means collecting coverage again.
 */
export function hasLostContexts(
  coverage: Coverage,
  testsRun: number,
  readSource: (path: string) => Buffer | null,
): boolean {
  const seen = { run: 0, shared: 0, enteredMidway: 0, mostTests: 0 }
  for (const file of coverage.files.filter((path) => path.endsWith('.py'))) {
    if (seen.run >= MOST_FUNCTIONS) break
    const run = coverage.linesRun(file)
    for (const body of bodiesIn(splitLines(textOf(readSource(file))))) {
      const lines = body.filter((line) => run.has(line))
      const [entering, all] = [lines.slice(0, 1), lines].map((some) => coverage.testsRunning(file, some).size)
      if (!all) continue
      if (all > MANY_TESTS) return false
      seen.run++
      seen.mostTests = Math.max(seen.mostTests, all)
      // No test can run a function's later lines without its first.
      if (entering !== all) seen.enteredMidway++
      else if (all > 1) seen.shared++
    }
  }
  // A thread that outlives its test enters midway too, so one such function among many proves nothing.
  if (seen.enteredMidway * 20 > seen.shared) return true
  // With parallel processes, a function gets one test from each, and a test that ran no new line is missing.
  const missing = testsRun - coverage.tests.length
  if (seen.run > 0 && missing >= 3 && missing * 4 >= testsRun && seen.mostTests * 2 <= testsRun) return true
  const shouldShare =
    coverage.files.some((file) => coverage.testsRunning(file).size >= 3) ||
    (testsRun >= 3 && coverage.tests.length * 2 <= testsRun)
  return shouldShare && seen.shared * 20 < seen.run
}

/** Whether the job's coverage lacks most of the lines that Regreen itself saw the same tests run. */
export function lacksTracedLines(reported: Coverage, traced: Coverage): boolean {
  const tests = new Set(traced.tests)
  const linesIn = (coverage: Coverage) =>
    sum(reported.files.map((file) => coverage.linesRunBy(file, tests).size))
  return linesIn(reported) * 2 < linesIn(traced)
}

/**
 * The line numbers of each non-test function's body, up to its first nested definition, found by indentation.
 */
function* bodiesIn(source: readonly string[]): Generator<number[]> {
  for (const [at, line] of source.entries()) {
    const [, indent = '', kind, name = ''] = DEFINITION.exec(line) ?? []
    if (kind !== 'def' || name.startsWith('test')) continue
    const body: number[] = []
    let isInBody = false
    for (let next = at; next < source.length; next++) {
      const text = source[next] ?? ''
      if (!isCode(text)) continue
      if (next > at && DEFINITION.test(text)) break
      if (!isInBody) isInBody = /:\s*(#.*)?$/.test(text.trimEnd())
      else if (text.search(/\S/) > indent.length) body.push(next + 1)
      else break
    }
    if (!body.some((number) => RUNS_LATER.test(source[number - 1] ?? ''))) yield body
  }
}
