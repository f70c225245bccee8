import { delimiter, dirname, isAbsolute, join } from 'node:path'
import type { Budget } from '../../../core/budget.js'
import { statOfTarget } from '../../../core/system/paths.js'
import { clip, lastLines } from '../../../core/text/words.js'
import type { Patch } from '../../../core/types.js'
import type { Workspace } from '../../../workspace/workspace.js'
import { type Ending, runToEnd } from '../../process/child.js'
import type { TestRunner } from '../../test-runner.js'

const [PROGRAMS, EXTENSION] = process.platform === 'win32' ? ['Scripts', '.exe'] : ['bin', '']

/** An installed tool, and the folder of its settings, relative to the repository's root. */
export interface InstalledTool {
  program: string
  folder: string
}

/** Why a tool failed to run. */
export interface ToolError {
  toolError: string
}

/** Finds the project's linters and formatters, and runs them in the working copy. Installs nothing. */
export class Toolbox {
  private cacheFolder: string | undefined

  constructor(
    private readonly workspace: Workspace,
    private readonly runner: TestRunner,
  ) {}

  get python(): string | undefined {
    return this.runner.environment.python?.path
  }

  /** A folder for the tools' caches. */
  get cache(): string {
    this.cacheFolder ??= this.workspace.scratchFolder('tool-cache')
    return this.cacheFolder
  }

  /** The working copy of the repository. */
  get root(): string {
    return this.runner.site.copy.paths.root
  }

  withPatch<T>(patch: Patch, work: () => Promise<T>): Promise<T> {
    return this.runner.site.copy.withPatch(patch, work)
  }

  /** Looks beside the tests' Python, then in the project's own environment, then on PATH. */
  find(name: string): string | undefined {
    const { environment } = this.runner.toolLaunch
    const { root, command, copy } = this.runner.site
    const environments = [environment.VIRTUAL_ENV, join(command.directory, '.venv'), join(root, '.venv')]
    // A thin environment links to its programs by a path that may exist only in the sandbox.
    const isProgram = (path: string) =>
      [path, copy.paths.publicText(path)].some((each) => statOfTarget(each)?.isFile())
    return [
      ...(this.python ? [dirname(this.python), join(dirname(this.python), PROGRAMS)] : []),
      ...environments.map((folder) => folder && join(folder, PROGRAMS)),
      ...pathOf(environment).split(delimiter),
    ]
      .flatMap((folder) => (folder && isAbsolute(folder) ? join(folder, name + EXTENSION) : []))
      .find(isProgram)
  }

  /** Call this inside `withPatch`. */
  async run({ program, folder }: InstalledTool, args: readonly string[], budget: Budget): Promise<Ending> {
    const launch = this.runner.toolLaunch
    const environment = {
      ...launch.environment,
      // Without a Node on PATH, pyright's wrapper would download one.
      PATH: [pathOf(launch.environment), dirname(process.execPath)].join(delimiter),
      PYRIGHT_PYTHON_CACHE_DIR: this.cache,
      BLACK_CACHE_DIR: this.cache,
      RUFF_OUTPUT_FILE: undefined,
      FORCE_COLOR: undefined,
      NO_COLOR: '1',
      PYTHONIOENCODING: 'utf-8',
    }
    const directory = join(this.root, folder)
    return runToEnd({ ...launch, command: [program, ...args], directory, environment }, budget)
  }
}

const pathOf = (environment: NodeJS.ProcessEnv) => environment.PATH ?? environment.Path ?? ''

export function toolErrorOf({ code, output, killed }: Ending): ToolError {
  if (killed) return { toolError: 'it did not finish in the time allowed' }
  return {
    toolError: `it ended with exit code ${code}: ${clip(lastLines(output, 2).replace(/\s+/g, ' '), 200)}`,
  }
}
