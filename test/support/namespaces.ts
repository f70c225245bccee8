import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { inject } from 'vitest'
import { type CliOptions, runCli } from './cli.js'
import { temporaryFolder } from './files.js'
import { PYTHON, ROOT } from './locations.js'

const works = (program: string, ...args: string[]) => spawnSync(program, args).status === 0

/** Asked of other programs than Regreen, which could not otherwise be caught giving up. */
export const hasNamespaces = works('unshare', '--map-root-user', '--net', '--mount', 'true')
export const hasBubblewrap = works('bwrap', '--unshare-net', '--dev-bind', '/', '/', 'true')

export const hasLandlock = works(
  PYTHON,
  '-c',
  'import ctypes; assert ctypes.CDLL(None).syscall(444, 0, 0, 1) > 1',
)

/** A PATH on which these shell scripts come first. */
export function pathWith(scripts: Record<string, string>, rest = process.env.PATH): string {
  const folder = temporaryFolder('bin')
  for (const [name, text] of Object.entries(scripts))
    writeFileSync(join(folder, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 })
  return `${folder}${delimiter}${rest}`
}

/** Keeps a test from the machine's own sudo. */
export const REFUSING_SUDO = { sudo: 'echo "sudo: a password is required" >&2; exit 1' }

/** Runs the CLI as the last words of another command. */
export function runCliUnder(
  wrapper: string[],
  project: { root: string },
  args: string[],
  options?: CliOptions,
) {
  const script = join(temporaryFolder('wrapper'), 'wrapper.cjs')
  const words = JSON.stringify([...wrapper, process.execPath, join(inject('dist'), 'cli.js')])
  writeFileSync(
    script,
    `const [program, ...args] = [...${words}, ...process.argv.slice(2)]
    process.exitCode = require('node:child_process').spawnSync(program, args, { stdio: 'inherit' }).status`,
  )
  return runCli(project, args, { ...options, script })
}

const without =
  (...features: string[]): typeof runCli =>
  (project, args = [], options = {}) =>
    runCliUnder(
      process.platform === 'linux' ? [PYTHON, join(ROOT, 'test/support/forbid.py'), features.join()] : [],
      project,
      args,
      { env: { ...options.env, PATH: pathWith({ ...REFUSING_SUDO, bwrap: 'exit 127' }, options.env?.PATH) } },
    )

/** As in a container. */
export const withoutNamespaces = without('namespaces')

/** As on a system that lets only bubblewrap make namespaces, which it does with `clone` and not `unshare`. */
export const withBubblewrapAlone: typeof runCli = (project, args = [], options = {}) =>
  runCliUnder([PYTHON, join(ROOT, 'test/support/forbid.py'), 'namespaces'], project, args, options)

/** As on macOS and Windows. */
export const withAuditHookAlone = without('namespaces', 'landlock')

/** Each way in which Regreen confines tests, with the words that the report has for it. */
export const SANDBOXES = [
  { sandbox: 'namespaces', run: runCli, isAvailable: hasNamespaces },
  { sandbox: 'Landlock', run: withoutNamespaces, isAvailable: hasLandlock },
  { sandbox: 'audit hook', run: withAuditHookAlone, isAvailable: true },
].filter(({ isAvailable }) => isAvailable)

export const KERNEL_SANDBOXES = SANDBOXES.filter(({ sandbox }) => sandbox !== 'audit hook')
