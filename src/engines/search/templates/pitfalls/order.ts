// Code that is right, but runs too early, too late or not on every path.
import { without } from '../../../../core/collections.js'
import { code } from '../../../../core/text/words.js'
import { Layout, neighbour } from '../../../../python/syntax/layout.js'
import { closest, field, parameterNames, partsOf } from '../../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../../python/syntax/syntax-node.js'
import { namesReadBy } from '../../context/expressions.js'
import { variablesAt } from '../../context/scope.js'
import { ofStatements } from '../../template.js'

/** A branch is compared with this many of those after it. */
const FARTHEST = 3

const conditionOf = (branch: SyntaxNode) => field(branch, 'condition') as SyntaxNode
const exits = (branch: SyntaxNode) =>
  /^(return|raise|continue)_/.test(partsOf(field(branch, 'consequence')).at(-1)?.type ?? '')

/** The branches that are tested only if this one is not taken: its `elif`s, or further guard clauses. */
function laterBranches(branch: SyntaxNode): SyntaxNode[] {
  const isGuard = (each: SyntaxNode) =>
    each.type === 'if_statement' && exits(each) && !field(each, 'alternative')
  const isChained = (each: SyntaxNode) => each.type === 'elif_clause'
  const peers = partsOf(branch.type === 'if_statement' && !isGuard(branch) ? branch : branch.parent)
  const later = peers.filter(
    (each) => each.startIndex > conditionOf(branch).endIndex && each.type !== 'block',
  )
  const end = later.findIndex((each) => !(isGuard(branch) ? isGuard : isChained)(each))
  return later.slice(0, end < 0 ? FARTHEST : Math.min(end, FARTHEST))
}

/** A general case that is tested before a special one, which then is never reached. */
export const shadowedBranch = ofStatements(function* ({ statement, text }) {
  if (!/^(if_statement|elif_clause)$/.test(statement.type)) return
  const rangeOf = (branch: SyntaxNode) => ({
    start: conditionOf(branch).startIndex,
    end: field(branch, 'consequence')?.endIndex ?? branch.endIndex,
  })
  const own = rangeOf(statement)
  const read = namesReadBy(conditionOf(statement))
  for (const [gap, later] of laterBranches(statement).entries()) {
    if (!namesReadBy(conditionOf(later)).some((name) => read.includes(name))) continue
    const theirs = rangeOf(later)
    yield {
      ...own,
      text: text.slice(theirs.start, theirs.end),
      also: [{ ...theirs, text: text.slice(own.start, own.end) }],
      prior: 0.5 / (1 + gap),
      explanation: `${code(conditionOf(later).text)} must be tested before ${code(conditionOf(statement).text)}`,
    }
  }
})

/** The last of several steps on one variable, which must come first. */
export const lateStep = ofStatements(function* ({ statement, text }) {
  const targetOf = (each?: SyntaxNode) => field(partsOf(each)[0], 'left')?.text
  const target = statement.type === 'expression_statement' ? targetOf(statement) : undefined
  const isStep = (each?: SyntaxNode) =>
    !!each && targetOf(each) === target && namesReadBy(each).includes(target ?? '')
  const layout = target && isStep(statement) ? Layout.of(statement, text) : undefined
  let first = statement
  while (layout && isStep(neighbour(first, -1))) first = neighbour(first, -1) as SyntaxNode
  const [removed, added] = [layout?.removed(), layout && Layout.of(first, text)?.before(layout.lines)]
  if (removed && added && first.id !== statement.id)
    yield {
      ...removed,
      also: [added],
      prior: 0.3,
      explanation: `${code(statement.text)} must come before ${code(first.text)}`,
    }
})

/** A cleanup that an exception skips. */
export const missingFinally = ofStatements(function* ({ statement, text, clues }) {
  const owner = closest(statement, 'function_definition')
  const isManager = /\byield\b/.test(statement.text) && /^@.*contextmanager/m.test(owner?.parent?.text ?? '')
  const mayRaise =
    clues.expectedErrors.length > 0 &&
    !!neighbour(statement, -1) &&
    statement.descendantsOfType('call').length > 0
  if (!isManager && !mayRaise) return
  const cleanup = partsOf(statement.parent).filter(
    ({ startIndex, type }) => startIndex > statement.startIndex && type !== 'return_statement',
  )
  const isSimple = [statement, ...cleanup].every(({ type }) => /^(expression|delete)_statement$/.test(type))
  if (!isSimple || cleanup.length > 3) return
  const layout = Layout.of(statement, text)
  const layouts = cleanup.flatMap((each) => Layout.of(each, text) ?? [])
  const last = layouts.at(-1)
  if (!layout || !last) return
  if (layouts.length < cleanup.length || ![layout, ...layouts].every(({ isMovable }) => isMovable)) return
  const after = layouts.flatMap(({ lines }) => lines)
  yield {
    ...layout.instead(['try:', ...layout.deeper(layout.lines), 'finally:', ...layout.deeper(after)]),
    end: last.instead([]).end,
    prior: isManager ? 2 : 0.4,
    explanation: `${code(after[0] ?? '')} must also run if ${code(statement.text)} raises`,
  }
})

/** A loop that hands on each full batch, and forgets the last one. */
export const missingFlush = ofStatements(function* ({ statement, text }) {
  const layout = /^(for|while)_statement$/.test(statement.type) ? Layout.of(statement, text) : undefined
  if (!layout) return
  for (const handing of statement.descendantsOfType('expression_statement')) {
    const [reset] = partsOf(neighbour(handing, 1))
    const batch = (field(reset, 'left') ?? field(field(reset, 'function'), 'object'))?.text ?? ''
    const isReset = reset?.type === 'assignment' || !!reset?.text.endsWith('.clear()')
    if (!isReset || handing.text.includes('\n') || !namesReadBy(handing).includes(batch)) continue
    if (handing.parent?.parent?.id === statement.id) continue
    const explanation = `the last ${code(batch)} is lost when the loop ends`
    yield { ...layout.after([`if ${batch}:`, ...layout.deeper([handing.text])]), prior: 1, explanation }
    yield { ...layout.after([handing.text]), prior: 0.3, explanation }
  }
})

/** An object that the function makes, and never tells that the work is done. */
export const missingFinish = ofStatements(function* ({ statement, text, scope, types }) {
  const owner = statement.parent?.parent
  const layout =
    owner?.type === 'function_definition' && !neighbour(statement, 1) && Layout.of(statement, text)
  if (!layout) return
  for (const name of without(variablesAt(statement, scope), parameterNames(owner))) {
    const members = types.membersOf(types.ofName(name))
    for (const call of ['flush', 'commit', 'close'].flatMap((each) =>
      members.has(each) ? `${name}.${each}()` : [],
    )) {
      const span = layout[statement.type === 'return_statement' ? 'before' : 'after']([call])
      if (!owner.text.includes(call))
        yield {
          ...span,
          prior: call.endsWith('close()') ? 0.3 : 0.6,
          explanation: `${code(call)} is missing`,
        }
    }
  }
})
