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

/** The restrictions that the kernel enforces on a process. */
export interface Restrictions {
  /** Gives the process a network namespace with only a loopback interface. */
  hasOwnNetwork: boolean
  /** Checks each connection against the policy. */
  filtersConnections: boolean
  /** The only folders that the process may write to. */
  writable: readonly string[]
  /** Mounted after the writable folders, if the method supports mounts. */
  mounts: readonly Mount[]
  /** Becomes `/` once the mounts are made. The process then has no capabilities, and sees no other process. */
  root?: string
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
  ...(restrictions.root ? [`root=${restrictions.root}`] : []),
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

/** For Linux before 5.12, which cannot make all mounts read-only in one step. */
export const networkNamespace = (python: string): Method => ({
  name: 'a network namespace',
  hasNetworkNamespace: true,
  hasMounts: false,
  limitsWriting: false,
  enclosure: launching(python, networkOptions),
})

/** For containers and Ubuntu 24.04, which forbid namespaces. multiprocessing keeps its locks in /dev/shm. */
export const landlock = (python: string, sharedMemory: readonly string[]): Method => ({
  name: 'Landlock',
  hasNetworkNamespace: false,
  hasMounts: false,
  limitsWriting: true,
  enclosure: launching(python, ({ writable }) =>
    [...writable, ...sharedMemory].map((it) => `landlock=${it}`),
  ),
})

const bind = ({ isWritable, source, target }: Mount) => [isWritable ? '--bind' : '--ro-bind', source, target]

const bubblewrapView = (restrictions: Restrictions) => [
  ...'--ro-bind / / --dev-bind /dev /dev --tmpfs /dev/shm --bind /proc /proc'.split(' '),
  ...allMounts(restrictions).flatMap(bind),
]

const bubblewrapJail = (root: string, { mounts }: Restrictions) => [
  ...['--bind', root, '/'],
  ...mounts.flatMap((mount) => bind({ ...mount, target: mount.target.slice(root.length) })),
  ...'--dev /dev --proc /proc --remount-ro /proc --unshare-pid --unshare-ipc --cap-drop ALL'.split(' '),
]

/** Some systems allow bubblewrap to create namespaces, and forbid that to other programs. */
export const bubblewrap = (python: string | undefined): Method => ({
  ...ALL,
  name: 'bubblewrap',
  enclosure:
    (restrictions) =>
    (words, { directory }) => [
      ...['bwrap', ...(restrictions.hasOwnNetwork ? ['--unshare-net'] : [])],
      ...(restrictions.root ? bubblewrapJail(restrictions.root, restrictions) : bubblewrapView(restrictions)),
      ...['--chdir', directory, '--'],
      ...(restrictions.filtersConnections
        ? [...launcher(python ?? 'python3', restrictions, directory), '--']
        : []),
      ...words,
    ],
})

/**
 * GitHub's Ubuntu runners allow namespaces only to root, but have passwordless sudo. sudo drops the
 * environment and all descriptors above 2, so the environment is passed in a file and the channel as stdin.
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
