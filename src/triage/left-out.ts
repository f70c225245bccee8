import { groupBy } from '../core/collections.js'
import type { Diagnosis } from '../core/diagnosis.js'
import { asGuess } from '../core/diagnosis.js'
import { listCode } from '../core/text/words.js'
import type { TestResult } from '../core/types.js'
import type { LeftOutTest, Need } from '../runner/isolation/left-out.js'

const NEEDS: Record<Need, { what: string; remedy: string }> = {
  network: {
    what: 'the network or a service, which patched code must not reach, because a wrong patch could delete or change its data',
    remedy:
      "If that service holds nothing of value, set isolate: off. In CI, the job's own services are allowed unless isolate is required.",
  },
  files: {
    what: 'to write outside the checkout, HOME and TMPDIR, which patched code must not do',
    remedy: 'Have the test write to tmp_path. Or, if nothing there is of value, set isolate: off.',
  },
}

export interface LeftOutFailures {
  /** The tests that fail, or that may be why the job is red. */
  failing: TestResult[]
  diagnoses: Diagnosis[]
  warnings: string[]
}

/** Diagnoses the tests that cannot run in the sandbox. `hasOthers` is whether any other test fails. */
export function explainLeftOut(tests: readonly LeftOutTest[], hasOthers: boolean): LeftOutFailures {
  const isExplained = hasOthers || tests.some(({ fails }) => fails)
  const isFailing = ({ fails }: LeftOutTest) => fails ?? !isExplained
  const byNeed = (some: LeftOutTest[]) =>
    [...groupBy(some, ({ need }) => need)].map(([need, group]) => {
      const ids = group.map(({ id }) => id)
      const { what, remedy } = NEEDS[need]
      // Only a result from outside the sandbox shows that the sandbox makes the difference.
      const confirmed = group.every(({ fails }) => fails !== undefined)
      return {
        ids,
        remedy,
        confirmed,
        cause: `${listCode(ids)} ${ids.length === 1 ? 'needs' : 'need'} ${what}.`,
      }
    })
  return {
    failing: tests.filter(isFailing).map(({ result }) => result),
    diagnoses: byNeed(tests.filter(isFailing)).map(({ ids, cause, remedy, confirmed }) => ({
      kind: 'isolation',
      confirmed,
      tests: ids,
      summary: `${confirmed ? cause : asGuess(cause)} So Regreen tried no repair.`,
      remedy: `Start from the suspects. ${remedy}`,
    })),
    warnings: byNeed(tests.filter((test) => !isFailing(test))).map(
      ({ cause, remedy }) => `${cause} Such a test is left out of the proof. ${remedy}`,
    ),
  }
}
