import { beforeAll, expect, test } from 'vitest'
import { cluesIn } from '../../../src/engines/agent/issue-clues.js'
import { searchTools } from '../../../src/engines/agent/tools/read/index.js'
import { PathMapper } from '../../../src/evidence/path-mapper.js'
import type { CodeSearch } from '../../../src/source/code-search.js'
import { contextOf } from './context.js'

let search: CodeSearch

beforeAll(async () => {
  const tracked = {
    'shop/base.py': `
      class Priced:
          def total(self):
              return sum(self.lines)
      `,
    'shop/cart.py': `
      from shop.base import Priced as Base


      class Cart(Base):
          """Holds what a customer picks."""

          @property
          def size(self):
              return len(self.lines)

          async def add(self, article, quantity=1):
              self.lines.append(article * quantity)


      def checkout(cart):
          return cart.total()
      `,
    'shop/long.py': `def long():\n${'    step()\n'.repeat(200)}`,
    'data/prices.csv': 'pen,200\nlamp,6000\n',
    'data/page.html': `${'<hr>'.repeat(2000)}<b>one</b>${'<hr>'.repeat(2000)}<b>two</b>`,
    'data/logo.png': Buffer.from([0x89, 0, 1]),
  }
  search = (
    await contextOf(tracked, {
      '.env': 'PASSWORD=hunter2\n',
      'notes.py': 'def private():\n    return "hunter2"\n',
    })
  ).search
})

const use = async (name: string, args: unknown) =>
  String(
    await searchTools({ search })
      .find(({ spec }) => spec.name === name)
      ?.call(typeof args === 'string' ? args : JSON.stringify(args)),
  )

test('a class is shown by its signature, docstring and methods, not its body', async () => {
  expect(await use('find_definition', { name: 'Cart' })).toBe(
    [
      '<data of="code">',
      'Cart in shop/cart.py:4',
      '4| class Cart(Base):',
      '5|     """Holds what a customer picks."""',
      '7|     @property def size(self)',
      '11|     async def add(self, article, quantity)',
      '</data>',
    ].join('\n'),
  )
})

test.each([
  ['find_definition', { name: 'Priced', file: 'base.py' }, 'Priced in shop/base.py:1'],
  [
    'find_definition',
    { name: 'Priced', file: 'cart.py' },
    'There is no function or class Priced in shop/cart.py.',
  ],
  ['find_definition', { name: 'Carts' }, 'Did you mean: Cart?'],
  [
    'find_definition',
    { name: 'size' },
    '7|     @property\n8|     def size(self):\n9|         return len(self.lines)',
  ],
  ['find_definition', { name: 'shop.cart.Cart.add' }, 'Cart.add in shop/cart.py:11'],
  ['find_definition', { name: 'long' }, '[cut: it ends on line 201; show_lines has the rest]'],
  ['find_definition', { name: 'total', class: 'Cart' }, 'Priced.total in shop/base.py:2'],
  ['find_definition', { name: 'totl', class: 'Cart' }, 'Did you mean: total?'],
  ['find_definition', { name: 'checkout', file: 'shop/kart.py' }, 'Did you mean: shop/cart.py'],
  [
    'search_code',
    { pattern: 'sum\\(s\\w+' },
    'shop/base.py (Priced.total)\n3|         return sum(self.lines)',
  ],
  ['search_code', { pattern: 'step' }, '[cut: 160 more; narrow the search]'],
  ['search_code', { pattern: '(?i)LAMP', glob: '*.csv' }, '2| lamp,6000'],
  ['search_code', { pattern: 'lamp', glob: 'shop' }, 'No line in shop matches.'],
  ['search_code', { pattern: 'sum(' }, 'Escape brackets'],
  ['search_code', { pattern: '(.*)*x$', glob: '*.html' }, 'took too long'],
  ['list_files', { glob: 'shop/*.py' }, 'shop/base.py\nshop/cart.py\nshop/long.py\n<'],
  ['show_lines', { file: 'shop/base.py', from: '2', to: 99 }, 'of 3 lines\n2|     def total(self):\n3|'],
  ['show_lines', { file: 'shop/base.py', from: 99, to: null }, '3|         return sum'],
  ['show_lines', { file: 'data/logo.png' }, 'is binary'],
  ['read_data', { file: 'page.html' }, 'characters 0 to 3000 of 16020\n<hr>'],
  ['read_data', { file: 'page.html', find: '<b>' }, '7000 to 10000 of 16020; the text is also at 16010'],
  ['read_data', { file: 'page.html', offset: 16010 }, '\n<b>two</b>\n'],
  ['read_data', { file: 'page.html', offset: 20000 }, 'has only 16,020 characters'],
  ['read_data', { file: 'page.html', find: 'one', offset: 9000 }, 'not in data/page.html after that offset'],
  ['read_data', { file: 'logo.png' }, 'is binary'],
  ['find_callers', { name: 'Priced.total' }, 'shop/cart.py (checkout)\n16|     return cart.total()'],
  ['find_callers', { name: 'total', file: 'base.py' }, 'Nothing in shop/base.py calls total'],
  ['find_definition', '{"name": ', 'not a JSON object'],
  ['find_definition', { method: 'size' }, 'at name'],
])('%s %j', async (name, args, expected) => {
  expect(await use(name, args)).toContain(expected)
})

test('nothing but tracked files can be read', async () => {
  for (const file of ['.env', 'notes.py', '.git/config', '../elsewhere.py', 'shop/../.env']) {
    for (const tool of ['show_lines', 'read_data'])
      expect(await use(tool, { file, line: 1 })).toContain('tracks no file')
  }
  expect(await use('search_code', { pattern: 'hunter2' })).toContain('No line')
  expect(await use('list_files', {})).not.toMatch(/\.env|notes/)
  expect(await use('find_definition', { name: 'private' })).toContain('There is no')
})

test("an issue's tracebacks, names and paths are resolved against the index", () => {
  const text = [
    'When I add things and call `checkout()` on my Cart, the size is wrong. See long.py.',
    '  File "/home/me/.venv/lib/python3.12/site-packages/shop/base.py", line 3, in total',
  ].join('\n')
  const clues = cluesIn(text, search, new PathMapper('/nowhere', '', search.index.files))
  expect(clues.definitions.map(({ definition }) => definition.name)).toEqual([
    'Priced.total',
    'checkout',
    'Cart',
  ])
  expect(clues.files).toEqual(['shop/long.py', 'shop/base.py'])
})
