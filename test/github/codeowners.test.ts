import { expect, it } from 'vitest'
import { ownersOf } from '../../src/github/pulls/codeowners.js'

const CODEOWNERS = [
  '# Everything else',
  '*          @all',
  '*.py       @python @org/team mail@example.invalid # a remark',
  '/docs/*    @docs',
  'vendor/',
  '/my\\ app/ @spaced',
  '!src/a.py  @negated',
  'src/[a].py @bracketed',
  'src/a.py   nobody',
].join('\r\n')

it.each([
  ['README.md', ['all']],
  ['src/a.py', ['python', 'org/team']],
  ['src/A.PY', ['all']],
  ['docs/index.md', ['docs']],
  ['docs/deep/index.md', ['all']],
  ['lib/vendor/x.py', []],
  ['my app/x.py', ['spaced']],
])('gives %s to %j', (path, owners) => {
  expect(ownersOf(CODEOWNERS, path)).toEqual(owners)
})
