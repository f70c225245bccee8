import { expect, it } from 'vitest'
import { withBounds } from '../../src/python/requirements/declarations.js'

const BOUND = { name: 'left-pad', clauses: ['<2'], version: '1.9', installed: '2.1', overrides: false }

function bounded(path: string, text: string, dependents: string[] = []): string {
  const patch = withBounds([BOUND], {
    files: new Map([[path, Buffer.from(text)]]),
    dependentsOf: () => dependents,
  })
  return typeof patch === 'string' ? patch : String(patch[0]?.after)
}

// Each text has `«old|new»` where the edit is.
it.each([
  [
    'pyproject.toml',
    '[project]\ndescription = "Uses left-pad"\ndependencies = ["Left_Pad[fast] «>=1.2|>=1.2,<2»; python_version>\'3\'"]\n',
  ],
  ['pyproject.toml', '[dependency-groups]\ntest = [\n  # left-pad pads.\n  "left-pad«|<2»",\n]\n'],
  ['pyproject.toml', '[tool.poetry.dependencies]\nleft-pad = "«*|<2»"  # Any.\n'],
  [
    'pyproject.toml',
    '[tool.poetry.group.dev.dependencies]\nleft-pad = { version = "«>=1|>=1,<2»", optional = true }\n',
  ],
  ['requirements.txt', '\uFEFFleft-pad«>=1, <3|>=1, <2»  # Why.\r\nleft-pad-extra\r\n'],
  ['constraints.txt', 'left-pad==«2.1|1.9»\n'],
  [
    'setup.cfg',
    '[options]\ninstall_requires =\n    left-pad«|<2»\n\n[isort]\nknown_third_party = left-pad\n',
  ],
  ['setup.py', 'setup(\n    keywords=["left-pad"],\n    install_requires=[\'left-pad«>=1|>=1,<2»\'],\n)\n'],
  ['setup.py', 'INSTALL_REQUIRES = ("other", "left-pad«|<2»")\nsetup(requires=["left-pad"])\n'],
  ['setup.py', 'EXTRAS["all"] = (\n    EXTRAS["left-pad"]\n    + ["left-pad«|<2»"]\n)\nNAME = "left-pad"\n'],
  ['tox.ini', '[testenv]\ndeps =\n    left-pad«|<2»\n'],
])('bounds a package where %s declares it: %j', (path, text) => {
  const side = (which: string) => text.replace(/«(.*?)\|(.*?)»/, which)
  expect(bounded(path, side('$1'))).toBe(side('$2'))
})

it.each([
  ['requirements.txt', 'printer  # Prints.\nother\n', 'printer  # Prints.\nleft-pad<2\nother\n'],
  [
    'pyproject.toml',
    '[project]\ndependencies = [\n  "printer",\n]\n',
    '[project]\ndependencies = [\n  "printer",\n  "left-pad<2",\n]\n',
  ],
  [
    'pyproject.toml',
    '[tool.poetry.dependencies]\nprinter = "^1"\n',
    '[tool.poetry.dependencies]\nprinter = "^1"\nleft-pad = "<2"\n',
  ],
])('declares an indirect package beside the one that needs it, in %s', (path, before, after) => {
  expect(bounded(path, before, ['printer'])).toBe(after)
})

it('does not contradict what the project asks for', () => {
  expect(bounded('requirements.txt', 'left-pad>=2\n')).toBe('`requirements.txt` asks for `left-pad>=2`')
})
