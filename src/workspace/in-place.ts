import { cpSync, existsSync, readFileSync, rmSync, truncateSync } from 'node:fs'
import { UserError } from '../core/errors.js'
import { isUnder, pathWithin } from '../core/system/paths.js'
import type { FileEdit, Patch } from '../core/types.js'
import { applyToCheckout } from './apply.js'
import type { FrozenCopy } from './copy/frozen-copy.js'
import { factsOf, missingFolders, removeIfEmpty, replaceFile, statOfLink } from './files.js'
import type { Repository } from './repository.js'

/**
 * For `workspace: in-place`: applies patches to the checkout itself, and reverts the tests' logged writes.
 */
export class InPlace {
  private clock = 0

  constructor(
    private readonly checkout: Repository,
    private readonly frozen: FrozenCopy,
    /** Lists each path that a Python process of the tests has written. */
    private readonly writeLog: string,
  ) {}

  async withPatch<T>(patch: Patch, work: () => Promise<T>): Promise<T> {
    const changed = patch.find(({ path, before }) => !this.hasContent(path, before))
    if (changed) {
      throw new UserError(
        `${changed.path} changed while Regreen was working on it in place.`,
        'Run Regreen again, and leave the files alone until it ends, or set workspace to copy.',
      )
    }
    // Python reuses bytecode for a source of the same size and mtime, so each version gets its own second.
    this.clock = Math.max(this.clock + 1, Math.ceil(Date.now() / 1000) + 1)
    const newFolders = patch.flatMap(({ path }) => missingFolders(this.checkout.absolute(path)))
    const attempt = async () => {
      for (const { path, after } of patch) {
        const absolute = this.checkout.absolute(path)
        if (after) replaceFile(absolute, after, { mode: factsOf(absolute)?.mode, mtime: this.clock })
        else rmSync(absolute, { force: true })
      }
      return work()
    }
    return attempt().finally(async () => {
      const [stuck] = patch.filter((edit) => !this.revertEdit(edit))
      for (const folder of newFolders) removeIfEmpty(folder)
      await this.revertWrites()
      if (!stuck || this.hasContent(stuck.path, stuck.before)) return
      throw new UserError(
        `${stuck.path} was edited while a candidate patch was applied to it, and may still hold that patch.`,
        'Check git diff for a change that is not yours. To keep working during a run, set workspace to copy.',
      )
    })
  }

  /** Reverts an edit, keeping changes saved meanwhile. Returns false if those touch the patch's own lines. */
  private revertEdit({ path, before, after }: FileEdit): boolean {
    if (this.hasContent(path, after) || !statOfLink(this.checkout.absolute(path))) this.restore(path)
    if (this.hasContent(path, before)) return true
    try {
      applyToCheckout(this.checkout, [{ path, before: after, after: before }])
      return true
    } catch {
      return false
    }
  }

  /**
   * Keeps new files that git ignores, which a wrapper command may have built, and anything that was not
   * copied.
   */
  async revertWrites(): Promise<void> {
    if (!existsSync(this.writeLog)) return
    const logged = new Set(readFileSync(this.writeLog, 'utf8').split('\n').filter(Boolean))
    truncateSync(this.writeLog)
    const uncopied = [...this.frozen.linked, ...this.frozen.environments]
    const written = [...logged]
      .flatMap((path) => pathWithin(this.checkout.root, path) ?? [])
      .filter((path) => path && !/(^|\/)\.git(\/|$)/.test(path) && !uncopied.some((it) => isUnder(it, path)))
    const isOld = (path: string) => !!statOfLink(this.frozen.repository.absolute(path))
    for (const path of written.filter(isOld)) this.restore(path)
    const added = written.filter((path) => !isOld(path))
    if (added.length === 0) return
    const untracked = new Set(await this.checkout.untracked())
    for (const path of added.filter((path) => untracked.has(path))) this.restore(path)
    for (const path of added.sort().reverse()) removeIfEmpty(this.checkout.absolute(path))
  }

  private restore(path: string): void {
    const [from, to] = [this.frozen.repository.absolute(path), this.checkout.absolute(path)]
    const stat = statOfLink(from)
    if (!stat?.isDirectory() || !statOfLink(to)?.isDirectory()) rmSync(to, { force: true, recursive: true })
    if (!stat) return
    const filter = (source: string) => {
      const inner = pathWithin(this.frozen.repository.root, source) ?? ''
      return !this.frozen.linked.has(inner) && !/(^|\/)\.git$/.test(inner)
    }
    cpSync(from, to, {
      recursive: true,
      force: false,
      preserveTimestamps: true,
      verbatimSymlinks: true,
      filter,
    })
  }

  private hasContent(path: string, bytes: Buffer | null): boolean {
    const now = this.checkout.read(path)
    return now && bytes ? now.equals(bytes) : now === bytes
  }
}
