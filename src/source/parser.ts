import type * as TreeSitter from 'web-tree-sitter'
import { loadVendored, vendoredPath } from '../core/assets.js'

export type SyntaxNode = TreeSitter.Node

/**
 * Parses Python and lends the tree to `read`. The tree lives in wasm memory and is freed afterwards, so
 * `read` must return plain data. The grammar forgives much that Python does not: it never decides validity.
 */
export type Parse = <T>(text: string, read: (root: SyntaxNode) => T) => T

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
