import { realpathSync } from 'node:fs'
import { isAbsolute, join, parse, sep } from 'node:path'
import { pathWithin, statOfTarget } from '../../core/paths.js'

/** Each path of this machine has a private counterpart in the tree, so that `../sibling` and `~` still work. */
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

  /** The names that lead from the tree to a path's counterpart. A drive becomes a folder. */
  namesOf(path: string): string[] {
    const { root } = parse(path)
    return [root.replace(/[^a-z\d]/gi, ''), ...path.slice(root.length).split(sep)].filter(Boolean)
  }

  of(path: string): string {
    return join(this.tree, ...this.namesOf(path))
  }

  /** How a test process gets at the user's own file. */
  originalOf(path: string): string {
    const inner = pathWithin(this.checkout, path)
    return inner === undefined ? path : join(this.original, inner)
  }

  /** The text with the counterparts of these folders in place of the folders themselves. */
  inText(text: string, folders: readonly string[]): string {
    const real = isAbsolute(text) && statOfTarget(text) ? realpathSync.native(text) : undefined
    // The folder may be spelled through a link, as /tmp is on macOS.
    if (real && statOfTarget(real)?.isDirectory() && folders.some((it) => pathWithin(it, real) !== undefined))
      return this.of(real)
    const escaped = folders.map((folder) => folder.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'))
    const pattern = new RegExp(`(?<![\\w.~-])(?:${escaped.join('|')})(?![\\w.-])`, 'g')
    return text.replace(pattern, (folder) => this.of(folder))
  }

  /** The text as people are to read it, with the paths that they know. */
  publicText(text: string): string {
    const machine = this.of(parse(this.checkout).root)
    return text
      .replaceAll(this.original, () => this.checkout)
      .replaceAll(machine + sep, () => parse(this.checkout).root)
  }
}
