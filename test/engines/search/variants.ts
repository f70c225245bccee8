import { Scopes } from '../../../src/engines/search/scope.js'
import { applyEdit, type Template } from '../../../src/engines/search/template.js'
import { outlineOf } from '../../../src/source/outline.js'
import { loadParser, type SyntaxNode } from '../../../src/source/parser.js'
import { partsOf } from '../../../src/source/syntax.js'
import { dedent } from '../../support/files.js'

const parse = await loadParser()

const MARK = '  # here'

/** What a template makes of the statement that is marked "# here", or else of the first, likeliest first. */
export function variantsOf(template: Template, source: string, messages = ''): string[] {
  const marked = dedent(source)
  const text = marked.replace(MARK, '')
  const lineStart = marked.lastIndexOf('\n', marked.indexOf(MARK)) + 1
  const start = lineStart + text.slice(lineStart).search(/\S/)
  const following = text.slice(start).replace(/^.*/, '').length
  return parse(text, (root) => {
    const statement = statementAt(root, start)
    const scope = new Scopes(root, outlineOf(root)).at(statement)
    return nodesOf(statement)
      .flatMap((node) => [...template({ node, statement, scope, text, messages })])
      .sort((a, b) => b.prior - a.prior)
      .map((edit) => applyEdit(text, edit))
      .map((variant) => variant.slice(start, variant.length - following))
  })
}

function statementAt(root: SyntaxNode, start: number): SyntaxNode {
  let node = root.descendantForIndex(start, start + 1) ?? root
  while (node.parent && !/^(block|module)$/.test(node.parent.type)) node = node.parent
  return node
}

function nodesOf(node: SyntaxNode): SyntaxNode[] {
  return node.type === 'block' ? [] : [node, ...partsOf(node).flatMap(nodesOf)]
}
