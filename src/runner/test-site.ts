import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Budget } from '../core/budget.js'
import type { Patch } from '../core/types.js'
import { privateTree, withWritablePath } from '../workspace/copy/private-tree.js'
import { WorkingCopy } from '../workspace/copy/working-copy.js'
import { statOfLink } from '../workspace/files.js'
import { InPlace } from '../workspace/in-place.js'
import type { Workspace } from '../workspace/workspace.js'
import { Sandbox, type SandboxSettings } from './isolation/sandbox.js'
import type { Launch } from './process/child.js'
import {
  outsideEnvironments,
  privateFolders,
  relocate,
  withToolEnvironment,
} from './python/launch/private-launch.js'

/** Where the project's code runs: the working copy, the sandbox, and the user's command adapted to them. */
export class TestSite {
  private constructor(
    readonly sandbox: Sandbox,
    readonly copy: WorkingCopy,
    public command: Launch,
    private readonly inPlace: InPlace | undefined,
  ) {}

  static async create(workspace: Workspace, given: Launch, settings: SandboxSettings, budget: Budget) {
    const isCopy = settings.workspace === 'copy'
    const frozen = await workspace.freeze()
    const sandbox = await Sandbox.create(workspace, settings, given, budget)
    const { paths, writeLog, startUp } = sandbox
    const launch = isCopy ? await withToolEnvironment(given, budget) : given
    const environments = isCopy ? outsideEnvironments(launch, paths.checkout) : []
    const own = settings.isolate === 'off' ? undefined : privateFolders(launch.environment, paths)
    const inPlace = isCopy ? undefined : new InPlace(workspace.checkout, frozen, writeLog)
    const revertWrites = inPlace && (() => inPlace.revertWrites())
    if (revertWrites) workspace.beforeClosing(revertWrites)
    const copy = new WorkingCopy({
      paths,
      writeLog,
      layout: privateTree(frozen, paths, { environments, startUp, privateFolders: own?.folders ?? [] }),
      store: join(workspace.scratch, 'kept'),
      onReset: revertWrites,
    })
    const command = isCopy ? relocate(launch, paths, environments) : launch
    // uv cannot start without a cache that it may write to.
    const variables = own && { ...own.variables, UV_CACHE_DIR: workspace.scratchFolder('uv') }
    return new TestSite(
      sandbox,
      copy,
      { ...command, environment: { ...command.environment, ...variables } },
      inPlace,
    )
  }

  get isInPlace(): boolean {
    return this.inPlace !== undefined
  }

  /** The root of the repository, as the tests see it. */
  get root(): string {
    return this.inPlace ? this.copy.paths.checkout : this.copy.paths.root
  }

  /**
   * Lets `uv run --extra` install packages, in case a module is missing. Returns whether that changed
   * anything.
   */
  letUvInstall(): boolean {
    const { command, environment } = this.command
    const asksForMore = /\buv run .*--(all-)?(extra|group|package)/.test(String(command))
    if (!asksForMore || !environment.UV_NO_SYNC || process.env.UV_NO_SYNC) return false
    this.command = { ...this.command, environment: { ...environment, UV_NO_SYNC: undefined } }
    return true
  }

  /** Makes private copies of the paths in these write errors. Returns whether a retry could succeed. */
  makeWritable(complaints: readonly string[]): boolean {
    const { copy } = this
    const before = copy.base
    const directory = copy.paths.publicText(this.command.directory)
    for (const [, quoted, bare] of complaints
      .join('\n')
      .matchAll(/['"‘`]([^'"’`\n]+)['"’`]|([^\s:'"]*\/[^\s:'"]+)/g))
      copy.base = withWritablePath(copy.base, resolve(directory, quoted ?? bare ?? ''), copy.paths)
    return copy.base !== before
  }

  /** The files as the tests have left them. Call it at the end of `withPatch`'s work. */
  read(paths: readonly string[]): Map<string, Buffer | null> {
    // A link that a test has made could lead to any file.
    const read = (file: string) => (statOfLink(file)?.isFile() ? readFileSync(file) : null)
    return new Map(paths.map((path) => [path, read(join(this.root, path))]))
  }

  /** Calls `work` with the tests' files reset to their initial state and the patch applied. */
  withPatch<T>(patch: Patch, work: () => Promise<T>, mayOverlap = false): Promise<T> {
    const { copy, inPlace } = this
    if (mayOverlap && patch.length === 0 && !inPlace) return copy.share(copy.base, work)
    return inPlace ? copy.withPatch([], () => inPlace.withPatch(patch, work)) : copy.withPatch(patch, work)
  }
}
