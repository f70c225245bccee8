import { groupBy } from '../../../core/collections.js'
import { code } from '../../../core/text/words.js'
import { Layout, neighbour, opensFunction } from '../../../python/syntax/layout.js'
import { closest, field, isDocstring, partsOf } from '../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import { exitsFrom } from '../context/exits.js'
import { calleeOf, namesReadBy } from '../context/expressions.js'
import { isHazardous } from '../context/hazards.js'
import { variablesAt } from '../context/scope.js'
import { type Edit, ENDS_LOOP, replace } from '../edit.js'
import { likeliest, ofStatements, type Site } from '../template.js'

const SIMPLE = /^(expression|delete|break|continue|return)_statement$/
const REMOVES = 'It deletes code that the tests may not check.'

const headOf = (statement: SyntaxNode) => code(statement.text.split('\n', 1)[0] ?? '')

/** What `__init__` does is no habit of the other methods. */
const isInInitializer = (statement: SyntaxNode) =>
  field(statement.parent?.parent, 'name')?.text === '__init__'

export const removal = ofStatements(function* ({ statement, text }) {
  const span = SIMPLE.test(statement.type) && Layout.of(statement, text)?.removed()
  if (
    !span ||
    (statement.type === 'return_statement' && statement.parent?.parent?.type === 'function_definition')
  )
    return
  const isRepeated = [-1, 1].some((offset) => neighbour(statement, offset)?.text === statement.text)
  yield {
    ...span,
    prior: isRepeated ? 1.5 : 0.08,
    explanation: `${headOf(statement)} should not be there`,
    doubt: isRepeated ? undefined : REMOVES,
  }
})

