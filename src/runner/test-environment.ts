import type { Patch } from '../core/types.js'
import type { LeftOut } from './isolation/left-out.js'
import type { Network } from './isolation/sandbox.js'
import type { Launch } from './process/child.js'
import type { InstalledCopies } from './python/launch/installed-copies.js'

/** How the project's tests are run. The first run finds it out, and it never changes afterwards. */
export interface TestEnvironment {
  /** The test command, as people are shown it. */
  readonly commandLine: string
  /** The user's command, with whatever it takes to load the probe. */
  readonly command: Launch
  /** The Python process that the command comes down to, where there is just one. It starts sooner. */
  readonly direct?: Launch
  /** False where the probe cannot be loaded, and only whole runs are possible. */
  readonly hasProbe: boolean
  /** Unknown without the probe. */
  readonly python?: { path: string; version: string }
  readonly network: Network
  /** Whether the command gets to its tests only with the network, as one that installs packages does. */
  readonly commandNeedsNetwork: boolean
  /** The tests that cannot run in the sandbox. */
  readonly leftOut: LeftOut
  readonly copies: InstalledCopies
  /** Files that are part of the project in every run, patched or not. */
  readonly extraFiles: Patch
}

/** Whether a shell runs the command, which may then build or install something before the tests. */
export const isWrapped = ({ command }: Launch) => typeof command === 'string'
