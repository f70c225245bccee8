import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Patch } from '../core/types.js'
import { replaceFile } from '../workspace/files.js'
import type { Workspace } from '../workspace/workspace.js'

/** What linters, type checkers and formatters read. */
const READ_BY_TOOLS =
  /\.(pyi?|toml|cfg|ini)$|(^|\/)(py\.typed|\.flake8|\.gitignore|\.ignore|\.editorconfig|[^/]*pyright[^/]*\.json)$/

/** A copy of the source and its settings in the scratch folder, so that no tool ever runs in the checkout. */
export class Mirror {
  private clock = Math.floor(Date.now() / 1000)

  private constructor(readonly root: string) {}

  static async of(workspace: Workspace): Promise<Mirror> {
    const { repository } = workspace
    const mirror = new Mirror(workspace.scratchFolder('mirror'))
    // Tools stop looking for settings at a repository's root.
    mkdirSync(mirror.absolute('.git'))
    for (const { path } of await repository.files()) {
      if (READ_BY_TOOLS.test(path)) mirror.write(path, repository.read(path))
    }
    return mirror
  }

  absolute(path: string): string {
    return join(this.root, path)
  }

  async withPatch<T>(patch: Patch, work: () => Promise<T>): Promise<T> {
    const put = (side: 'before' | 'after') => {
      // mypy trusts its cache for a file of the same size and second.
      this.clock++
      for (const edit of patch) this.write(edit.path, edit[side])
    }
    try {
      put('after')
      return await work()
    } finally {
      put('before')
    }
  }

  private write(path: string, bytes: Buffer | null): void {
    if (bytes) replaceFile(this.absolute(path), bytes, { mtime: this.clock })
    else rmSync(this.absolute(path), { force: true })
  }
}
