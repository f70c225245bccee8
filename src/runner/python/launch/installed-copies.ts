import type { Done } from '../../events.js'

/** The checkout's files that the tests import from an installation, as under tox or after `pip install .`. */
export class InstalledCopies {
  /** The checkout's path of each installed file that has the same content. */
  readonly same: Record<string, string> = {}
  /** The same for installed files that differ from the checkout. Patches cannot affect them. */
  readonly outdated: Record<string, string> = {}

  get exist(): boolean {
    return Object.keys(this.same).length > 0
  }

  learn(dones: readonly Done[]): void {
    Object.assign(this.same, ...dones.map((done) => done.copies))
    Object.assign(this.outdated, ...dones.map((done) => done.outdated))
  }
}
