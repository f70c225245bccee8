import type { Failure } from '../../core/types.js'
import {
  DEDENTED_DOCSTRINGS,
  PYTHON_CHANGES,
  type PythonChange,
  whatsNew,
} from '../../python/python-changes.js'
import { saidBy } from '../../python/tracebacks.js'
import type { Diagnoser } from '../diagnoser.js'
import type { DiagnosisContext } from '../diagnosis-context.js'

/** The change of Python that the failure shows, with the name from its message in the texts. */
export function pythonChangeIn(
  failure: Failure,
  context: DiagnosisContext,
): Omit<PythonChange, 'pattern'> | undefined {
  const running = Number(context.inputs.runner.environment.python?.version.split('.')[1])
  for (const change of failure.error.isAssertion ? [] : PYTHON_CHANGES) {
    const found = change.minor <= running ? change.pattern.exec(saidBy(failure)) : null
    const filled = (text: string) => text.replaceAll('$1', found?.[1] ?? '')
    if (found) return { ...change, what: filled(change.what), remedy: filled(change.remedy) }
  }
  return DEDENTED_DOCSTRINGS.minor <= running && showsDedent(failure, context)
    ? DEDENTED_DOCSTRINGS
    : undefined
}

function showsDedent(failure: Failure, context: DiagnosisContext): boolean {
  const { expected = '', actual = '' } = failure.comparison ?? {}
  const dedented = (repr: string) => repr.replace(/(^['"]|\\n)( |\\t)+/g, '$1')
  if (expected === actual || dedented(expected) !== dedented(actual) || context.onBase(failure) === 'passed')
    return false
  const texts = [context.testText(failure), ...context.sourceRunBy(failure).map((file) => context.text(file))]
  return texts.some((text) => text.includes('__doc__'))
}

export const newPython: Diagnoser = (failure, context) => {
  const change = pythonChangeIn(failure, context)
  if (!change) return undefined
  const { minor, what, remedy } = change
  const installed = context.inputs.runner.environment.python?.version ?? ''
  const isNew = context.onBase(failure) === 'passed' || context.onBase(failure) === 'new'
  return {
    kind: 'dependency',
    packages: [{ name: 'python', installed, firstBad: `3.${minor}`, changelog: whatsNew(minor) }],
    certainty: isNew ? 'possible' : 'strong',
    status: isNew ? undefined : 'environment',
    cause: `Python 3.${minor} ${what}.`,
    remedy,
  }
}
