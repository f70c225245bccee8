import { diffArrays } from 'diff'
import { isDocstring, partsOf } from './nodes.js'
import type { SyntaxNode } from './syntax-node.js'

/** One smallest difference between two syntax trees. */
export type TreeEdit =
  | { kind: 'replace'; old: SyntaxNode; now: SyntaxNode }
  | { kind: 'insert'; now: SyntaxNode }
  | { kind: 'delete'; old: SyntaxNode }

export interface TreeDiff {
  edits: TreeEdit[]
  /** For each old node that holds an edit, its new form. */
  matches: Map<SyntaxNode, SyntaxNode>
}

/** The least share of tokens that two siblings must have in common to count as one that was edited. */
const LEAST_SIMILARITY = 0.4

const knownTokens = new WeakMap<SyntaxNode, string[]>()

/** The tokens of a detached node, without comments, docstrings, commas and the style of quotes. */
export function tokensIn(node: SyntaxNode): string[] {
  let tokens = knownTokens.get(node)
  if (tokens) return tokens
  if (/^(comment|line_continuation|,)$/.test(node.type) || isDocstring(node)) tokens = []
  else if (node.type === 'string') tokens = [node.text.replace(/^(\w*)'+|'+$/g, '$1"').replace(/"+/g, '"')]
  else tokens = node.children.length > 0 ? node.children.flatMap(tokensIn) : [node.text]
  // Indentation is no token, so the end of a block needs one.
  if (node.type === 'block') tokens = [...tokens, '\n']
  knownTokens.set(node, tokens)
  return tokens
}

/** Equal for nodes that differ only in layout. */
export const codeOf = (node: SyntaxNode) => tokensIn(node).join(' ')

/** From 0 to 1: the share of names and literals that the nodes have in common. */
export function similarity(one: SyntaxNode, other: SyntaxNode): number {
  const wordsIn = (node: SyntaxNode) => new Set(tokensIn(node).filter((token) => /\w/.test(token)))
  const [a, b] = [wordsIn(one), wordsIn(other)]
  return (2 * [...a].filter((word) => b.has(word)).length) / Math.max(1, a.size + b.size)
}

export const codePartsOf = (node: SyntaxNode | null | undefined) =>
  node?.type === 'string' ? [] : partsOf(node).filter((part) => !isDocstring(part))

/** The operators and keywords of a node itself. */
export const signsOf = (node: SyntaxNode) =>
  node.children
    .filter((child) => !node.namedChildren.includes(child) && !/^[,()]$/.test(child.type))
    .map(({ type }) => type)
    .join(' ')

/** Both trees must be detached, since their nodes serve as keys. */
export function diffTrees(oldRoot: SyntaxNode, newRoot: SyntaxNode): TreeDiff {
  const diff: TreeDiff = { edits: [], matches: new Map() }
  const compare = (old: SyntaxNode, now: SyntaxNode): void => {
    if (codeOf(old) === codeOf(now)) return
    diff.matches.set(old, now)
    const [before, after] = [codePartsOf(old), codePartsOf(now)]
    const hasSameSigns = signsOf(old) === signsOf(now) || /definition$|^(assignment|slice)$/.test(old.type)
    if (old.type === now.type && hasSameSigns && before.length + after.length > 0) align(before, after)
    else if (now.type === 'decorated_definition' || old.type === 'decorated_definition')
      align(
        old.type === 'decorated_definition' ? before : [old],
        now.type === 'decorated_definition' ? after : [now],
      )
    else diff.edits.push({ kind: 'replace', old, now })
  }
  const align = (before: SyntaxNode[], after: SyntaxNode[]) => {
    let [removed, added, oldAt, newAt] = [[] as SyntaxNode[], [] as SyntaxNode[], 0, 0]
    const flush = () => {
      pairUp(removed, added)
      ;[removed, added] = [[], []]
    }
    for (const part of diffArrays(before.map(codeOf), after.map(codeOf))) {
      if (part.removed) removed.push(...before.slice(oldAt, oldAt + part.count))
      else if (part.added) added.push(...after.slice(newAt, newAt + part.count))
      else flush()
      if (!part.added) oldAt += part.count
      if (!part.removed) newAt += part.count
    }
    flush()
  }
  const pairUp = (removed: SyntaxNode[], added: SyntaxNode[]) => {
    const isInStep = removed.length === added.length && !removed.some(({ type }) => /definition$/.test(type))
    let next = 0
    for (const old of removed) {
      const rest = added.slice(next)
      const scores = rest.map((now) => similarity(old, now) + (now.type === old.type ? 0.1 : 0))
      const best = isInStep ? 0 : scores.indexOf(Math.max(LEAST_SIMILARITY, ...scores))
      const match = rest[best]
      if (!match) {
        diff.edits.push({ kind: 'delete', old })
        continue
      }
      for (const now of rest.slice(0, best)) diff.edits.push({ kind: 'insert', now })
      compare(old, match)
      next += best + 1
    }
    for (const now of added.slice(next)) diff.edits.push({ kind: 'insert', now })
  }
  compare(oldRoot, newRoot)
  return diff
}
