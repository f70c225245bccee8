import { getOrAdd } from '../../../core/collections.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import { EditableFiles } from '../../../source/editable-files.js'
import { importsOf } from '../../../source/imports.js'
import { ScopeBuilder } from './scope.js'

/** The files that a search edits, with the names that are in scope in them. */
export class Files extends EditableFiles {
  private readonly scopes = new Map<string, ScopeBuilder>()

  syntax(file: string): { root: SyntaxNode; scopes: ScopeBuilder } {
    const { index } = this
    const root = this.root(file)
    const build = () => new ScopeBuilder(root, index.outline(file), (name) => importsOf(name, file, index))
    return { root, scopes: getOrAdd(this.scopes, file, build) }
  }
}
