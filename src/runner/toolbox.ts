import { delimiter, dirname, isAbsolute, join } from 'node:path'
import type { Budget } from '../core/budget.js'
import { statOfTarget } from '../core/paths.js'
import { clip, lastLines } from '../core/words.js'
import type { Workspace } from '../workspace/workspace.js'
import { type Ending, runToEnd } from './child.js'
import { Mirror } from './mirror.js'
import type { TestRunner } from './test-runner.js'

const [PROGRAMS, EXTENSION] = process.platform === 'win32' ? ['Scripts', '.exe'] : ['bin', '']

/** A tool that is installed, and the folder of the settings that it is to use, from the repository's root. */
export interface InstalledTool {
  program: string
  folder: string
}

/** Why a tool gave no answer. */
export interface ToolTrouble {
  trouble: string
}

/** Finds the project's linters and formatters, and runs them on a mirror of the checkout. Installs nothing. */
export class Toolbox {
  private copy: Promise<Mirror> | undefined
  private cacheFolder: string | undefined

  constructor(
    private readonly workspace: Workspace,
    private readonly runner: TestRunner,
  ) {}

  get python(): string | undefined {
    return this.runner.toolSetting.python
  }

  /** A folder for what a tool keeps from one run to the next. */
  get cache(): string {
    this.cacheFolder ??= this.workspace.scratchFolder('tool-cache')
    return this.cacheFolder
  }

  mirror(): Promise<Mirror> {
    this.copy ??= Mirror.of(this.workspace)
    return this.copy
  }

  /** Beside the tests' Python, in the project's own environment, or else on PATH. */
  find(name: string): string | undefined {
    const { environment } = this.runner.toolSetting.launch
    const { projectDirectory, root } = this.workspace.repository
    const environments = [environment.VIRTUAL_ENV, join(projectDirectory, '.venv'), join(root, '.venv')]
    return [
      ...(this.python ? [dirname(this.python), join(dirname(this.python), PROGRAMS)] : []),
      ...environments.map((folder) => folder && join(folder, PROGRAMS)),
      ...pathOf(environment).split(delimiter),
    ]
      .flatMap((folder) => (folder && isAbsolute(folder) ? join(folder, name + EXTENSION) : []))
      .find((program) => statOfTarget(program)?.isFile())
  }

  async run({ program, folder }: InstalledTool, args: readonly string[], budget: Budget): Promise<Ending> {
    const { launch } = this.runner.toolSetting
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
    const directory = (await this.mirror()).absolute(folder)
    return runToEnd({ ...launch, command: [program, ...args], directory, environment }, budget)
  }
}

const pathOf = (environment: NodeJS.ProcessEnv) => environment.PATH ?? environment.Path ?? ''

export function troubleOf({ code, output, killed }: Ending): ToolTrouble {
  if (killed) return { trouble: 'it did not finish in the time allowed' }
  return {
    trouble: `it ended with exit code ${code}: ${clip(lastLines(output, 2).replace(/\s+/g, ' '), 200)}`,
  }
}
