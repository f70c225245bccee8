import { getOrAdd, groupBy } from '../../../core/collections.js'
import { decodeSource, type SourceText } from '../../../core/text/text.js'
import type { Patch } from '../../../core/types.js'
import { type Parse, parseDetached } from '../../../python/syntax/parser.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import type { SourceIndex } from '../../../source/source-index.js'
import { applySpans } from '../edit.js'
import type { FileSpanEdit } from '../proposal.js'
import { importsOf } from './imports.js'
import { ScopeBuilder } from './scope.js'

/** The files that a search edits, each decoded and parsed once. */
export class Files {
  private readonly sources = new Map<string, SourceText>()
  private readonly parsed = new Map<string, { root: SyntaxNode; scopes: ScopeBuilder }>()

  constructor(
    readonly index: SourceIndex,
    private readonly parse: Parse,
  ) {}

  text(file: string): string {
    return this.source(file).text
  }

  syntax(file: string): { root: SyntaxNode; scopes: ScopeBuilder } {
    return getOrAdd(this.parsed, file, () => {
      const root = parseDetached(this.parse, this.text(file))
      return {
        root,
        scopes: new ScopeBuilder(root, this.index.outline(file), (name) => importsOf(name, file, this.index)),
      }
    })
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
