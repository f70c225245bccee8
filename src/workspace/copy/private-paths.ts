import { realpathSync } from 'node:fs'
import { delimiter, dirname, extname, isAbsolute, join, parse, resolve, sep } from 'node:path'
import { pathWithin, statOfTarget } from '../../core/system/paths.js'

/**
 * Maps each path on this machine to a counterpart in the private tree, so `../sibling` and `~` still work.
 */
export class PrivatePaths {
  readonly tree: string
  /** Leads to the user's checkout, even where the copy is mounted over it. */
  readonly original: string
  /** The working copy of the checkout. */
  readonly root: string

  constructor(
    readonly checkout: string,
    scratch: string,
  ) {
    this.tree = join(scratch, 'w')
    this.original = join(scratch, 'o')
    this.root = this.of(checkout)
  }

  /** The path components from the tree's root to a path's counterpart. A drive becomes a folder. */
  namesOf(path: string): string[] {
    const { root } = parse(path)
    return [root.replace(/[^a-z\d]/gi, ''), ...path.slice(root.length).split(sep)].filter(Boolean)
  }

  of(path: string): string {
    return join(this.tree, ...this.namesOf(path))
  }

  /** The path through which a test process reaches the user's own file. */
  originalOf(path: string): string {
    const inner = pathWithin(this.checkout, path)
    return inner === undefined ? path : join(this.original, inner)
  }

  /** Replaces the paths in the text that lie in these folders with their private counterparts. */
  inText(text: string, folders: readonly string[]): string {
    const isInside = (path: string) => folders.some((folder) => pathWithin(folder, path) !== undefined)
    const escaped = folders.map((folder) => folder.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'))
    // With a checkout at /app, neither //app in a URL nor the route /app/login is a path.
    const pattern = new RegExp(`(?<![\\w.~-]|:/)(?:${escaped.join('|')})(?![\\w.-])[^\\s"':;,?]*`, 'g')
    const isPath = (path: string) => statOfTarget(path) || (extname(path) && statOfTarget(dirname(path)))
    const moved = text.replace(pattern, (path, at: number) =>
      isPath(path) || isPath(text.slice(at).split(/["':;]/, 1)[0] ?? '')
        ? this.of(parse(path).root) + path.slice(parse(path).root.length - 1)
        : path,
    )
    // A folder may also be named through a symbolic link, as /tmp is on macOS.
    const followed = (path: string) => {
      const real = isAbsolute(path) && statOfTarget(path)?.isDirectory() ? realpathSync.native(path) : ''
      return real &&
        real !== resolve(path) &&
        isInside(real) &&
        pathWithin(dirname(this.tree), path) === undefined
        ? this.of(real)
        : path
    }
    return moved.split(delimiter).map(followed).join(delimiter)
  }

  /** Replaces the private paths in the text with the user's own, for display. */
  publicText(text: string): string {
    const machine = this.of(parse(this.checkout).root)
    return text
      .replaceAll(this.original, () => this.checkout)
      .replaceAll(machine + sep, () => parse(this.checkout).root)
  }
}
