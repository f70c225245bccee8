import { code } from '../../../core/text/words.js'
import { exactOpposite } from '../../../python/analysis/conditions.js'
import { importSpan, Layout, neighbour } from '../../../python/syntax/layout.js'
import { boundNames, closest, field, partsOf } from '../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import { calleeOf, isRead, operatorOf, put, quoted } from '../context/expressions.js'
import { variablesAt } from '../context/scope.js'
import { replace } from '../edit.js'
import { ofStatements, type Template } from '../template.js'

/** Calls without side effects, which are useless if their result is dropped. */
const PURE = /^(sorted|reversed)$|\.([lr]?strip|lower|upper|title|replace|format|encode|decode|union)$/

/** A helper that is named as if it returned an exception. */
const MAKES_ERROR = /^(self\.)?\w*(error|exception)$/

function endsFunction(statement: SyntaxNode): boolean {
  const block = statement.parent?.parent
  const holder = block?.type.endsWith('_clause') ? block.parent : block
  if (neighbour(statement, 1) || !holder) return false
  return (
    holder.type === 'function_definition' ||
    (/^(if|with|try)_statement$/.test(holder.type) && endsFunction(holder))
  )
}

export const missingReturn = ofStatements(function* ({ statement, scope, text, clues }) {
  const owner = closest(statement, 'function_definition')
  const [value] = statement.type === 'expression_statement' ? partsOf(statement) : []
  const odds = clues.meetsNone ? 1.5 : 0.1
  if (!owner) return
  if (value && !/assignment|yield/.test(value.type) && (endsFunction(statement) || !neighbour(statement, 1)))
    yield replace(value, `return ${value.text}`, odds, `the result of ${code(value.text)} is not returned`)
  const layout = Layout.of(statement, text)
  if (!layout || !endsFunction(statement) || /^(return|raise)_/.test(statement.type) || odds < 1) return
  const assigned = variablesAt(owner.lastChild?.lastChild ?? statement, scope).reverse()
  const names = [
    ...boundNames(field(value, 'left')),
    ...assigned,
    ...(scope.locals.has('self') ? ['self'] : []),
  ]
  for (const [rank, name] of [...new Set(names)].slice(0, 5).entries())
    yield {
      ...layout.after([`return ${name}`]),
      prior: odds / (1 + rank),
      explanation: `${code(name)} is never returned`,
    }
})

/** A statement that computes something, and drops it. */
export const droppedResult = ofStatements(function* ({ statement, text, clues }) {
  const [value] = statement.type === 'expression_statement' ? partsOf(statement) : []
  if (!value) return
  const explanation = `the result of ${code(value.text)} is dropped`
  const [left, right] = partsOf(value)
  const subject = field(field(value, 'function'), 'object') ?? partsOf(field(value, 'arguments'))[0]
  if (PURE.test(calleeOf(value)) && subject && /^(identifier|attribute)$/.test(subject.type))
    yield replace(value, `${subject.text} = ${value.text}`, 2, explanation)
  if (/^[A-Z]\w*(Error|Exception)$/.test(calleeOf(value)))
    yield replace(value, `raise ${value.text}`, 4, `${code(calleeOf(value))} is made and never raised`)
  else if (MAKES_ERROR.test(calleeOf(value)) && clues.expectedErrors.length > 0)
    yield replace(value, `raise ${value.text}`, 1.5, `the result of ${code(calleeOf(value))} is never raised`)
  if (!left || !right) return
  if (value.type === 'binary_operator')
    yield replace(value, `${left.text} ${operatorOf(value)}= ${right.text}`, 2, explanation)
  const layout = value.type === 'comparison_operator' && Layout.of(statement, text)
  if (!layout) return
  if (operatorOf(value) === '==')
    yield replace(
      value,
      `${left.text} = ${right.text}`,
      1.5,
      `${code(value.text)} compares where it should assign`,
    )
  const opposite = exactOpposite(operatorOf(value))
  const failed = `${left.text} ${opposite} ${right.text}`
  if (opposite && closest(statement, 'function_definition'))
    yield {
      ...layout.instead([`if ${failed}:`, ...layout.deeper(['return False'])]),
      prior: 1.5,
      explanation,
    }
})

export const missingAwait: Template = function* ({ node, clues, types }) {
  if (
    node.type !== 'call' ||
    node.parent?.type === 'await' ||
    closest(node, 'function_definition')?.firstChild?.type !== 'async'
  )
    return
  const isStatement = node.parent?.type === 'expression_statement'
  const prior = /coroutine/.test(clues.messages) ? 3 : isStatement ? 0.6 : 0.15
  if (!types.is(field(node, 'function'), ['class'])) yield put(node, `await ${node.text}`, 14, prior)
}

export const missingImport: Template = function* ({ node, scope, text, raised }) {
  if (node.type !== 'identifier' || !raised.includes(`name '${node.text}' is not defined`) || !isRead(node))
    return
  const hasDot = node.parent?.type === 'attribute'
  for (const [rank, line] of scope.importsOf(node.text).slice(0, 4).entries()) {
    const span = importSpan(line, node, text)
    const prior = (hasDot || line.startsWith('from') ? 8 : 1) / (1 + rank)
    if (span) yield { ...span, prior, explanation: `${code(node.text)} is used without ${code(line)}` }
  }
}

/** A variable that only some branches bind. */
export const missingStart: Template = function* ({ node, text, raised, scope }) {
  if (node.type !== 'identifier' || !new RegExp(`^UnboundLocalError.*'${node.text}'`, 'm').test(raised))
    return
  const body = partsOf(field(closest(node, 'function_definition'), 'body'))
  const first = body.find((each) =>
    each.descendantsOfType('identifier').some((name) => name.text === node.text),
  )
  const layout = Layout.of(first, text)
  if (!layout) return
  if (scope.values.includes(node.text))
    yield {
      ...layout.before([`global ${node.text}`]),
      prior: 4,
      explanation: `${code(node.text)} is the module's, and needs ${code('global')}`,
    }
  // `False` passes for 0, so it is likely only for a flag.
  const isFlag = body.some((each) => each.text.includes(`${node.text} = True`))
  const priors: Record<string, number> = { '[]': 1.5, None: 1.5, False: isFlag ? 2 : 0.3 }
  for (const value of ['[]', 'None', '0', quoted('', node), 'False', '{}']) {
    const line = `${node.text} = ${value}`
    yield {
      ...layout.before([line]),
      prior: priors[value] ?? 1,
      explanation: `${code(node.text)} is not always bound, and should start as ${code(value)}`,
    }
  }
}
