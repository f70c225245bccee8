import type { Diagnoser } from '../diagnoser.js'

/** Regreen stopped the test, so it may be slow and not failing at all. */
export const timeout: Diagnoser = (failure, context) => {
  if (context.inputs.baseline.results.get(failure.id)?.death !== 'timeout') return undefined
  const what = failure.id.includes('::') ? 'test' : 'import of the tests'
  // If the test may only be slow, a patch could pass by skipping work that the test should wait for.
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
