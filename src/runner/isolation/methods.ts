import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { probeFolder } from '../../core/system/assets.js'
import type { Enclose } from '../process/child.js'

export interface Mount {
  source: string
  target: string
  isWritable: boolean
}

/** What the kernel is to keep a process from. */
export interface Restrictions {
  /** Leaves it nothing but a loopback of its own. */
  hasOwnNetwork: boolean
  /** Has each connection checked against the policy. */
  filtersConnections: boolean
  /** The only folders that it may write to. */
  writable: readonly string[]
  /** Made after those, where the method has mounts. */
  mounts: readonly Mount[]
}

/** One way to have the kernel restrict a process. */
export interface Method {
  name: string
  hasNetworkNamespace: boolean
  hasMounts: boolean
  limitsWriting: boolean
  enclosure(restrictions: Restrictions): Enclose
}

const ALL = { hasNetworkNamespace: true, hasMounts: true, limitsWriting: true }

const allMounts = ({ writable, mounts }: Restrictions): Mount[] => [
  ...writable.map((folder) => ({ source: folder, target: folder, isWritable: true })),
  ...mounts,
]

function launcher(python: string, { filtersConnections }: Restrictions, directory: string): string[] {
  return [
    ...[python, '-I', '-S', '-B', join(probeFolder, 'regreen_confine.py'), `directory=${directory}`],
    ...(filtersConnections ? ['connections=filtered'] : []),
  ]
}

const networkOptions = ({ hasOwnNetwork }: Restrictions) => (hasOwnNetwork ? ['network=off'] : [])

const namespaceOptions = (restrictions: Restrictions) => [
  ...networkOptions(restrictions),
  ...allMounts(restrictions).flatMap(({ source, target, isWritable }) => [
    `mount=${isWritable ? 'rw' : 'ro'}`,
    `source=${source}`,
    `target=${target}`,
  ]),
]

const launching =
  (python: string, optionsOf: (restrictions: Restrictions) => string[]): Method['enclosure'] =>
  (restrictions) =>
  (words, { directory }) => [
    ...launcher(python, restrictions, directory),
    ...optionsOf(restrictions),
    '--',
    ...words,
  ]

export const namespaces = (python: string): Method => ({
  ...ALL,
  name: 'namespaces',
  enclosure: launching(python, namespaceOptions),
})

/** Before Linux 5.12, the mounts cannot be made read-only in one step. */
export const networkNamespace = (python: string): Method => ({
  name: 'a network namespace',
  hasNetworkNamespace: true,
  hasMounts: false,
  limitsWriting: false,
  enclosure: launching(python, networkOptions),
})

/** For containers and for Ubuntu 24.04, which forbid namespaces. multiprocessing keeps its locks in /dev/shm. */
export const landlock = (python: string, sharedMemory: readonly string[]): Method => ({
  name: 'Landlock',
  hasNetworkNamespace: false,
  hasMounts: false,
  limitsWriting: true,
  enclosure: launching(python, ({ writable }) =>
    [...writable, ...sharedMemory].map((it) => `landlock=${it}`),
  ),
})

/** Some systems that forbid namespaces to other programs allow them to this one. */
export const bubblewrap = (python: string | undefined): Method => ({
  ...ALL,
  name: 'bubblewrap',
  enclosure:
    (restrictions) =>
    (words, { directory }) => [
      ...['bwrap', ...(restrictions.hasOwnNetwork ? ['--unshare-net'] : [])],
      ...[
        '--ro-bind',
        '/',
        '/',
        '--dev-bind',
        '/dev',
        '/dev',
        '--tmpfs',
        '/dev/shm',
        '--bind',
        '/proc',
        '/proc',
      ],
      ...allMounts(restrictions).flatMap((it) => [
        it.isWritable ? '--bind' : '--ro-bind',
        it.source,
        it.target,
      ]),
      ...['--chdir', directory, '--'],
      ...(restrictions.filtersConnections
        ? [...launcher(python ?? 'python3', restrictions, directory), '--']
        : []),
      ...words,
    ],
})

/**
 * Hosted Ubuntu leaves namespaces to root, and has sudo without a password. sudo drops the environment
 * and all descriptors but the first three, so the one goes round it in a file, and the channel as stdin.
 */
export const throughSudo = (python: string, scratch: string): Method => ({
  ...ALL,
  name: 'namespaces made through sudo',
  enclosure:
    (restrictions) =>
    (words, { directory, environment, channel }) => {
      const file = join(scratch, randomUUID())
      const variables = Object.entries(environment).filter(([, value]) => value !== undefined)
      writeFileSync(file, variables.map((variable) => variable.join('=')).join('\0'), { mode: 0o600 })
      const user = [process.getuid?.(), process.getgid?.(), ...(process.getgroups?.() ?? [])]
      return [
        ...(channel ? ['/bin/sh', '-c', 'exec "$@" <&4 4<&-', 'regreen'] : []),
        ...[
          'sudo',
          '-n',
          '--',
          ...launcher(python, restrictions, directory),
          ...namespaceOptions(restrictions),
        ],
        ...[`user=${user.join(',')}`, `environment=${file}`, ...(channel ? ['channel=stdin'] : [])],
        ...['--', ...words],
      ]
    },
})