/** The body of an `if` should run in any case. */
export const needlessCondition = ofStatements(function* ({ statement, text }) {
  const body =
    statement.type === 'if_statement' && !field(statement, 'alternative')
      ? field(statement, 'consequence')
      : undefined
  if (
    !body ||
    partsOf(body).some(({ type }) => /^(return|raise|break|continue)_/.test(type)) ||
    /'''|"""/.test(body.text)
  )
    return
  const depth = body.startPosition.column - statement.startPosition.column
  yield {
    start: statement.startIndex,
    end: statement.endIndex,
    text: text
      .slice(body.startIndex, statement.endIndex)
      .replace(new RegExp(`(?<=\n)[ \t]{${depth}}`, 'g'), ''),
    prior: 0.12,
    explanation: `the block of ${headOf(statement)} should always run`,
    doubt: REMOVES,
  }
})

/** An `if` whose block must be repeated, or a loop that must run only once. */
export const wrongRepetition = ofStatements(function* ({ statement }) {
  const [keyword] = statement.children
  const other = { if: 'while', while: 'if' }[keyword?.type ?? '']
  const body = field(statement, 'consequence') ?? field(statement, 'body')
  if (!keyword || !other || !body || field(statement, 'alternative')) return
  // A loop ends only if its block touches what its condition reads.
  const tested = namesReadBy(field(statement, 'condition') ?? keyword)
  const isTouched = body.descendantsOfType('identifier').some(({ text }) => tested.includes(text))
  if (isTouched && !/\b(return|raise|break|continue)\b/.test(body.text))
    yield replace(keyword, other, 0.2, `${headOf(statement)} should start with ${code(other)}`)
})

/** A branch that does nothing, where the function or the loop should end. */
export const missingExit = ofStatements(function* (site) {
  const { statement } = site
  if (statement.type !== 'pass_statement') return
  for (const [exit, odds] of exitsFrom(site))
    yield replace(statement, exit, 0.5 * odds, `\`pass\` should be ${code(exit)}`)
})

/** A statement one place too early or late, or at the wrong depth. */
export const move = ofStatements(function* ({ statement, text }) {
  const layout = Layout.of(statement, text)
  const removed = layout?.isMovable && SIMPLE.test(statement.type) && layout.removed()
  if (!layout || !removed) return
  const moved = (to: Edit['also'], prior: number, where: string): Edit[] =>
    to?.[0] ? [{ ...removed, also: to, prior, explanation: `${headOf(statement)} belongs ${where}` }] : []
  const spans = (span: ReturnType<Layout['after']> | undefined) => span && [span]
  const [previous, next] = [neighbour(statement, -1), neighbour(statement, 1)]
  const isJump = statement.type !== 'expression_statement' && statement.type !== 'delete_statement'
  // The next statement may need the value that this one overwrites.
  const target = field(partsOf(statement)[0], 'left')
  const isOverwritten =
    target?.type === 'attribute' &&
    next?.descendantsOfType('attribute').some((each) => each.text === target.text)
  if (next && !isJump && next.type !== 'return_statement')
    yield* moved(
      spans(Layout.of(next, text)?.after(layout.lines)),
      isOverwritten ? 0.5 : 0.12,
      `after ${headOf(next)}`,
    )
  const block = statement.parent?.parent
  const holder = block?.type.endsWith('_clause') ? block.parent : block
  if (holder && /^(if|for|while|with|try)_statement$/.test(holder.type)) {
    const outer = Layout.of(holder, text)
    if (!next)
      yield* moved(
        spans(outer?.after(layout.lines)),
        isJump ? 0.6 : 0.3,
        `after the block of ${headOf(holder)}`,
      )
    if (!previous && !isJump)
      yield* moved(spans(outer?.before(layout.lines)), 0.2, `before ${headOf(holder)}`)
  }
  const [opening] = /^(for|while)_statement$/.test(next?.type ?? '') ? partsOf(field(next, 'body')) : []
  if (next && opening && partsOf(statement)[0]?.type === 'assignment')
    yield* moved(
      spans(Layout.of(opening, text)?.before(layout.lines)),
      0.3,
      `at the start of ${headOf(next)}`,
    )
  const inner =
    previous && /^(if|for|while|with)_statement$/.test(previous.type) ? lastStatementIn(previous) : undefined
  if (inner && previous)
    yield* moved(
      spans(Layout.of(inner, text)?.after(layout.lines)),
      0.15,
      `in the block of ${headOf(previous)}`,
    )
})

function lastStatementIn(compound: SyntaxNode): SyntaxNode | undefined {
  return partsOf(partsOf(compound).findLast(({ type }) => type === 'block')).at(-1)
}

/** Short statements of the file to copy here. Those that often appear in a similar position are likelier. */
function donorsFor({ statement, scope }: Site): [string, number][] {
  const [owner, holder] = [closest(statement, 'function_definition'), closest(statement, 'class_definition')]
  const short = [...scope.nodes('expression_statement'), ...scope.nodes('if_statement')].filter(
    (each) =>
      each.text.length < 160 &&
      each.endPosition.row - each.startPosition.row <= Number(each.type === 'if_statement'),
  )
  const weighed = [...groupBy(short, ({ text }) => text).values()].flatMap((copies) => {
    const [donor] = copies as [SyntaxNode]
    const names = namesReadBy(donor)
    const isNear = names.includes('self')
      ? copies.some((each) => closest(each, 'class_definition')?.id === holder?.id)
      : names.some((name) => scope.locals.has(name))
    if (!isNear || isDocstring(donor) || !names.every((name) => scope.has(name, statement))) return []
    if (donor.descendantsOfType('call').some((call) => isHazardous(calleeOf(call), scope.imports))) return []
    if (
      [-1, 0].some((offset) => neighbour(statement, offset)?.text === donor.text) ||
      /\byield\b/.test(donor.text)
    )
      return []
    const opening = copies.filter(
      (each) => opensFunction(each) && each.parent?.parent?.id !== owner?.id && !isInInitializer(each),
    ).length
    const alike = copies.filter((each) => neighbour(each, 1)?.text === statement.text).length
    const habit = (opensFunction(statement) ? opening : 0) + 2 * alike
    return [[donor.text.replace(/\r?\n\s*/, '\n'), 0.02 + Math.min(0.8, 0.15 * habit)] as const]
  })
  return likeliest(weighed, 6)
}

const closesFunction = (statement: SyntaxNode) =>
  statement.parent?.parent?.type === 'function_definition' && !neighbour(statement, 1)

/** A statement with which other functions end, as one that clears a cache does, may belong at this one's end too. */
function closingHabit(donor: string, { statement, scope }: Site): number {
  if (!closesFunction(statement)) return 0
  const copies = scope
    .nodes('expression_statement')
    .filter((each) => each.text === donor && closesFunction(each))
  return Math.min(0.8, 0.3 * copies.filter((each) => !isInInitializer(each)).length)
}

export const insertion = ofStatements(function* (site) {
  const { statement, text, scope, types } = site
  const layout = closest(statement, 'function_definition') && Layout.of(statement, text)
  if (!layout) return
  const isLast = !neighbour(statement, 1) && !/^(return|raise|break|continue)_/.test(statement.type)
  const added = (lines: string[], prior: number, where: 'before' | 'after'): Edit => ({
    ...layout[where](lines),
    prior,
    explanation: `${code(lines.join(' '))} is missing ${where} ${headOf(statement)}`,
  })
  for (const [donor, prior] of donorsFor(site)) {
    const [first = '', ...rest] = donor.split('\n')
    yield added([first, ...layout.deeper(rest)], prior, 'before')
    if (isLast && rest.length === 0) yield added([first], 0.03 + closingHabit(first, site), 'after')
  }
  const loop = closest(statement, 'for_statement', 'while_statement')
  if (!loop || !isLast) return
  if (statement.parent?.parent?.type === 'if_statement') {
    yield { ...added(['break'], 0.2, 'after'), doubt: ENDS_LOOP }
    yield added(['continue'], 0.2, 'after')
  }
  for (const name of variablesAt(statement, scope)) {
    if (field(loop, 'left')?.text === name || !types.ofName(name).some(({ base }) => base === 'int')) continue
    for (const sign of '+-') yield added([`${name} ${sign}= 1`], 0.1, 'after')
  }
})

/** A decorator that the functions around this one have. */
export const missingDecorator = ofStatements(function* ({ statement, scope, text, clues }) {
  const owner = opensFunction(statement) ? statement.parent?.parent : undefined
  const layout = Layout.of(owner, text)
  if (!owner || !layout) return
  const outer = owner.parent?.type === 'decorated_definition' ? owner.parent : owner
  const own = outer.descendantsOfType('decorator').map((each) => each.text)
  const used = scope
    .nodes('decorator')
    .filter(
      (each) =>
        each.startPosition.column === owner.startPosition.column &&
        !/\.(setter|deleter|register)|overload|abstract|\n/.test(each.text),
    )
  const parameters = field(owner, 'parameters')?.text ?? ''
  const isMethod = outer.parent?.parent?.type === 'class_definition'
  const byShape: [string, boolean, number][] = [
    ['@property', isMethod && parameters === '(self)', /method/.test(clues.messages) ? 2 : 0.3],
    ['@classmethod', isMethod && /^\(\s*cls\b/.test(parameters), 2],
    ['@staticmethod', isMethod && !/^\(\s*(self|cls)\b/.test(parameters), 2],
  ]
  const weighed = [
    ...byShape.flatMap(([decorator, fits, prior]) => (fits ? [[decorator, prior] as const] : [])),
    ...[...groupBy(used, (each) => each.text)]
      .filter(([decorator]) => !byShape.some(([other]) => other === decorator))
      .map(([decorator, copies]) => [decorator, Math.min(0.6, 0.2 * copies.length)] as const),
  ]
  const isBound = own.some((each) => byShape.some(([other]) => other === each))
  for (const [decorator, prior] of likeliest(weighed, 6)) {
    if (own.includes(decorator) || (isBound && byShape.some(([other]) => other === decorator))) continue
    yield { ...layout.before([decorator]), prior, explanation: `the decorator ${code(decorator)} is missing` }
  }
})
