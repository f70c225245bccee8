import { expect, it } from 'vitest'
import { fileRoles } from '../../src/python/file-roles.js'

const ROLES = {
  source: [
    'lib/testing/asserts.py',
    'lib/tests.py',
    'lib/contest.py',
    'django/test/client.py',
    'docs/conf.py',
    'Cargo.rs',
  ],
  test: ['testing/test_a.py', 'app/tests.py', 'checks.py', 'lib/a_test.py'],
  'test-support': [
    'conftest.py',
    'testing/helper.py',
    'tests/new/data.json',
    'lib/cassettes/a.yaml',
    'tests/a/setup.py',
  ],
  snapshot: ['tests/__snapshots__/test_a.ambr', 'lib/golden/a.txt'],
  manifest: [
    'pyproject.toml',
    'setup.py',
    'dev-requirements.txt',
    'requirements/ci.in',
    'tests/requirements.txt',
    'uv.lock',
  ],
  config: ['ruff.toml', '.flake8', 'noxfile.py', 'Makefile', 'Cargo.lock'],
  workflow: ['.github/workflows/ci.yml', '.gitlab-ci.yml', 'docs/CODEOWNERS'],
  docs: ['README.md', 'CHANGES', 'docs/picture.png'],
}

const roleOf = fileRoles({
  paths: Object.values(ROLES).flat(),
  importsOf: (path) => (path === 'app/tests.py' ? ['django.test'] : ['re']),
  modulesWithTests: ['checks.py'],
})

it.each(Object.entries(ROLES))('knows the files of the role %s', (role, paths) => {
  expect(paths.map(roleOf)).toEqual(paths.map(() => role))
})

it("takes a folder for the tests' by its name alone when the files cannot be listed", () => {
  expect(fileRoles({})('django/test/client.py')).toBe('test-support')
})
