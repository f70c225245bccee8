import { existsSync, readFileSync } from 'node:fs'
import type { Patch } from '../core/types.js'
import { factsOf, replaceFile } from '../workspace/files.js'
import type { Done } from './events.js'

/** The checkout's files that the tests import from an installation, as under tox or after `pip install .`. */
export class InstalledCopies {
  /** The checkout's path of each installed file that has the same content. */
  readonly same: Record<string, string> = {}
  /** Likewise of those that differ, which no patch reaches. */
  readonly outdated: Record<string, string> = {}

  get exist(): boolean {
    return Object.keys(this.same).length > 0
  }

  learn(dones: readonly Done[]): void {
    Object.assign(this.same, ...dones.map((done) => done.copies))
    Object.assign(this.outdated, ...dones.map((done) => done.outdated))
  }

  /** A command that installs the project before it tests would leave the patch installed. */
  takeOut(patch: Patch, dones: readonly Done[]): void {
    const seen: Record<string, string> = Object.assign({}, this.same, ...dones.map((done) => done.copies))
    for (const [installed, path] of Object.entries(seen)) {
      const { before, after } = patch.find((edit) => edit.path === path) ?? {}
      if (before && existsSync(installed) && after?.equals(readFileSync(installed)))
        replaceFile(installed, before, { mode: factsOf(installed)?.mode })
    }
  }
}
