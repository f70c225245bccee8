import { expect, it } from 'vitest'
import { protectionOf } from '../../src/verify/paths.js'
import { checkSize } from '../../src/verify/size.js'

const protection = protectionOf({
  isTestCode: (path) => path.startsWith('api/tests/'),
  project: 'api',
  settings: { protectedFiles: ['src/auth/', '*_pb2.py'] },
})

it.each([
  ['api/src/shop/cart.py', undefined],
  ['api/src/shop/settings.py', undefined],
  ['api/tests/helper.py', 'test code or test data'],
  ['api/src/__snapshots__/cart.json', 'test data'],
  ['.github/workflows/ci.yml', 'a workflow or CI file'],
  ['api/PyProject.toml', 'configuration'],
  ['api/src/sitecustomize.py', 'configuration'],
  ['api/src/auth/deep/login.py', 'listed in protected-files'],
  ['api/src/shop/cart_pb2.py', 'listed in protected-files'],
])('%s is protected as: %s', (path, reason) => {
  expect(protection(path)).toBe(reason)
})

it('allows a patch of the limit, but no larger and no empty one', () => {
  const to = (text: string) => [{ path: 'a.py', before: Buffer.from('a\n'), after: Buffer.from(text) }]
  expect(['a\n', 'b\n', 'b\nc\n'].map((text) => checkSize(to(text), 2).passed)).toEqual([false, true, false])
})
