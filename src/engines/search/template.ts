import { distance } from 'fastest-levenshtein'
import { importSpan } from '../../python/syntax/layout.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import type { Clues } from './context/clues.js'
import type { Scope } from './context/scope.js'
import type { Types } from './context/types.js'
import type { Edit } from './edit.js'

export interface Site {
  node: SyntaxNode
  /** The statement that the node is part of. */
  statement: SyntaxNode
  scope: Scope
  types: Types
  /** The whole file. */
  text: string
  clues: Clues
  /** The messages of the exceptions whose innermost frame in the project is this statement. */
  raised: string
  /** Whether the function that raised was called by other project code, and not by a test. */
  isInner: boolean
}

/** Proposes edits for a node, or none if the node is not of its kind. */
export type Template = (site: Site) => Iterable<Edit>

/** A template that looks at whole statements. */
export function ofStatements(template: Template): Template {
  return (site) => (site.node.id === site.statement.id ? template(site) : [])
}

/** The edit, with an import if the name is not at hand. */
export function importing(name: string, line: string, edit: Edit, { node, scope, text }: Site): Edit {
  const imported = scope.has(name, node) ? undefined : importSpan(line, node, text)
  return imported ? { ...edit, also: [imported] } : edit
}

/** From 0 to 1. */
export function similarity(a: string, b: string): number {
  return 1 - distance(a, b) / Math.max(a.length, b.length, 1)
}

/** The `most` likeliest alternatives. A duplicate keeps its highest prior. */
export function likeliest(priors: Iterable<readonly [string, number]>, most: number): [string, number][] {
  const best = new Map<string, number>()
  for (const [text, prior] of priors) {
    if (prior > (best.get(text) ?? 0)) best.set(text, prior)
  }
  return [...best].sort((a, b) => b[1] - a[1]).slice(0, most)
}
