import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { shortHash } from '../../src/core/hash.js'
import { PYTHON, ROOT } from '../support/locations.js'
import type { Environment } from '../support/process.js'

// Real interpreters and tools, installed once into .tools/ from conda-forge and PyPI.

function once(name: string, build: (folder: string) => void): string {
  const folder = join(ROOT, '.tools', 'real', name)
  if (!existsSync(`${folder}.done`)) {
    rmSync(folder, { recursive: true, force: true })
    build(folder)
    writeFileSync(`${folder}.done`, '')
  }
  return folder
}

const quietly = (program: string, ...args: string[]) => execFileSync(program, args, { stdio: 'pipe' })

export const pythonIn = (folder: string) => join(folder, 'bin', 'python')

const interpreter = (version: string) =>
  pythonIn(
    once(`python-${version}`, (folder) =>
      quietly(
        'micromamba',
        'create',
        '--yes',
        '--prefix',
        folder,
        '--channel',
        'conda-forge',
        `python=${version}`,
      ),
    ),
  )

/** A virtual environment with these packages, for this version of Python or else the development one. */
export function environmentWith(packages: string[], version?: string): string {
  return once(`env-${shortHash([packages, version])}`, (folder) => {
    quietly(version ? interpreter(version) : PYTHON, '-m', 'venv', '--without-pip', folder)
    quietly(PYTHON, '-m', 'pip', '--python', pythonIn(folder), 'install', '--quiet', ...packages)
  })
}

/** A job in which that environment is on PATH, and none is active. */
export const jobWith = (folder: string): Environment => ({
  PATH: `${join(folder, 'bin')}${delimiter}${process.env.PATH}`,
  VIRTUAL_ENV: undefined,
  PYTEST_DISABLE_PLUGIN_AUTOLOAD: undefined,
})

/** Runs a step of that job, and returns its output. It throws unless the step ends as expected. */
export function step(
  project: { root: string },
  job: Environment,
  command: string,
  { fails = false } = {},
): string {
  const options = { cwd: project.root, env: { ...process.env, ...job }, encoding: 'utf8' } as const
  const { status, stdout, stderr } = spawnSync('bash', ['--norc', '-c', command], options)
  if ((status !== 0) !== fails) throw new Error(`${command} ended with ${status}:\n${stdout}${stderr}`)
  return stdout + stderr
}
