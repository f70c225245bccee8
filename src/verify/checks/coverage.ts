import type { Budget } from '../../core/budget.js'
import { range } from '../../core/collections.js'
import type { Coverage } from '../../core/coverage.js'
import type { Doubt } from '../../core/doubts.js'
import { clip, count, listSome } from '../../core/text/words.js'
import type { Patch } from '../../core/types.js'
import { definitionAt } from '../../python/syntax/outline.js'
import { touches } from '../../python/syntax/statements.js'
import { notPassed } from '../../python/test-ids.js'
import type { AffectedTests } from '../candidates/test-impact.js'
import { type Finding, fail, type GateContext, notRun, pass, whatHappened } from '../stage.js'
import { lostStatements, mapStatements, type StatementMap } from './coverage-change.js'
import { judgeLoosenings, looseningsOf } from './kept-checks.js'

/** How much longer than usual a traced test is expected to take. */
export const TRACING_SLOWDOWN = 3

interface StatementPlace {
  file: string
  line: number
}

const where = (places: StatementPlace[]) => listSome(places.map(({ file, line }) => `${file}:${line}`))

/** Traces the same tests with and without the patch. They must still reach the same statements. */
export async function checkCoverage(
  patch: Patch,
  impact: AffectedTests,
  repaired: string[],
  context: GateContext,
  budget: Budget,
): Promise<Finding> {
  const { runner, baseline, index, parse } = context
  if (!runner.hasProbe) {
    const reason =
      'Coverage was not compared, because Regreen cannot trace the tests under this test command.'
    return notRun('coverage', 'the test command cannot be traced', [{ code: 'no-coverage', detail: reason }])
  }
  // Two runs may be needed.
  const passing = runner.limits.fitting(impact.passing, budget.remaining / (3 * TRACING_SLOWDOWN))
  const select = [...new Set([...repaired, ...impact.failing, ...passing])]
  const after = await runner.run({ label: 'coverage-after', patch, select, trace: 'lines' }, budget)
  if (!after.complete || !after.coverage)
    return fail('coverage', 'the traced run did not finish in the time allowed')
  const [unsteady] = notPassed(after, repaired)
  if (unsteady) return fail('coverage', `when run again, ${whatHappened(after, unsteady)}`)

  const maps = new Map(
    patch.filter(({ path }) => path.endsWith('.py')).map((edit) => [edit.path, mapStatements(edit, parse)]),
  )
  const changed = [...maps].flatMap(([file, map]) => {
    const run = after.coverage?.linesRun(file) ?? new Set<number>()
    return map.changed.map((statement) => ({ file, line: statement.line, runs: touches(statement, run) }))
  })
  const idle = changed.filter(({ runs }) => !runs)
  if (changed.length > 0 && idle.length === changed.length) {
    return fail('coverage', `no test runs any changed statement (${where(idle)})`)
  }

  const loosenings = await looseningsOf(maps, context)
  const compare = (before: Coverage) => ({
    lost: findLost(maps, before, after.coverage as Coverage, new Set(select), context),
    loosened: judgeLoosenings(loosenings, before, context),
  })
  // Caches can make the baseline's coverage depend on other tests, so a loss is confirmed in a new run.
  const isKnown =
    baseline.coverage && patch.every(({ path, before }) => !before || baseline.coverage?.has(path))
  let found = isKnown && baseline.coverage ? compare(baseline.coverage) : undefined
  if (!found || (!found.loosened.refusal && found.lost.ofPassing.length + found.lost.ofFailing.length > 0)) {
    const before = await runner.run({ label: 'coverage-before', select, trace: 'lines' }, budget)
    if (!before.complete || !before.coverage)
      return fail('coverage', 'the traced run did not finish in the time allowed')
    found = compare(before.coverage)
  }
  const { lost, loosened } = found
  if (loosened.refusal) return fail('coverage', loosened.refusal)
  const doubts: Doubt[] = [...loosened.doubts]
  const [first] = lost.ofPassing
  if (first) {
    const code = clip(index.lines(first.file)[first.line - 1]?.trim() ?? '', 80)
    const loss = `used to reach ${where(lost.ofPassing)} (\`${code}\`), and now no test does`
    const [cut] = [...maps].flatMap(([file, { newCut }]) => (newCut ? `${file}:${newCut}` : []))
    if (cut) return fail('coverage', `passing tests ${loss}: the new exit or condition at ${cut} skips it`)
    // The tests may have reached those lines only because of the bug.
    doubts.push({ code: 'lost-coverage', detail: `${listSome(lost.testsOfFirst)} ${loss}.` })
  }
  if (idle.length > 0)
    doubts.push({ code: 'untested-code', detail: `No test runs the new code at ${where(idle)}.` })
  if (lost.ofFailing.length > 0) {
    doubts.push({
      code: 'lost-coverage',
      detail: `The failing tests used to reach ${where(lost.ofFailing)}, and now no test does.`,
    })
  }
  if (passing.length < impact.passing.length) {
    doubts.push({
      code: 'partial-coverage',
      detail: `Coverage was compared on ${passing.length} of ${impact.passing.length} affected tests.`,
    })
  }
  const running = `${changed.length - idle.length} of ${count(changed.length, 'changed statement')} run`
  return pass('coverage', `${running}; the patch cuts off nothing that passing tests reached`, doubts)
}

function findLost(
  patched: ReadonlyMap<string, StatementMap>,
  before: Coverage,
  after: Coverage,
  compared: Set<string>,
  context: GateContext,
) {
  const { baseline, index, parse, isTestCode } = context
  const withOutcome = (outcome: string) =>
    new Set([...compared].filter((id) => baseline.results.get(id)?.outcome === outcome))
  const [passing, failing] = [withOutcome('passed'), withOutcome('failed')]
  const others = new Set(baseline.coverage?.tests.filter((id) => !compared.has(id)))
  const lost = {
    ofPassing: [] as StatementPlace[],
    ofFailing: [] as StatementPlace[],
    testsOfFirst: [] as string[],
  }
  for (const file of before.files.filter((path) => index.has(path) && !isTestCode(path))) {
    const run = {
      byPassingBefore: before.linesRunBy(file, passing),
      byFailingBefore: before.linesRunBy(file, failing),
      byOthers: baseline.coverage?.linesRunBy(file, others) ?? new Set<number>(),
      after: after.linesRun(file),
    }
    const known = patched.get(file)
    if (!known && [...run.byPassingBefore].every((line) => run.after.has(line) || run.byOthers.has(line)))
      continue
    const statements =
      known ?? mapStatements({ path: file, before: index.bytes(file), after: index.bytes(file) }, parse)
    const { ofPassing, ofFailing } = lostStatements(statements, run)
    const functionAt = (line: number) => definitionAt(index.outline(file), line)
    const edited = new Set(statements.editedLines.map(functionAt))
    if (ofPassing[0] && lost.ofPassing.length === 0) {
      const reaching = before.testsRunning(file, range(ofPassing[0].line, ofPassing[0].endLine))
      lost.testsOfFirst = [...reaching].filter((id) => passing.has(id))
    }
    lost.ofPassing.push(...ofPassing.map(({ line }) => ({ file, line })))
    lost.ofFailing.push(
      ...ofFailing.filter(({ line }) => edited.has(functionAt(line))).map(({ line }) => ({ file, line })),
    )
  }
  return lost
}
