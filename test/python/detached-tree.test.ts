import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { loadParser, parseDetached } from '../../src/python/syntax/parser.js'
import type { SyntaxNode } from '../../src/python/syntax/syntax-node.js'
import { ROOT } from '../support/locations.js'

const FIELDS =
  'left right operator operators value name object attribute function arguments condition body subscript argument'.split(
    ' ',
  )

function* facts(node: SyntaxNode): Iterable<string> {
  const { type, text, startPosition, parent, nextSibling, nextNamedSibling, lastNamedChild } = node
  const related = [
    parent,
    nextSibling,
    nextNamedSibling,
    lastNamedChild,
    ...FIELDS.map((name) => node.childForFieldName(name)),
  ]
  const calls = node.descendantsOfType(['call', 'identifier']).map(({ startIndex }) => startIndex)
  yield JSON.stringify([
    type,
    text,
    startPosition,
    related.map((other) => other && [other.type, other.startIndex]),
    calls,
  ])
  for (const child of node.children) yield* facts(child)
}

it("answers as tree-sitter's own nodes do", async () => {
  const parse = await loadParser()
  const text = `x = "😀é" if a not in b else f"{c!r}"\r\n${readFileSync(join(ROOT, 'src/runner/python/probe/regreen_probe/experiments/perturb.py'))}`
  expect([...facts(parseDetached(parse, text))]).toEqual(parse(text, (root) => [...facts(root)]))
})
