import { expect, it } from 'vitest'
import { definitionAt, outlineOf } from '../../src/python/syntax/outline.js'
import { loadParser } from '../../src/python/syntax/parser.js'
import { statementsOf } from '../../src/python/syntax/statements.js'
import { dedent } from '../support/files.js'

const parse = await loadParser()

const SOURCE = dedent(`
  import os.path, numpy as np
  from ..util import (a,
      b as c)
  from . import *
  LIMIT: int = 3
  x, (y, *z) = w = "😀", (1, 2)

  @register("cart")
  class Cart(Base, metaclass=Meta):
      rate = 2

      @functools.cache
      @staticmethod
      async def total(items, /, tax: int = 0, *rest, key: str, **more):
          # why
          local = len(items)

          def inner():
              import json
              return self.add(len(x)).strip()
          return inner
          # trailing

  if np:
      def größe(): return 1
`)
const outline = parse(SOURCE, outlineOf)

it('finds nested, async and decorated definitions', () => {
  expect(outline.definitions).toEqual([
    {
      kind: 'class',
      name: 'Cart',
      line: 8,
      bodyLine: 10,
      endLine: 21,
      decorators: ['register'],
      bases: ['Base'],
    },
    {
      kind: 'method',
      name: 'Cart.total',
      line: 12,
      bodyLine: 16,
      endLine: 21,
      async: true,
      decorators: ['functools.cache', 'staticmethod'],
      parameters: ['items', 'tax', 'rest', 'key', 'more'],
    },
    { kind: 'function', name: 'Cart.total.inner', line: 18, bodyLine: 19, endLine: 20, parameters: [] },
    { kind: 'function', name: 'größe', line: 25, bodyLine: 25, endLine: 25, parameters: [] },
  ])
})

it("finds the module's and the classes' names, but no local", () => {
  expect(outline.bindings.map(({ name }) => name)).toEqual(['LIMIT', 'x', 'y', 'z', 'w', 'Cart.rate'])
})

it('finds imports of every form', () => {
  expect(outline.imports).toEqual([
    { module: 'os.path', as: 'os', line: 1 },
    { module: 'numpy', as: 'np', line: 1 },
    { module: '..util', name: 'a', as: 'a', line: 2 },
    { module: '..util', name: 'b', as: 'c', line: 3 },
    { module: '.', name: '*', as: '*', line: 4 },
    { module: 'json', as: 'json', line: 19 },
  ])
})

it('finds call sites', () => {
  expect(Object.fromEntries(outline.calls)).toEqual({
    register: [8],
    len: [16, 20],
    'self.add': [20],
    '.strip': [20],
  })
})

it('gives a line to the innermost body, and a header to the scope around it', () => {
  const names = [5, 9, 14, 18, 20, 22].map((line) => definitionAt(outline, line)?.name)
  expect(names).toEqual([undefined, undefined, 'Cart', 'Cart.total', 'Cart.total.inner', undefined])
})

it('finds what it can in a file that does not parse', () => {
  const { definitions } = parse('def good():\n    pass\n\ndef bad(:\n', outlineOf)
  expect(definitions[0]?.name).toBe('good')
})

it('lists the statements that a tracer can see, and of compound ones only the header', () => {
  const source = dedent(`
    def f(a,
          b):
        """Doc."""
        global g
        n: int
        try:
            g = (1,
                 2)
        except OSError:
            pass
        else:
            ...
        match a:
            case 1:
                return b
  `)
  const spans = parse(source, statementsOf).map(({ line, endLine }) => `${line}-${endLine}`)
  expect(spans).toEqual(['1-2', '7-8', '9-9', '13-13', '14-14', '15-15'])
})
