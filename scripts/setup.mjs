// Installs what the demo and the tests need. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const isWindows = process.platform === 'win32'

export const root = join(dirname(fileURLToPath(import.meta.url)), '..')
export const python = join(root, '.venv', isWindows ? 'Scripts/python.exe' : 'bin/python')

const succeeds = (program, args) => spawnSync(program, args, { stdio: 'ignore' }).status === 0

/** Runs a program, and ends this process too if it fails. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options })
  if (error) console.error(`${program} could not be started (${error.code}). Install it and put it on PATH.`)
  if (status !== 0) process.exit(status ?? 1)
}

function ensureEnvironment() {
  if (succeeds(python, ['-m', 'pip', '--version'])) return
  const isRecent = (name) => succeeds(name, ['-c', 'import sys; sys.exit(sys.version_info < (3, 9))'])
  const system = ['python3', 'python', 'py'].find(isRecent)
  if (!system) {
    console.error('Python 3.9 or later was not found. Install it and put it on PATH.')
    process.exit(1)
  }
  console.error('Creating .venv')
  run(system, ['-m', 'venv', '--clear', '.venv'])
}

const pipInstall = (...args) =>
  run(python, ['-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', ...args])

/** Installs again whenever the file that lists the packages has changed. */
function ensureInstalled(list, stamp, install) {
  const wanted = readFileSync(join(root, list), 'utf8')
  if (existsSync(join(root, stamp)) && readFileSync(join(root, stamp), 'utf8') === wanted) return
  console.error(`Installing the packages in ${list}`)
  install()
  writeFileSync(join(root, stamp), wanted)
}

export function ensurePytest() {
  ensureEnvironment()
  if (!succeeds(python, ['-c', 'import pytest'])) pipInstall('pytest')
}

export function ensureEverything() {
  ensureEnvironment()
  ensureInstalled('requirements-dev.txt', '.venv/.installed', () => pipInstall('-r', 'requirements-dev.txt'))
  ensureInstalled('package-lock.json', 'node_modules/.installed', () =>
    run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'], { shell: isWindows }),
  )
}
