import { applySpans } from '../../core/patches/spans.js'
import { isField } from '../../python/syntax/nodes.js'
import { isLabel } from '../../python/syntax/scopes.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import { codeOf, codePartsOf, signsOf } from '../../python/syntax/tree-diff.js'

const EXPRESSION =
  /^(identifier|attribute|call|subscript|string|integer|float|list|tuple|dictionary|\w+_operator|\w+_comprehension|generator_expression|conditional_expression|parenthesized_expression|lambda|true|false|none)$/

/** An edit as a rule: code of the form `old` becomes `now`. The holes stand for any expression. */
export class Pattern {
  private constructor(
    readonly old: SyntaxNode,
    readonly now: SyntaxNode,
    private readonly holes: Set<string>,
    /** The whole text of the file that `now` is in. */
    private readonly text: string,
  ) {}

  static withHoles(old: SyntaxNode, now: SyntaxNode, text: string, holes: Iterable<string> = []): Pattern {
    return new Pattern(old, now, new Set(holes), text)
  }

  /** Makes a hole of each expression that the edit carries over. Undefined if nothing specific is left. */
  static general(old: SyntaxNode, now: SyntaxNode, text: string): Pattern | undefined {
    const kept = new Set(expressionsIn(now, () => false).map(codeOf))
    const isKept = (node: SyntaxNode) => kept.has(codeOf(node))
    const holes = expressionsIn(old, isKept).filter((node) => node !== old && isKept(node))
    const pattern = new Pattern(old, now, new Set(holes.map(codeOf)), text)
    return holes.length > 0 && pattern.words.length > 0 ? pattern : undefined
  }

  /** The names and literals that every match has. */
  get words(): string[] {
    const wordsIn = (node: SyntaxNode): string[] => {
      if (this.isHole(node)) return []
      const parts = codePartsOf(node)
      return parts.length > 0 ? parts.flatMap(wordsIn) : (node.text.match(/\w+/g) ?? []).slice(-1)
    }
    return wordsIn(this.old)
  }

  /** The node's new text, if it matches. */
  rewrite(node: SyntaxNode, indent: string): string | undefined {
    const bound = new Map<string, SyntaxNode>()
    if (!this.matches(this.old, node, bound)) return undefined
    const { now, text } = this
    const spans = expressionsIn(now, (each) => bound.has(codeOf(each))).flatMap((each) => {
      const value = bound.get(codeOf(each))
      const needsBrackets =
        value &&
        /_operator$|^(conditional|lambda)/.test(value.type) &&
        value.type !== each.type &&
        !/^(argument_list|keyword_argument)$/.test(each.parent?.type ?? '')
      const [start, end] = [each.startIndex - now.startIndex, each.endIndex - now.startIndex]
      return value ? { start, end, text: needsBrackets ? `(${value.text})` : value.text } : []
    })
    return reindented(applySpans(now.text, spans), indentAt(text, now.startIndex), indent)
  }

  /** Whether the node already has the new form. */
  isResult(node: SyntaxNode | null): boolean {
    return !!node && this.matches(this.now, node, new Map())
  }

  private isHole(node: SyntaxNode): boolean {
    return mayBeHole(node) && this.holes.has(codeOf(node))
  }

  private matches(wanted: SyntaxNode, node: SyntaxNode, bound: Map<string, SyntaxNode>): boolean {
    if (this.isHole(wanted)) {
      const earlier = bound.get(codeOf(wanted)) ?? node
      bound.set(codeOf(wanted), earlier)
      return EXPRESSION.test(node.type) && codeOf(earlier) === codeOf(node)
    }
    const [these, those] = [codePartsOf(wanted), codePartsOf(node)]
    if (wanted.type !== node.type || these.length !== those.length) return false
    if (these.length === 0) return codeOf(wanted) === codeOf(node)
    return (
      signsOf(wanted) === signsOf(node) &&
      these.every((part, at) => this.matches(part, those[at] as SyntaxNode, bound))
    )
  }
}

/** What is called, and an attribute's or a keyword's name, say what the code does, and so stay as they are. */
const mayBeHole = (node: SyntaxNode) =>
  EXPRESSION.test(node.type) && !isField(node, 'function') && !(node.type === 'identifier' && isLabel(node))

/** Outermost first. It does not look inside those for which `stops` holds. */
function expressionsIn(node: SyntaxNode, stops: (node: SyntaxNode) => boolean): SyntaxNode[] {
  const own = mayBeHole(node) ? [node] : []
  const inner = node.type === 'string' ? node.descendantsOfType('interpolation') : codePartsOf(node)
  return own.length > 0 && stops(node)
    ? own
    : [...own, ...inner.flatMap((part) => expressionsIn(part, stops))]
}

export const indentAt = (text: string, offset: number) =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset))?.[0] ?? ''

export const reindented = (text: string, from: string, to: string) => text.replaceAll(`\n${from}`, `\n${to}`)
