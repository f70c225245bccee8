import type { FileSpanEdit } from '../../../core/patches/spans.js'
import { closest, field, isField, partsOf } from '../../../python/syntax/nodes.js'
import { argumentsOf, decoratorsOf, keywordOf } from '../../../python/syntax/signatures.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import { codeOf } from '../../../python/syntax/tree-diff.js'
import type { Change } from '../change.js'
import { type Completion, replacing, type Site } from '../completion.js'
import { completionsFor } from './adaptation.js'
import type { Member, Reshape } from './members.js'
import { isUpdated } from './parameters.js'
import { callsOf, expressionOf, referencesTo } from './references.js'

const isCalled = ({ node }: Member) =>
  node.type === 'function_definition' && !decoratorsOf(node).some((each) => /property$/.test(each))

const isAsync = (node: SyntaxNode | undefined) => node?.firstChild?.type === 'async'

const appended = ({ file, node }: Site, text: string): FileSpanEdit => ({
  file,
  start: node.endIndex,
  end: node.endIndex,
  text,
})
const prepended = ({ file, node }: Site, text: string): FileSpanEdit => ({
  file,
  start: node.startIndex,
  end: node.startIndex,
  text,
})

/** For a method that has become a property or an attribute, or the reverse. */
export function followProperty({ old, now }: Reshape, change: Change): Completion[] {
  if (!now?.owner || isCalled(old) === isCalled(now)) return []
  if (!isCalled(now)) {
    const places = callsOf(now, change).map((call) => {
      const list = field(call.node, 'arguments')
      return {
        ...call,
        changes: list && partsOf(list).length === 0 ? [replacing({ ...call, node: list }, '')] : [],
      }
    })
    return completionsFor(`makes \`${now.name}\` a property`, places, change)
  }
  const places = referencesTo(now, now.name, change).map((reference) => {
    const node = expressionOf(reference.node)
    const isRead =
      node.type === 'attribute' &&
      !isField(node, 'function') &&
      !(node.parent?.type.endsWith('assignment') && isField(node, 'left'))
    return { ...reference, changes: isRead ? [appended({ ...reference, node }, '()')] : [] }
  })
  return completionsFor(`makes \`${now.name}\` a method`, places, change)
}

/** For a function that has become `async`, or is so no longer. */
export function followAsync({ old, now }: Reshape, change: Change): Completion[] {
  if (!now || !isCalled(old) || !isCalled(now) || isAsync(old.node) === isAsync(now.node)) return []
  const places = callsOf(now, change).map((call) => {
    const { file, node } = call
    const [outer, caller] = [node.parent, closest(node, 'function_definition')]
    const isAwaited = outer?.type === 'await'
    if (!isAsync(now.node))
      return {
        ...call,
        changes:
          outer && isAwaited ? [{ file, start: outer.startIndex, end: node.startIndex, text: '' }] : [],
      }
    const isScheduled = /\b(run|gather|create_task|ensure_future|wait_for|run_until_complete)$/.test(
      field(outer?.parent, 'function')?.text ?? '',
    )
    if (isAwaited || isScheduled) return { ...call, changes: [] }
    const [start, end] = !isAsync(caller)
      ? ['asyncio.run(', ')']
      : outer?.firstChild === node && /^(attribute|subscript|call)$/.test(outer.type)
        ? ['(await ', ')']
        : ['await ', '']
    // A caller that is not `async` could also become so.
    const isCertain = call.isCertain && (isAsync(caller) || change.inputs.isTestCode(file))
    return { ...call, isCertain, changes: [prepended(call, start), appended(call, end)] }
  })
  return completionsFor(
    `makes \`${now.name}\` ${isAsync(now.node) ? '`async`' : 'synchronous'}`,
    places,
    change,
  )
}

