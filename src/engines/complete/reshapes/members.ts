import { boundNames, closest, field, partsOf } from '../../../python/syntax/nodes.js'
import { classOf, nameOf } from '../../../python/syntax/signatures.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import { codeOf, similarity } from '../../../python/syntax/tree-diff.js'
import type { Change } from '../change.js'

const LEAST_SIMILARITY = 0.6

/** Something that a module or a class defines. */
export interface Member {
  file: string
  /** The class's name. Empty at the top of a module. */
  owner: string
  name: string
  /** The name that missed places still use, if the change has renamed it. */
  formerName?: string
  /** A function, a class or an assignment. */
  node: SyntaxNode
}

/** A member before and after the change. `now` is absent if the change has deleted it. */
export interface Reshape {
  old: Member
  now?: Member
}

export function membersOf(file: string, root: SyntaxNode): Member[] {
  const all = root
    .descendantsOfType(['function_definition', 'class_definition', 'assignment'])
    .flatMap((node) => {
      const scope = closest(node, 'function_definition', 'class_definition')
      const isAssignment = node.type === 'assignment'
      if (scope?.type !== 'function_definition')
        return (isAssignment ? boundNames(field(node, 'left')) : [nameOf(node)]).map((name) => ({
          file,
          owner: nameOf(scope),
          name,
          node,
        }))
      const [owner, target] = [nameOf(classOf(scope)), field(node, 'left')]
      const isOfSelf = owner && field(target, 'object')?.text === 'self'
      return isOfSelf ? { file, owner, name: field(target, 'attribute')?.text ?? '', node } : []
    })
  const firstOf = (member: Member) =>
    all.find(({ owner, name }) => owner === member.owner && name === member.name)
  // Of several overloads, the last one is the real function.
  const isOverload = ({ node }: Member) =>
    partsOf(node.parent).some(({ text }) => /^@(\w+\.)?overload/.test(text))
  return all.filter(
    (member) => !isOverload(member) && (firstOf(member) === member || isOverload(firstOf(member) ?? member)),
  )
}

/** Pairs each member of the old source with what has become of it, unless it is as it was. */
export function reshapesIn({ changed }: Change): Reshape[] {
  const source = changed.filter(({ isTest }) => !isTest)
  const [before, after] = (['old', 'now'] as const).map((side) =>
    source.flatMap((file) => membersOf(file.path, file[side])),
  ) as [Member[], Member[]]
  const keyOf = ({ file, owner, name }: Member) => `${file} ${owner} ${name}`
  const [had, has] = [before, after].map((members) => new Map(members.map((each) => [keyOf(each), each])))
  const added = new Set(after.filter((member) => !had?.has(keyOf(member))))
  const newOwners = new Map<string, string>()

  return before.flatMap((old): Reshape[] => {
    const kept = has?.get(keyOf(old))
    if (kept)
      return codeOf(kept.node.parent ?? kept.node) === codeOf(old.node.parent ?? old.node)
        ? []
        : [{ old, now: kept }]
    const owner = newOwners.get(old.owner) ?? old.owner
    const kin = [...added].filter((each) => each.owner === owner)
    const likeness = ({ node }: Member) => {
      const isInPlace = source.some(({ matches }) => matches.get(old.node) === node)
      return node.type === old.node.type ? likenessOf(old.node, node) + (isInPlace ? 0.3 : 0) : 0
    }
    const [best] = kin.toSorted((a, b) => likeness(b) - likeness(a))
    const now =
      kin.find(({ name }) => name === old.name) ??
      (best && likeness(best) >= LEAST_SIMILARITY ? best : undefined)
    if (now) added.delete(now)
    if (now && old.node.type === 'class_definition') newOwners.set(old.name, now.name)
    return [{ old, now: now && now.name !== old.name ? { ...now, formerName: old.name } : now }]
  })
}

function likenessOf(old: SyntaxNode, now: SyntaxNode): number {
  const [a, b] = [old, now].map(
    (node) => field(node, 'body') ?? field(node, 'right') ?? field(node, 'type') ?? node,
  ) as [SyntaxNode, SyntaxNode]
  return codeOf(a) === codeOf(b) ? 1 : similarity(a, b)
}
