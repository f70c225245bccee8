import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { globSync } from 'tinyglobby'
import { type Files, temporaryFolder, writeFiles } from './files.js'
import { PYTHON, VENV } from './locations.js'
import { makeProject, stateOf } from './project.js'

/** A virtual environment that has the development one's pytest, and for each line a .pth file's line. */
export function makeEnvironment(folder: string, ...lines: string[]): string {
  execFileSync(PYTHON, ['-m', 'venv', '--without-pip', folder])
  const [own = '', shared = ''] = [folder, VENV].map(sitePackagesOf)
  writeFileSync(join(own, 'packages.pth'), [shared, ...lines, ''].join('\n'))
  return folder
}

export const sitePackagesOf = (cwd: string) =>
  globSync('lib/*/site-packages', { cwd, onlyDirectories: true, absolute: true })[0] ?? ''

/**
 * A developer's machine: a HOME with a checkout and an environment in it, and a folder elsewhere. All of it
 * lies deep in a temporary folder, so that code which climbs out of the checkout finds nothing else to delete.
 */
export function makeMachine(files: Files, inHome: Files = {}) {
  const root = join(temporaryFolder('machine'), 'a/b/c/d')
  const [home, elsewhere, temporary] = [join(root, 'home'), join(root, 'srv'), join(root, '..', 'tmp')]
  const project = makeProject(files, join(home, 'code/project'))
  writeFiles(home, { '.cache/tool/kept': 'cached\n', 'letter.txt': 'private\n', ...inHome })
  writeFiles(elsewhere, { 'shared.txt': 'shared\n' })
  mkdirSync(temporary)
  const environment = makeEnvironment(join(home, 'env'))
  const env = { HOME: home, VIRTUAL_ENV: environment, ELSEWHERE: elsewhere, TMPDIR: temporary }
  return { project, home, elsewhere, temporary, environment, env, state: () => stateOf(root) }
}

export type Machine = ReturnType<typeof makeMachine>
