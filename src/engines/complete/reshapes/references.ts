import { posix } from 'node:path'
import { closest, field, isField, partsOf } from '../../../python/syntax/nodes.js'
import { isLabel } from '../../../python/syntax/scopes.js'
import { calleeOf, classOf, nameOf } from '../../../python/syntax/signatures.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import type { Change } from '../change.js'
import type { Site } from '../completion.js'
import { type Member, membersOf } from './members.js'

/** A use of a member's name. The node is an identifier, or the content of a string that ends in the name. */
export interface Reference extends Site {
  /** False if it may mean something else of the same name. */
  isCertain: boolean
}

/** Built-in types have these too, so the name alone does not identify a class. */
const COMMON_MEMBER =
  /^(get|set|add|append|extend|insert|remove|pop|clear|copy|update|items|keys|values|index|count|sort|join|split|strip|format|replace|find|encode|decode|read|write|open|close|name|value|path|match|search|group|start|end|run|send|load|dump|parse|type|args|data|text|size|id|key|date|time)$/

const TAKES_NAME = /^((get|set|has|del)attr|patch|object|spy)$/

export const stemOf = (file: string) => posix.basename(file.replace(/(\/__init__)?\.py$/, ''))

/** The uses of a member under a name, which may be one that it no longer has. */
export function referencesTo(member: Member, name: string, change: Change): Reference[] {
  const { index } = change.files
  const namesakes = index.files
    .filter((file) => change.files.text(file).includes(name))
    .flatMap((file) => membersOf(file, change.files.root(file)))
    .filter((each) => each.name === name && !!each.owner === !!member.owner)
    .filter(
      (each) => !(each.file === member.file && each.owner === member.owner) && !inherits(each.node, member),
    )
  const isUnique = namesakes.length === 0 && !(member.owner && COMMON_MEMBER.test(name))

  return change.find(['identifier', 'string_content'], [name]).flatMap((site): Reference[] => {
    const { node } = site
    if (
      node.text !== name &&
      !(node.type === 'string_content' && /^[\w.]+$/.test(node.text) && node.text.endsWith(`.${name}`))
    )
      return []
    const certainty =
      node.type === 'string_content'
        ? ofString(node, isUnique)
        : member.owner
          ? ofAttribute(node, member, isUnique)
          : ofGlobal(site, member, isUnique, change)
    return certainty === undefined ? [] : [{ ...site, isCertain: certainty }]
  })
}

function ofString(node: SyntaxNode, isUnique: boolean): boolean | undefined {
  const call = node.parent?.parent?.type === 'argument_list' ? closest(node, 'call') : undefined
  const isListed = /^__(all|slots)__$/.test(
    field(closest(node, 'assignment', 'augmented_assignment'), 'left')?.text ?? '',
  )
  return isListed || (call && TAKES_NAME.test(calleeOf(call))) ? isUnique : undefined
}

function ofAttribute(node: SyntaxNode, member: Member, isUnique: boolean): boolean | undefined {
  const { parent } = node
  if (parent?.type === 'function_definition')
    return isField(node, 'name') && inherits(parent, member) ? true : undefined
  // A field of a data class is also a keyword of its constructor.
  if (parent?.type === 'keyword_argument' && isField(node, 'name')) {
    const call = closest(node, 'call')
    return call && calleeOf(call) === member.owner && classOf(member.node.parent ?? node) ? true : undefined
  }
  if (parent?.type !== 'attribute' || !isField(node, 'attribute')) return undefined
  const receiver = field(parent, 'object')?.text ?? ''
  const isOfFamily = nameOf(closest(node, 'class_definition')) === member.owner || inherits(node, member)
  if (/^(self|cls|super\(\))$/.test(receiver)) return isOfFamily || (isUnique ? false : undefined)
  return isUnique || receiver.split(/[.(]/).includes(member.owner)
}

function ofGlobal(
  { file, node }: Site,
  member: Member,
  isUnique: boolean,
  change: Change,
): boolean | undefined {
  const { parent } = node
  const isOurs = (module: string) => {
    const parts = module.split('.').filter(Boolean)
    const isOwnModule =
      module.startsWith('.') || change.files.index.files.some((path) => `/${path}`.includes(`/${parts[0]}`))
    return parts.includes(stemOf(member.file)) ? true : isOwnModule ? isUnique : undefined
  }
  const from = closest(node, 'import_from_statement')
  if (from) {
    const module = field(from, 'module_name')
    return module && node.startIndex > module.endIndex && !isField(node, 'alias')
      ? isOurs(module.text)
      : undefined
  }
  const scopes = change.scopesOf(file)
  if (parent?.type === 'attribute' && isField(node, 'attribute')) {
    const receiver = field(parent, 'object')
    const [first] = receiver?.descendantsOfType('identifier') ?? []
    const imported = first && scopes.originsOf(first)[0]?.imported
    return imported && /^[\w.]+$/.test(receiver?.text ?? '')
      ? isOurs(imported + receiver?.text.slice(first.text.length))
      : undefined
  }
  if (isLabel(node)) return undefined
  const [origin] = scopes.originsOf(node)
  if (origin?.imported) return origin.imported.endsWith(`.${node.text}`) ? isOurs(origin.imported) : undefined
  if (!origin) return file === member.file || (scopes.importsEverything ? isUnique : undefined)
  return file === member.file && (origin.value === member.node || origin.value?.parent === member.node)
    ? true
    : undefined
}

/** Whether the node is in a class that names the member's class as a base. */
function inherits(node: SyntaxNode, { owner }: Member): boolean {
  const bases = partsOf(field(closest(node, 'class_definition'), 'superclasses'))
  return !!owner && bases.some(({ text }) => text.split(/[.[]/).includes(owner))
}

/** The expression that ends in the reference: the name itself, or the attribute access. */
export const expressionOf = (node: SyntaxNode) =>
  node.parent?.type === 'attribute' && isField(node, 'attribute') ? node.parent : node

/** The calls of a function, or of a class if the member is its `__init__`. The node is the call. */
export function callsOf(member: Member, change: Change): Reference[] {
  const owner = member.name === '__init__' ? classOf(member.node) : undefined
  const viaClass = owner
    ? referencesTo({ ...member, owner: '', name: member.owner, node: owner }, member.owner, change)
    : []
  const names = [member.name, member.formerName ?? []].flat()
  const direct = names
    .flatMap((name) => referencesTo(member, name, change))
    .filter(({ node }) => !owner || (node.parent?.text.startsWith('super()') && inherits(node, member)))
  return [...viaClass, ...direct].flatMap((reference) => {
    const callee = expressionOf(reference.node)
    return callee.parent?.type === 'call' && isField(callee, 'function')
      ? { ...reference, node: callee.parent }
      : []
  })
}
