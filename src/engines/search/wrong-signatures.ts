import { code } from '../../core/text/words.js'
import type { Failure } from '../../core/types.js'
import { field, isField, partsOf } from '../../python/syntax/nodes.js'
import { lastName } from '../../python/syntax/outline.js'
import { misfitCallIn } from '../../python/tracebacks.js'
import type { Files } from './context/files.js'
import type { Edit } from './edit.js'
import { type Proposal, proposalOf } from './proposal.js'
import { similarity } from './template.js'

const OTHER_CALLERS = 'It changes a signature, and it may be the call that is wrong.'

/** A call does not fit a function that never ran, and so is on no suspicious line. */
export function correctSignature(
  { message }: Failure,
  editable: readonly string[],
  files: Files,
): Proposal[] {
  const misfit = misfitCallIn(message)
  if (!misfit) return []
  return editable.flatMap((file) =>
    files.index
      .outline(file)
      .definitions.filter(({ kind, name }) => kind !== 'class' && `.${name}`.endsWith(`.${misfit.callee}`))
      .flatMap(({ name, line, endLine }) => {
        const definition = files
          .root(file)
          .descendantsOfType('function_definition')
          .find(
            (each) =>
              each.endPosition.row + 1 >= endLine &&
              each.startPosition.row + 1 >= line &&
              field(each, 'name')?.text === lastName(name),
          )
        const parameters = partsOf(field(definition, 'parameters'))
        const nameOf = ({ text }: { text: string }) => /^\w*/.exec(text)?.[0] ?? ''
        const edits: Edit[] = []
        const { unexpected, missing } = misfit
        for (const parameter of unexpected
          ? parameters.filter((each) => similarity(nameOf(each), unexpected) > 0.5)
          : []) {
          const [first, ...also] = (definition?.descendantsOfType('identifier') ?? [])
            .filter((each) => each.text === nameOf(parameter) && !isField(each, 'attribute'))
            .filter((each) => !(each.parent?.type === 'keyword_argument' && isField(each, 'name')))
            .map(({ startIndex: start, endIndex: end }) => ({ start, end, text: unexpected ?? '' }))
          const explanation = `the parameter ${code(nameOf(parameter))} should be called ${code(unexpected ?? '')}`
          if (first) edits.push({ ...first, also, explanation, prior: 0.5, doubt: OTHER_CALLERS })
        }
        const required = parameters.findLast((each) => /^(identifier|typed_parameter)$/.test(each.type))
        for (const value of required && nameOf(required) === missing ? ['None', 'False', '0'] : []) {
          const { endIndex: end = 0, type } = required ?? {}
          const explanation = `the parameter ${code(missing ?? '')} should default to ${code(value)}`
          const text = type === 'identifier' ? `=${value}` : ` = ${value}`
          edits.push({
            start: end,
            end,
            text,
            explanation,
            prior: value === 'None' ? 0.2 : 0.05,
            doubt: OTHER_CALLERS,
          })
        }
        return edits.map((edit) => ({
          ...proposalOf(edit, { file, function: name, line, suspicion: 0.3 }),
          isSlow: true,
          isPointedAt: true,
        }))
      }),
  )
}
