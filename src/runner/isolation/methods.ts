import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { probeFolder } from '../../core/assets.js'
import type { Enclose } from '../child.js'
import type { Walls } from './walls.js'

export interface Folders {
  /** Outermost first. */
  writable: readonly string[]
  /** Exceptions within the writable ones. */
  readOnly: readonly string[]
  /** Private, and among the writable ones. */
  scratch: string
}

/** One way to put walls round a process. */
export interface Method {
  name: string
  enclosure(walls: Walls, folders: Folders): Enclose
}

function launcher(python: string, walls: Walls, folders: Folders, directory: string): string[] {
  return [
    ...[python, '-I', '-S', '-B', join(probeFolder, 'regreen_confine.py'), `directory=${directory}`],
    ...(walls.network ? ['network=off'] : []),
    ...(walls.files ? folders.writable.map((folder) => `writable=${folder}`) : []),
    ...(walls.files ? folders.readOnly.map((folder) => `readonly=${folder}`) : []),
  ]
}

export const namespaces = (python: string): Method => ({
  name: 'namespaces',
  enclosure:
    (walls, folders) =>
    (words, { directory }) => [...launcher(python, walls, folders, directory), '--', ...words],
})

/** Some systems that forbid namespaces to other programs allow them to this one. */
export const bubblewrap: Method = {
  name: 'bubblewrap',
  enclosure(walls, { writable, readOnly }) {
    const bind = (flag: string, folders: readonly string[]) =>
      folders.flatMap((folder) => [flag, folder, folder])
    const mounts = walls.files
      ? [
          ...bind('--ro-bind', ['/']),
          ...bind('--dev-bind', ['/dev']),
          ...['--tmpfs', '/dev/shm'],
          ...bind('--bind', ['/proc', ...writable]),
          ...bind('--ro-bind', readOnly),
        ]
      : bind('--dev-bind', ['/'])
    const network = walls.network ? ['--unshare-net'] : []
    return (words, { directory }) => ['bwrap', ...network, ...mounts, '--chdir', directory, '--', ...words]
  },
}

/**
 * Hosted Ubuntu leaves namespaces to root, and has sudo without a password. sudo drops the environment
 * and all descriptors but the first three, so the one goes round it in a file, and the channel as stdin.
 */
export const throughSudo = (python: string): Method => ({
  name: 'namespaces made through sudo',
  enclosure:
    (walls, folders) =>
    (words, { directory, environment, channel }) => {
      const file = join(folders.scratch, randomUUID())
      const variables = Object.entries(environment).filter(([, value]) => value !== undefined)
      writeFileSync(file, variables.map((variable) => variable.join('=')).join('\0'), { mode: 0o600 })
      const user = [process.getuid?.(), process.getgid?.(), ...(process.getgroups?.() ?? [])]
      return [
        ...(channel ? ['/bin/sh', '-c', 'exec "$@" <&4 4<&-', 'regreen'] : []),
        ...['sudo', '-n', '--', ...launcher(python, walls, folders, directory)],
        ...[`user=${user.join(',')}`, `environment=${file}`, ...(channel ? ['channel=stdin'] : [])],
        ...['--', ...words],
      ]
    },
})
