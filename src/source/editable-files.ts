import { getOrAdd, groupBy } from '../core/collections.js'
import { applySpans, type FileSpanEdit } from '../core/patches/spans.js'
import { decodeSource, type SourceText } from '../core/text/text.js'
import type { Patch } from '../core/types.js'
import { type Parse, parseDetached } from '../python/syntax/parser.js'
import type { SyntaxNode } from '../python/syntax/syntax-node.js'
import type { SourceIndex } from './source-index.js'

/** The files that an engine edits, each decoded and parsed once. */
export class EditableFiles {
  private readonly sources = new Map<string, SourceText>()
  private readonly roots = new Map<string, SyntaxNode>()

  constructor(
    readonly index: SourceIndex,
    readonly parse: Parse,
  ) {}

  text(file: string): string {
    return this.source(file).text
  }

  root(file: string): SyntaxNode {
    return getOrAdd(this.roots, file, () => parseDetached(this.parse, this.text(file)))
  }

  parseExpression(text: string): SyntaxNode {
    const root = parseDetached(this.parse, text)
    return root.firstChild?.firstChild ?? root
  }

  patchOf(changes: readonly FileSpanEdit[]): Patch {
    return [...groupBy(changes, ({ file }) => file)].map(([path, spans]) => {
      const { text, encode } = this.source(path)
      return { path, before: this.index.bytes(path), after: encode(applySpans(text, spans)) }
    })
  }

  private source(file: string): SourceText {
    return getOrAdd(this.sources, file, () => decodeSource(this.index.bytes(file) ?? Buffer.alloc(0)))
  }
}
