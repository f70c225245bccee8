import { posix } from 'node:path'
import { getOrAdd, groupBy } from '../core/collections.js'
import { isUnder } from '../core/system/paths.js'

const INSTALLED = /^.*\/(?:site|dist)-packages\//
const STANDARD_LIBRARY = /\/lib\/(python|pypy)[\d.]+t?\/|\/Lib\//

const slashed = (path: string) => path.replaceAll('\\', '/')

/**
 * Maps the paths that tools wrote to files of the checkout. They may be relative, or come from another
 * machine, a container, Windows or an installed copy of the package.
 */
export class PathMapper {
  /** Paths that match several files equally well, and so were not mapped. */
  readonly ambiguous = new Set<string>()
  private readonly files: Set<string>
  private readonly byName: Map<string, string[]>
  private readonly known = new Map<string, string | undefined>()
  private readonly root: string

  constructor(
    root: string,
    /** The working directory, from the root. */
    readonly project: string,
    files: readonly string[],
  ) {
    this.root = `${slashed(root).replace(/\/$/, '')}/`
    this.files = new Set(files)
    this.byName = groupBy(files, (path) => posix.basename(path))
  }

  resolve(path: string): string | undefined {
    return getOrAdd(this.known, path, () => this.find(posix.normalize(slashed(path))))
  }

  /** The file that a relative path stands for, when it may start at any folder of the checkout. */
  resolveRelative(path: string): string | undefined {
    const direct = [posix.join(this.project, path), path].find((candidate) => this.files.has(candidate))
    return (
      direct ??
      this.choose(
        path,
        this.named(path).filter((file) => file.endsWith(`/${path}`)),
      )
    )
  }

  private find(path: string): string | undefined {
    if (path.startsWith(this.root) && this.files.has(path.slice(this.root.length)))
      return path.slice(this.root.length)
    if (INSTALLED.test(path)) return this.findOriginal(path.replace(INSTALLED, ''))
    if (path.startsWith(this.root) || STANDARD_LIBRARY.test(path)) return undefined
    if (!/^([A-Za-z]:)?\//.test(path)) return this.resolveRelative(path)
    // From another machine: find the longest suffix of the path that is a whole path in the checkout.
    const parts = path.split('/')
    const tailOf = (file: string) =>
      [
        file,
        ...(this.project && isUnder(this.project, file) ? [file.slice(this.project.length + 1)] : []),
      ].find((tail) => path.endsWith(`/${tail}`)) ?? ''
    const [whole] = this.named(path)
      .filter(tailOf)
      .sort((a, b) => tailOf(b).length - tailOf(a).length || b.length - a.length)
    if (whole) return whole
    // Otherwise a package's folder may have been copied by itself, as into a container.
    const tails = parts.map((_, at) => parts.slice(at).join('/')).slice(1, -1)
    return tails.map((tail) => this.findOriginal(tail)).find(Boolean)
  }

  /**
   * The checkout's file for a path from an import root. An import root is not a package, so has no
   * `__init__.py`.
   */
  private findOriginal(modulePath: string): string | undefined {
    const originals = this.named(modulePath).filter(
      (file) =>
        `/${file}`.endsWith(`/${modulePath}`) &&
        !this.files.has(`${file.slice(0, -modulePath.length)}__init__.py`),
    )
    return this.choose(modulePath, originals)
  }

  private named(path: string): string[] {
    return this.byName.get(posix.basename(path)) ?? []
  }

  private choose(path: string, candidates: string[]): string | undefined {
    const near = candidates.filter((file) => isUnder(this.project, file))
    const best = near.length > 0 ? near : candidates
    if (best.length > 1) this.ambiguous.add(path)
    return best.length === 1 ? best[0] : undefined
  }
}
