import { listCode } from '../../core/text/words.js'
import { isNative } from '../../python/file-roles.js'
import type { Diagnoser } from '../diagnoser.js'

const REMEDY =
  'Regreen repairs only Python. Look at the compiled code, and check that the job builds it again before the tests.'

/** The change edits compiled code, which the run on the base keeps as it is built. */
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
      ? (['strong', 'the failure stays when its Python is undone'] as const)
      : runsChangedPython
        ? (['possible', 'the fault may lie there'] as const)
        : (['likely', 'none of the Python source that is run'] as const)
  const cause = `The change edits compiled code (${listCode(edited)}), and ${evidence}.`
  // This can show something only where the run builds or loads the files that are put back.
  const patch = change?.back.filter(({ path }) => isNative(path)) ?? []
  const confirmation = { patch, evidence: "With the base's compiled code, there is no failure." }
  return { kind: 'native-code', certainty, confirmation, cause, remedy: REMEDY }
}
