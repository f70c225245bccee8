import { expect, it } from 'vitest'
import { PathMapper } from '../../src/evidence/path-mapper.js'

const FILES = [
  'api/src/shop/__init__.py',
  'api/src/shop/cart.py',
  'api/src/shop/json/__init__.py',
  'api/src/shop/json/decoder.py',
  'api/util.py',
  'common/money.py',
  'web/util.py',
]

it.each([
  ['in this checkout', '/repo/api/src/shop/cart.py', 'api/src/shop/cart.py'],
  ['from the project', 'src/shop/cart.py', 'api/src/shop/cart.py'],
  ['from the root', './web/util.py', 'web/util.py'],
  ['up from the project', '../common/money.py', 'common/money.py'],
  ['that the project and another both have', 'util.py', 'api/util.py'],
  ['from another runner', '/builds/group/r/web/util.py', 'web/util.py'],
  ['from Windows', 'D:\\a\\r\\r\\api\\src\\shop\\cart.py', 'api/src/shop/cart.py'],
  ['from a container that holds the project', '/app/src/shop/cart.py', 'api/src/shop/cart.py'],
  ['from a container that holds the package', '/app/shop/cart.py', 'api/src/shop/cart.py'],
  ['of an installed copy', '/repo/.tox/py/lib/python3.12/site-packages/shop/cart.py', 'api/src/shop/cart.py'],
  ['of a library with a namesake in a package', '/venv/lib/site-packages/json/decoder.py', undefined],
  ['of the standard library', '/usr/lib/python3.12/json/decoder.py', undefined],
  ['of an ignored file in this checkout', '/repo/build/shop/cart.py', undefined],
  ['that is no file', '<string>', undefined],
])('maps a path %s', (_, path, file) => {
  expect(new PathMapper('/repo', 'api', FILES).resolve(path)).toBe(file)
})

it('maps a path that fits two files to neither, and remembers it', () => {
  const paths = new PathMapper('/repo', '', FILES)
  expect(paths.resolve('util.py')).toBeUndefined()
  expect([...paths.ambiguous]).toEqual(['util.py'])
})
