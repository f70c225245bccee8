import type { Budget } from '../../core/budget.js'
import { groupBy, range } from '../../core/collections.js'
import type { Diagnosis } from '../../core/diagnosis.js'
import type { Failure } from '../../core/types.js'
import { whatsNew } from '../../python/python-changes.js'
import { findOtherPython } from '../../runner/python/packages/other-pythons.js'
import { pythonChangeIn } from '../../triage/diagnosers/new-python.js'
import { passedOf } from '../../triage/flakiness/reruns.js'
import type { Investigation } from './investigation.js'

/** The probe needs Python 3.9. */
const OLDEST_MINOR = 9

/** Confirms a change of Python by running the tests on the version before it, with the same packages. */
export async function confirmOnOlderPython(
  failures: Failure[],
  investigation: Investigation,
  budget: Budget,
): Promise<Diagnosis[]> {
  const { diagnosing, tools } = investigation
  const { direct, python } = tools.runner.environment
  const diagnoses: Diagnosis[] = []
  for (const alike of groupBy(failures, (failure) => pythonChangeIn(failure, diagnosing)?.what).values()) {
    const change = alike[0] && pythonChangeIn(alike[0], diagnosing)
    const older = change && range(OLDEST_MINOR, change.minor - 1).findLast(findOtherPython)
    if (!change || !older || !direct || !python || budget.exhausted) continue
    const runner = tools.runner.with({
      direct: { ...direct, command: [findOtherPython(older) ?? '', ...[direct.command].flat().slice(1)] },
      packageOverlay: (await investigation.installed())?.path,
    })
    const select = alike.map(({ id }) => id)
    const tests = passedOf(await runner.run({ label: 'older-python', select }, budget), select)
    if (tests.length === 0) continue
    const { minor, what, remedy } = change
    const versions = { installed: python.version, lastGood: `3.${older}`, firstBad: `3.${minor}` }
    diagnoses.push({
      kind: 'dependency',
      confirmed: true,
      tests,
      summary: `Python 3.${minor} ${what}. On Python 3.${older}, there is no such failure.`,
      remedy,
      packages: [{ name: 'python', ...versions, changelog: whatsNew(minor) }],
    })
  }
  return diagnoses
}
