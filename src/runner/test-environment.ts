import type { Patch } from '../core/types.js'
import type { LeftOut } from './isolation/left-out.js'
import type { Network } from './isolation/sandbox.js'
import type { Launch } from './process/child.js'
import type { InstalledCopies } from './python/launch/installed-copies.js'

/** How the project's tests are run. The first run determines this, and it never changes afterwards. */
export interface TestEnvironment {
  /** The test command, for display. */
  readonly commandLine: string
  /** The user's command, with whatever is needed to load the probe. */
  readonly command: Launch
  /** The Python process that the command ends up starting, if there is only one. It starts faster. */
  readonly direct?: Launch
  /** False if the probe cannot be loaded, so that only the whole suite can be run. */
  readonly hasProbe: boolean
  /** Whether the command spreads the tests over pytest-xdist's workers. */
  readonly usesWorkers: boolean
  /** Unknown without the probe. */
  readonly python?: { path: string; version: string }
  readonly network: Network
  /** Whether the command needs the network to reach its tests, for example to install packages. */
  readonly commandNeedsNetwork: boolean
  /** The tests that cannot run in the sandbox. */
  readonly leftOut: LeftOut
  readonly copies: InstalledCopies
  /** Files that are part of the project in every run, patched or not. */
  readonly extraFiles: Patch
  /** Folders with other releases of packages, which are imported instead of the installed ones. */
  readonly packageOverlay?: readonly string[]
}

/** Whether a shell runs the command, which may then build or install something before the tests. */
export const isWrapped = ({ command }: Launch) => typeof command === 'string'
