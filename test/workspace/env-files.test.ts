import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { Secrets } from '../../src/core/secrets/secrets.js'
import { addEnvFiles } from '../../src/workspace/env-files.js'
import { Repository } from '../../src/workspace/repository.js'
import { temporaryFolder, writeFiles } from '../support/files.js'
import { type GitProject, makeProject } from '../support/project.js'

async function shownOf(project: GitProject, values: string[]): Promise<string[]> {
  const secrets = new Secrets([])
  await addEnvFiles(await Repository.open(project.root), secrets)
  return values.filter((value) => secrets.mask(value) !== '***')
}

it('reads the private files anywhere in the checkout, and no others', async () => {
  const project = makeProject({
    '.gitignore': '.env\nlocal/\n.venv\n',
    '.env.example': 'A=example1',
    'ci.env': 'A=off',
    'api/app.py': '',
  })
  const library = makeProject({ '.gitignore': '.env' })
  project.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '--quiet', library.root, 'library')
  const elsewhere = temporaryFolder()
  writeFiles(elsewhere, { shared: 'A=linked1' })
  symlinkSync(join(elsewhere, 'shared'), project.path('.env'))
  symlinkSync('nowhere', project.path('.env.broken'))
  project.write({
    'api/.env': 'A=nested1',
    '.env.local': 'A=untracked1',
    '.envrc': 'use nix\nexport A=direnv1',
    'local/deep/prod.env': 'A=deeper1',
    '.envs/.local/.django': 'A=folder1',
    'ci.env': 'A=off\nB=appended1',
    'library/.env': 'A=module1',
    '.venv/pyvenv.cfg': '',
    '.venv/lib/.env': 'A=package1',
    'env.py': 'A=source1',
  })
  const hidden = ['linked1', 'nested1', 'untracked1', 'direnv1', 'deeper1', 'folder1', 'appended1', 'module1']
  const shown = ['example1', 'package1', 'source1']
  expect(await shownOf(project, [...hidden, ...shown])).toEqual(shown)
})

it('reads values as Python and the shell do', async () => {
  const project = makeProject({})
  const lines = [
    '\uFEFFFIRST=marked1',
    "export SINGLE='single 1!' # a remark",
    'DOUBLE="say \\"when\\" 2"',
    'HASH=before#after1',
    'LINES="first line 1!',
    'second line 2!"',
    '# OLD=retired1',
    'TWICE=earlier1',
    'TWICE=later22',
  ]
  project.write({ '.env': lines.join('\r\n'), 'wide.env': Buffer.from('\uFEFFA=sixteen1\r\n', 'utf16le') })
  const values = ['marked1', 'single 1!', 'say "when" 2', 'before#after1', 'first line 1!\nsecond line 2!']
  const more = ['retired1', 'earlier1', 'later22', 'sixteen1', 'a remark']
  expect(await shownOf(project, [...values, ...more])).toEqual(['a remark'])
})
