import type { Budget } from '../../core/budget.js'
import { without } from '../../core/collections.js'
import type { Diagnosis } from '../../core/diagnosis.js'
import { listCode } from '../../core/text/words.js'
import type { FailureStatus, TestRun } from '../../core/types.js'
import type { TestRunner } from '../../runner/test-runner.js'
import { checkSteadiness, passedOf } from './reruns.js'

/** Failures that are not repaired, because they do not fail every time. */
export interface SetAside {
  status: FailureStatus
  diagnosis: Diagnosis
}

/** Enough to find one test among a thousand. */
const MOST_HALVINGS = 10

function setAside(
  status: FailureStatus,
  tests: string[],
  what: string,
  remedy: string,
  confirmed = true,
): SetAside[] {
  const kind = status === 'not-reproduced' ? status : 'flaky'
  const summary = `${listCode(tests)} ${what}.`
  return tests.length > 0 ? [{ status, diagnosis: { kind, confirmed, tests, summary, remedy } }] : []
}

export const flaky = (tests: string[]) =>
  setAside(
    'flaky',
    tests,
    'both failed and passed on the same code',
    'Rerun the job, and look for time, randomness, the order of a set (PYTHONHASHSEED), threads or the network in what it tests.',
  )

export function notReproduced(tests: string[], suite: TestRun): SetAside[] {
  const havePassed = tests.every((id) => suite.results.get(id)?.outcome === 'passed')
  return setAside(
    'not-reproduced',
    tests,
    `failed in the junit report, but ${havePassed ? 'passed' : 'did not fail'} when Regreen ran the tests`,
    "The test step's env: and options do not reach Regreen. Give it the same env: and test-command; if they are the same, the failure is flaky.",
    havePassed,
  )
}

/** Diagnoses tests that failed in the CI job but not in Regreen's run, by trying another order and seed. */
export async function explainPassing(
  tests: string[],
  suite: TestRun,
  runner: TestRunner,
  budget: Budget,
): Promise<SetAside[]> {
  const select = passedOf(suite, tests)
  if (select.length === 0 || !runner.hasProbe || budget.exhausted) return notReproduced(tests, suite)
  const apart = await runner.run({ label: 'reported-failures', select }, budget)
  const steadiness = await checkSteadiness(runner, select, apart, budget)
  const needOthers = steadiness.steady.filter((id) => apart.results.get(id)?.outcome === 'failed')
  return [
    ...flaky(steadiness.flaky),
    ...setAside(
      'order-dependent',
      needOthers,
      'passed in the whole suite, but failed apart from it, and in the junit report',
      'Look for state that it inherits from an earlier test, and set that up in a fixture.',
    ),
    ...notReproduced(without(tests, [...steadiness.flaky, ...needOthers]), suite),
  ]
}

/** Diagnoses tests that failed in the suite but passed on their own, as order-dependent or flaky. */
export async function explainOrder(
  tests: string[],
  suite: TestRun,
  runner: TestRunner,
  budget: Budget,
): Promise<SetAside[]> {
  if (tests.length === 0) return []
  const order = [...suite.results.keys()]
  const rerun = async (select: string[]) =>
    runner.limits.estimate(select) < budget.remaining
      ? (await runner.run({ label: 'order', select, first: select }, budget)).results
      : undefined
  // Rerun the whole suite, since merely importing a module can break a test.
  const again = await rerun(order)
  const passedAgain = tests.filter((id) => again?.get(id)?.outcome === 'passed')
  const steady = without(tests, passedAgain)
  const [victim] = steady
  const culprit =
    again && victim
      ? await findCulprit(
          order.slice(0, order.indexOf(victim)),
          async (some) => (await rerun([...some, victim]))?.get(victim)?.outcome,
        )
      : undefined
  return [
    ...flaky(passedAgain),
    ...setAside(
      'order-dependent',
      steady,
      `failed in the suite, but passed apart from it${culprit ? `. Running \`${culprit}\` first is enough to fail \`${victim}\`` : ''}`,
      `Look for state that ${culprit ? `\`${culprit}\`` : 'an earlier test'} leaves behind, and reset it in a fixture.`,
    ),
  ]
}

/** Bisects the earlier tests to find one that makes the later test fail. */
async function findCulprit(
  earlier: string[],
  outcomeAfter: (tests: string[]) => Promise<string | undefined>,
): Promise<string | undefined> {
  let suspects = earlier
  for (let round = 0; round <= MOST_HALVINGS && suspects.length > 0; round++) {
    const half = suspects.slice(0, Math.ceil(suspects.length / 2))
    const outcome = await outcomeAfter(half)
    if (!outcome) break
    if (outcome === 'failed' && half.length === 1) return half[0]
    suspects = outcome === 'failed' ? half : suspects.slice(half.length)
  }
  return undefined
}
