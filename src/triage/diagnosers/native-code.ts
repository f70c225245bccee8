import { listCode } from '../../core/text/words.js'
import { isNative } from '../../python/file-roles.js'
import type { Diagnoser } from '../diagnoser.js'

const REMEDY =
  'Regreen repairs only Python. Look at the compiled code, and check that the job builds it again before the tests.'

/** Diagnoses a change to compiled code. The run on the base does not revert or rebuild that code. */
export const nativeCode: Diagnoser = (failure, context) => {
  const { change, baseline, trackedFiles } = context.inputs
  const onBase = context.onBase(failure)
  if (onBase === 'passed') return undefined
  const edited = change?.files.filter(isNative) ?? []
  if (edited.length === 0) {
    if (baseline.results.get(failure.id)?.death !== 'crash' || !trackedFiles.some(isNative)) return undefined
    const cause = 'The Python process died, which may be a fault in the compiled code of the project.'
    return { kind: 'native-code', certainty: 'possible', cause, remedy: REMEDY }
  }
  const runsChangedPython = context.sourceRunBy(failure).some((file) => change?.files.includes(file))
  const [certainty, evidence] =
    onBase === 'failed'
      ? (['strong', 'the failure remains when its Python edits are reverted'] as const)
      : runsChangedPython
        ? (['possible', 'the fault may lie there'] as const)
        : (['likely', 'none of the Python source that is run'] as const)
  const cause = `The change edits compiled code (${listCode(edited)}), and ${evidence}.`
  // This confirms the diagnosis only if the test run builds or loads the reverted files.
  const patch = change?.back.filter(({ path }) => isNative(path)) ?? []
  const confirmation = { patch, evidence: "With the base's compiled code, there is no failure." }
  return { kind: 'native-code', certainty, confirmation, cause, remedy: REMEDY }
}
