import type { Diagnoser } from '../diagnoser.js'

/** It was Regreen that ended the test, so the test may not be failing at all. */
export const timeout: Diagnoser = (failure, context) => {
  if (context.inputs.baseline.results.get(failure.id)?.death !== 'timeout') return undefined
  const what = failure.id.includes('::') ? 'test' : 'import of the tests'
  // Otherwise a patch may do no more than cut short work that the test is meant to wait for.
  const isKnownFault =
    context.onBase(failure) === 'passed' ||
    context.inputs.artifacts.results?.get(failure.id)?.outcome === 'failed'
  return {
    kind: 'timeout',
    certainty: isKnownFault ? 'aside' : 'possible',
    cause: `The ${what} either hangs or is only slow. Regreen stopped it at its own time limit.`,
    remedy:
      'If it is only slow, raise max-minutes, or have the test step write a junit report (--junitxml=junit.xml), which tells Regreen how long each test takes.',
  }
}
