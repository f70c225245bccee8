import { readlinkSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { probeFolder } from '../../core/system/assets.js'
import { listFolder, pathWithin, statOfTarget } from '../../core/system/paths.js'
import { fileOf, folderOf, type LayoutEntry, linkTo } from '../../workspace/copy/layout.js'
import { statOfLink } from '../../workspace/files.js'
import type { Installed } from '../python/launch/installed.js'

const PROGRAMS = ['bin', 'sbin', 'lib', 'lib32', 'lib64', 'libexec']

/** What programs need in order to start. The rest of /etc may hold credentials. */
const SYSTEM = [
  ...['/', '/usr', '/usr/local'].flatMap((prefix) => PROGRAMS.map((name) => join(prefix, name))),
  ...['/usr/share', '/nix/store', '/dev/null', '/dev/zero', '/dev/random', '/dev/urandom'],
  ...'alternatives ld.so.cache localtime mime.types os-release passwd group ssl/certs'
    .split(' ')
    .map((name) => `/etc/${name}`),
]

/** The kernel follows no more links in one path. */
const MOST_LINKS = 40

/** The machine's files that a jail shows: the system's programs, the tests' Python and its packages. */
export class SystemFiles {
  /** The links and the empty mount points, by absolute path. */
  readonly entries = new Map<string, LayoutEntry>()
  /** The paths to mount, read-only, each at its own place. */
  readonly mounted: string[] = []

  /** `hidden` are folders that must not show, even if they lie in one that does. */
  constructor(
    python: string,
    { prefixes: [environment = '', installation = ''], library, path }: Installed,
    private readonly hidden: readonly string[],
  ) {
    const ofPython = [
      join(environment, 'pyvenv.cfg'),
      library,
      ...PROGRAMS.map((it) => join(installation, it)),
    ]
    const packages = path.filter((folder) => /^(site|dist)-packages$/.test(basename(folder)))
    for (const each of [...SYSTEM, python, ...ofPython, ...packages, probeFolder]) this.show(each)
  }

  /** Shows a path, and the symbolic links through which it leads. */
  show(path: string, links = 0): void {
    if (!statOfTarget(path) || links > MOST_LINKS) return
    const names = resolve(path).split('/')
    const at = names.findIndex((_, last) =>
      statOfLink(join('/', ...names.slice(0, last + 1)))?.isSymbolicLink(),
    )
    if (at < 0) {
      this.mount(resolve(path))
      return
    }
    const link = join('/', ...names.slice(0, at + 1))
    const target = readlinkSync(link)
    if (!this.isMounted(link)) this.entries.set(link, linkTo(target))
    this.show(resolve(link, '..', target, ...names.slice(at + 1)), links + 1)
  }

  private mount(path: string): void {
    if (this.isMounted(path) || this.hidden.includes(path)) return
    if (this.hidden.some((folder) => pathWithin(path, folder) !== undefined)) {
      for (const { name } of listFolder(path)) this.show(join(path, name))
      return
    }
    this.mounted.push(path)
    const hasEntries = [...this.entries.keys()].some((each) => pathWithin(path, each))
    if (!hasEntries) this.entries.set(path, statOfTarget(path)?.isDirectory() ? folderOf([]) : fileOf(''))
  }

  private isMounted(path: string): boolean {
    return this.mounted.some((folder) => pathWithin(folder, path) !== undefined)
  }
}
