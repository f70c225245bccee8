import type { Profile, Shape } from '../../../src/core/experiments.js'
import { applySpans } from '../../../src/core/patches/spans.js'
import { cluesOf } from '../../../src/engines/search/context/clues.js'
import { ScopeBuilder } from '../../../src/engines/search/context/scope.js'
import { ownNodes } from '../../../src/engines/search/context/sites.js'
import { Types } from '../../../src/engines/search/context/types.js'
import type { Template } from '../../../src/engines/search/template.js'
import { outlineOf } from '../../../src/python/syntax/outline.js'
import { loadParser } from '../../../src/python/syntax/parser.js'
import type { SyntaxNode } from '../../../src/python/syntax/syntax-node.js'
import { importsOf } from '../../../src/source/imports.js'
import { dedent } from '../../support/files.js'

const parse = await loadParser()

const MARK = '  # here'

export interface Given {
  /** What the failing test said. */
  said?: string
  /** The same, where the marked statement raised it. */
  raised?: string
  testCode?: string
  /** The tests' strings that the statement had in scope. */
  texts?: string[]
  /** The run-time shape of some names, or the built-in type that stands for it. */
  types?: Record<string, string | Shape>
}

/** The files that a template makes by editing the statement marked "# here", or else the first, likeliest first. */
export function filesOf(template: Template, source: string, given: Given = {}): string[] {
  const { said, raised = '', testCode } = given
  const marked = dedent(source)
  const text = marked.replace(MARK, '')
  const lineStart = marked.lastIndexOf('\n', marked.indexOf(MARK)) + 1
  return parse(text, (root) => {
    const statement = statementAt(root, lineStart + text.slice(lineStart).search(/\S/))
    const scope = new ScopeBuilder(root, outlineOf(root), (name) => importsOf(name, 'a.py')).at(statement)
    const clues = cluesOf([{ message: said ?? raised }], testCode)
    const site = { statement, scope, text, clues, raised, isInner: false, types: typesOf(given) }
    return [...ownNodes(statement)]
      .flatMap((node) => [...template({ ...site, node })])
      .sort((a, b) => b.prior - a.prior)
      .map((edit) => applySpans(text, [edit, ...(edit.also ?? [])]))
  })
}

/** The same, cut down to what stands in the place of the marked line. */
export function variantsOf(template: Template, source: string, given: Given = {}): string[] {
  const marked = dedent(source)
  const text = marked.replace(MARK, '')
  const lineStart = marked.lastIndexOf('\n', marked.indexOf(MARK)) + 1
  const start = lineStart + text.slice(lineStart).search(/\S/)
  const following = text.slice(start).replace(/^.*/, '').length
  return filesOf(template, source, given).map((file) => file.slice(start, file.length - following))
}

function typesOf({ types = {}, texts = [] }: Given): Types {
  const profile: Profile = { names: { 'a.py:1': {} }, shapes: {}, texts: { 'a.py:1': texts } }
  for (const [name, type] of Object.entries(types)) {
    profile.shapes[name] = typeof type === 'string' ? { name: type, base: type } : type
    Object.assign(profile.names['a.py:1'] ?? {}, { [name]: [name] })
  }
  return new Types(profile, 'a.py', [1, 1])
}

function statementAt(root: SyntaxNode, start: number): SyntaxNode {
  let node = root.descendantForIndex(start, start + 1) ?? root
  while (node.parent && !/^(block|module)$/.test(node.parent.type)) node = node.parent
  return node
}
