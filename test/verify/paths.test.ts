import { expect, it } from 'vitest'
import { fileRoles } from '../../src/python/file-roles.js'
import { loadParser } from '../../src/python/syntax/parser.js'
import { editsMoreThanExamples, protectionOf } from '../../src/verify/checks/paths.js'
import { checkSize } from '../../src/verify/checks/size.js'

const roleOf = fileRoles({ paths: [] })
const protection = protectionOf('source', {
  roleOf,
  project: 'api',
  settings: { protectedFiles: ['src/auth/', '*_pb2.py'] },
})

it.each([
  ['api/src/shop/cart.py', undefined],
  ['api/src/shop/settings.py', undefined],
  ['api/tests/helper.py', 'test code or test data'],
  ['api/src/__snapshots__/cart.json', 'test data'],
  ['.github/workflows/ci.yml', 'a workflow or CI file'],
  ['api/dev-requirements.txt', 'configuration'],
  ['api/README.md', undefined],
  ['api/PyProject.toml', 'configuration'],
  ['api/src/sitecustomize.py', 'configuration'],
  ['api/src/auth/deep/login.py', 'listed in protected-files'],
  ['api/src/shop/cart_pb2.py', 'listed in protected-files'],
])('%s is protected as: %s', (path, reason) => {
  expect(protection(path)).toBe(reason)
})

it.each<[string[], string[], string[]]>([
  [['vendor/'], ['api/vendor/a.py', 'api/src/vendor/deep/a.py'], ['api/vendors/a.py']],
  [
    ['/vendor', './gen/'],
    ['api/vendor/a.py', 'vendor/a.py', 'api/gen/a.py'],
    ['api/src/vendor/a.py', 'api/src/gen/a.py'],
  ],
  [['!keep.py'], [], ['api/keep.py', 'api/other.py']],
  [['vendor/', '!keep.py'], ['api/vendor/a.py'], ['api/vendor/keep.py', 'api/other.py']],
  [['!keep.py', 'vendor/'], ['api/vendor/keep.py'], ['api/keep.py']],
  [['src/', '*_pb2.py', '!src/app/'], ['api/src/a.py', 'api/src/app/a_pb2.py'], ['api/src/app/a.py']],
  [['src\\gen\\*.{py,json}'], ['api/src/gen/A.PY', 'api/src/gen/a.json'], ['api/src/gen/a.txt']],
  [['src/**/gen/**', 'api/lib/*.py'], ['api/src/gen/a/b.py', 'api/lib/a.py'], ['api/gen/a.py']],
  [['.', '!src/'], ['api/a.py'], ['api/src/a.py']],
  [['!setup.py'], ['api/setup.py'], []],
])('%j protects %j, and not %j', (protectedFiles, closed, open) => {
  const reasonFor = protectionOf('source', { roleOf, project: 'api', settings: { protectedFiles } })
  expect([...closed, ...open].filter(reasonFor)).toEqual(closed)
})

it('lets an update of the tests edit only what the tests own', () => {
  const reasonFor = protectionOf('tests', {
    roleOf,
    project: '',
    settings: { protectedFiles: ['tests/old/'] },
  })
  const own = ['tests/test_a.py', 'tests/data.json', 'src/__snapshots__/a.ambr']
  const others = ['setup.cfg', 'tests/requirements.txt', 'tests/old/test_b.py']
  expect([...own, ...others].filter(reasonFor)).toEqual(others)
})

it('lets an update of the tests edit the doctests of the source, and none of its code', async () => {
  const parse = await loadParser()
  const source = (shown: number, returned: number) =>
    Buffer.from(`def f():\n    """\n    >>> f()\n    ${shown}\n    """\n    return ${returned}\n`)
  const rules = { roleOf, project: '', settings: { protectedFiles: [] } }
  const objectionTo = (after: Buffer) =>
    editsMoreThanExamples([{ path: 'src/a.py', before: source(1, 2), after }], 'tests', rules, parse)
  expect(objectionTo(source(2, 2))).toBeUndefined()
  expect(objectionTo(source(1, 1))).toContain('only the doctest examples')
})

it('allows a patch of the limit, but no larger and no empty one', () => {
  const to = (text: string) => [{ path: 'a.py', before: Buffer.from('a\n'), after: Buffer.from(text) }]
  expect(['a\n', 'b\n', 'b\nc\n'].map((text) => checkSize(to(text), 2).passed)).toEqual([false, true, false])
})
