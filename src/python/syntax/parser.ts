import type * as TreeSitter from 'web-tree-sitter'
import { loadVendored, vendoredPath } from '../../core/system/assets.js'
import { DetachedNode } from './detached-tree.js'
import type { SyntaxNode } from './syntax-node.js'

/**
 * Parses Python and passes the tree to `read`. The tree lives in wasm memory and is freed afterwards, so
 * `read` must return plain data. The grammar accepts much that Python rejects, so it cannot check validity.
 */
export type Parse = <T>(text: string, read: (root: TreeSitter.Node) => T) => T

/** A tree that is slower to build but much faster to walk, and that may be kept. */
export const parseDetached = (parse: Parse, text: string): SyntaxNode =>
  parse(text, ({ tree }) => DetachedNode.copy(tree, text))

let loading: Promise<Parse> | undefined

export function loadParser(): Promise<Parse> {
  loading ??= createParser()
  return loading
}

async function createParser(): Promise<Parse> {
  const { Parser, Language } = loadVendored<typeof TreeSitter>('web-tree-sitter.cjs')
  await Parser.init({ locateFile: () => vendoredPath('web-tree-sitter.wasm') })
  const parser = new Parser()
  parser.setLanguage(await Language.load(vendoredPath('tree-sitter-python.wasm')))
  return (text, read) => {
    const tree = parser.parse(text)
    if (!tree) throw new Error('tree-sitter returned no tree')
    try {
      return read(tree.rootNode)
    } finally {
      tree.delete()
    }
  }
}
