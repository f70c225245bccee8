import type { Budget } from '../../core/budget.js'
import { spreadOut, sum } from '../../core/collections.js'
import type { Doubt } from '../../core/doubts.js'
import { TEST_ROLES } from '../../core/fix-policy.js'
import { hunksOf } from '../../core/patches/diff.js'
import { count } from '../../core/text/words.js'
import type { Failure, Patch } from '../../core/types.js'
import { definitionAt } from '../../python/syntax/outline.js'
import type { ReplayRequest } from '../../runner/events.js'
import type { AffectedTests } from '../candidates/test-impact.js'
import { roleByUse } from '../checks/paths.js'
import { type Finding, type GateContext, notRun, pass } from '../stage.js'
import { type ComparedCall, compareCalls, isChanged, type Replay, replayOf, variedPairs } from './calls.js'
import { doubtDistantChanges } from './distant-changes.js'
import { type EditFacts, factsOf } from './edit-facts.js'
import { judgeMovedExpectation } from './expectations.js'
import { doubtFreedom } from './freedom.js'
import { judgeLostRefusals } from './lost-refusals.js'
import { judgeOverfitting } from './overfitting.js'
import { doubtSilencing, isCrash } from './silencing.js'
import { judgeSurroundings } from './surroundings.js'

/** How many tests to replay, how many calls and seconds per test, and how many inputs per call. */
const FAILING = { tests: 4, calls: 12, seconds: 1, inputs: 160 }
const PASSING = { tests: 6, calls: 3, seconds: 0.15, inputs: 60 }

const NO_TIME: Doubt = {
  code: 'behaviour-not-compared',
  detail: 'There was no time to compare the patched code with the old code on other inputs.',
}

const NOT_COMPARED: Doubt = {
  code: 'behaviour-not-compared',
  detail:
    'It adds values that also appear in the failing tests, whose calls could not be replayed with other inputs.',
}

/** Replays the tests' calls with and without the patch, on the original inputs and on perturbed ones. */
export async function checkBehaviour(
  patch: Patch,
  impact: AffectedTests,
  repaired: string[],
  context: GateContext,
  budget: Budget,
): Promise<Finding | undefined> {
  const { runner, baseline, parse } = context
  if (!runner.hasProbe) return undefined
  const failures = baseline.failures.filter(({ id }) => repaired.includes(id))
  const facts = factsOf(patch, parse)
  const experiment = requestFor(failures, impact, facts, context, budget)
  const failing = Object.keys(experiment.tests).filter((id) => !impact.passing.includes(id))
  let isWhole = true
  const run = async (label: string, code: Patch, process?: 'fork') => {
    // A test that hangs without the patch would do so again.
    const select = Object.keys(experiment.tests).filter(
      (id) => code === patch || !baseline.results.get(id)?.death,
    )
    const request = { label: `behaviour-${label}`, patch: code, select, experiment, process }
    const ran = await runner.run(request, budget)
    isWhole &&= !budget.exhausted
    return ran
  }
  const replay = async (label: string, code: Patch): Promise<Replay> => replayOf(await run(label, code))
  // Forks run side by side. They do not import the project again, and keep the other functions' line numbers.
  const keepsLines = patch.flatMap(hunksOf).every(({ added, removed }) => added.length === removed.length)
  const forked =
    keepsLines && !impact.atImport
      ? await Promise.all([run('after', patch, 'fork'), run('before', [], 'fork')])
      : []
  const [warmAfter, warmBefore] = forked.every(({ wasWarm, complete }) => wasWarm && complete)
    ? forked.map(replayOf)
    : []
  const after = warmAfter ?? (await replay('after', patch))
  const before = warmBefore ?? (await replay('before', []))
  const calls = compareCalls(before, after, failing)

  const isOfTests = (path: string) => TEST_ROLES.includes(roleByUse(path, context))
  const compareWith = async (other: Patch) => compareCalls(await replay('other', other), after, failing)
  const rules = [
    // A run that was cut short may have missed that the old code reads the same file.
    () => judgeSurroundings({ before, after }, calls, (path) => isWhole && isOfTests(path)),
    () => judgeOverfitting(calls, facts),
    () => judgeMovedExpectation(facts, failures, calls, context),
    () => judgeLostRefusals(calls, { patch, failures, context, compareWith }),
    () => doubtDistantChanges(calls, failures.every(isCrash)),
    () => doubtSilencing(patch, failures, calls, context, budget),
    () => doubtFreedom(patch, facts, failures),
  ]
  const doubts: Doubt[] = []
  for (const rule of rules) {
    const found = await rule()
    if (!Array.isArray(found)) return found
    doubts.push(...found)
  }
  const hasSeenRepair = calls.some(
    (call) => call.ofFailingTest && isChanged(call) && variedPairs(call).length > 0,
  )
  if (!isWhole) doubts.push(NO_TIME)
  else if (!hasSeenRepair && hasTestValues(facts, failures, context)) doubts.push(NOT_COMPARED)
  return calls.length > 0
    ? pass('behaviour', summaryOf(calls), doubts)
    : notRun('behaviour', "none of the tests' calls of the patched code could be replayed", doubts)
}

function hasTestValues(facts: EditFacts, failures: readonly Failure[], { index, isTestCode }: GateContext) {
  const written = failures.slice(0, FAILING.tests).flatMap(({ frames, message }) => {
    const frame = frames.find(({ file }) => isTestCode(file))
    const { line = 1, endLine = 0 } = (frame && definitionAt(index.outline(frame.file), frame.line)) ?? {}
    return [message, ...(frame ? index.lines(frame.file).slice(line - 1, endLine) : [])]
  })
  return facts.addsLiterals && facts.literals.some((each) => written.some((text) => text.includes(`${each}`)))
}

function summaryOf(calls: ComparedCall[]): string {
  const inputs = sum(calls.map((call) => variedPairs(call).length))
  return `compared with the old code on ${count(calls.length, 'call')} from the tests, and ${count(inputs, 'other input')}`
}

function requestFor(
  failures: readonly Failure[],
  impact: AffectedTests,
  { functions, constants }: EditFacts,
  { runner, index, isTestCode, settings }: GateContext,
  budget: Budget,
): ReplayRequest {
  const failing = spreadOut(failures, FAILING.tests).map(({ id, frames }) => {
    const frame = frames.find(({ file }) => isTestCode(file))
    const start = frame && definitionAt(index.outline(frame.file), frame.line)?.line
    return [id, { ...FAILING, failure: frame && start ? { ...frame, start } : null }] as const
  })
  const near = [impact.passingOnLines, impact.passingInside].flatMap((ids) =>
    spreadOut(ids, PASSING.tests / 2),
  )
  const others = [...new Set([...near, ...impact.passing])].slice(0, PASSING.tests)
  const passing = runner.limits.fitting(others, budget.remaining / 20)
  return {
    kind: 'replay',
    functions,
    constants,
    test_files: index.files.filter(isTestCode),
    tests: Object.fromEntries([...failing, ...passing.map((id) => [id, { ...PASSING, failure: null }])]),
    clock: Math.floor(Date.now() / 1000),
    is_confined: settings.workspace === 'copy' && settings.isolate !== 'off',
  }
}