/** How each part of a result is reached, such as `[0]` or `.total`, by the code that computes it. */
function partsReturnedBy({ node }: Member): Map<string, string> {
  const statement = node
    .descendantsOfType('return_statement')
    .findLast((each) => closest(each, 'function_definition') === node)
  const [value] = partsOf(statement)
  if (!value) return new Map()
  if (/^(tuple|expression_list)$/.test(value.type))
    return new Map(partsOf(value).map((part, at) => [codeOf(part), `[${at}]`]))
  const named = value.type === 'dictionary' ? partsOf(value) : argumentsOf(value).filter(keywordOf)
  const reach = (part: SyntaxNode) =>
    keywordOf(part) ? `.${keywordOf(part)}` : `[${field(part, 'key')?.text}]`
  return new Map([
    [codeOf(value), ''],
    ...named.map((part) => [codeOf(field(part, 'value') ?? part), reach(part)] as const),
  ])
}

/** For a result that has become a tuple, a dict or an object, or whose parts are in another order. */
export function followResult({ old, now }: Reshape, change: Change): Completion[] {
  if (!now || !isCalled(old) || !isCalled(now)) return []
  const [before, after] = [partsReturnedBy(old), partsReturnedBy(now)]
  const moves = new Map(
    [...before].flatMap(([code, reach]) =>
      after.has(code) ? [[reach.replaceAll("'", '"'), after.get(code) ?? ''] as const] : [],
    ),
  )
  const slots = [...after].filter(([, reach]) => /^\[\d/.test(reach)).map(([code]) => before.get(code))
  if (
    moves.size === 0 ||
    ([...moves].every(([from, to]) => from === to.replaceAll("'", '"')) && before.size === after.size)
  )
    return []

  const adaptUse = (site: Site): FileSpanEdit[] => {
    const { file, node } = site
    const outer = node.parent
    if (!outer) return []
    const reach =
      outer.firstChild === node && /^(subscript|attribute)$/.test(outer.type)
        ? outer.text.slice(node.text.length)
        : ''
    const moved = moves.get(reach.replaceAll("'", '"'))
    if (reach && moved !== undefined)
      return moved === reach ? [] : [{ file, start: node.endIndex, end: outer.endIndex, text: moved }]
    const target = outer.type === 'assignment' && isField(node, 'right') ? field(outer, 'left') : undefined
    const names = target && /^(pattern_list|tuple_pattern)$/.test(target.type) ? partsOf(target) : undefined
    if (target && slots.length > 0 && (names || moves.has(''))) {
      const nameAt = (from?: string) =>
        (from === '' ? target : from && names?.[Number(from.slice(1, -1))]) || undefined
      return [replacing({ file, node: target }, slots.map((from) => nameAt(from)?.text ?? '_').join(', '))]
    }
    if (moves.get('')) return [appended(site, moves.get('') ?? '')]
    if (names?.every((_, at) => moves.has(`[${at}]`))) return unpacked(site, names, moves, change)
    const uses =
      target?.type === 'identifier'
        ? closest(node, 'function_definition', 'module')?.descendantsOfType('identifier')
        : []
    return (uses ?? [])
      .filter((each) => each.text === target?.text && each.startIndex > node.endIndex)
      .flatMap((each) => adaptUse({ file, node: each }))
  }
  const places = callsOf(now, change).map((call) => {
    const node = call.node.parent?.type === 'await' ? call.node.parent : call.node
    const isDone =
      node.parent?.type === 'expression_statement' ||
      isUpdated({ ...call, node: node.parent ?? node }, change)
    return { ...call, changes: isDone ? [] : adaptUse({ ...call, node }) }
  })
  return completionsFor(`gives the result of \`${now.name}\` another shape`, places, change)
}

/** `a, b = f()` for a result that is no longer a tuple. */
function unpacked(
  { file, node }: Site,
  names: SyntaxNode[],
  moves: Map<string, string>,
  { files }: Change,
): FileSpanEdit[] {
  const statement = node.parent ?? node
  const text = files.text(file)
  const lead = /\r?\n[ \t]*$/.exec(text.slice(0, statement.startIndex))?.[0]
  const name = ['result', 'returned'].find(
    (each) => !closest(node, 'function_definition')?.text.includes(each),
  )
  const parts = names.map((_, at) => `${name}${moves.get(`[${at}]`)}`).join(', ')
  const lines = [`${name} = ${node.text}`, `${names.map((each) => each.text).join(', ')} = ${parts}`]
  return lead && name ? [replacing({ file, node: statement }, lines.join(lead))] : []
}
