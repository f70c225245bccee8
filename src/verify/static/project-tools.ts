import { posix } from 'node:path'
import type { Budget } from '../../core/budget.js'
import { foldersUpFrom, ProjectFiles, type Section } from '../../python/project-files.js'
import type { Linter, ToolFinding } from '../../runner/python/linters/linters.js'
import { Toolbox, type ToolError } from '../../runner/python/linters/toolbox.js'
import type { GateContext } from '../stage.js'

/** A tool gets this share of the remaining time, so that a slow one leaves time for the tests. */
const TOOL_SHARE = 0.25

export interface Configured {
  folder: string
  settings: Section
}

/** What one run of Regreen knows of the project's linters and formatters. */
export class ProjectTools {
  private static readonly known = new WeakMap<GateContext['runner'], ProjectTools>()

  readonly files: ProjectFiles
  readonly toolbox: Toolbox
  /** What each linter finds with no patch, by the files that it was given. */
  readonly unpatched = new Map<string, ToolFinding[]>()
  /** The tools that failed, and are not run again. */
  readonly givenUp = new Set<string>()

  private constructor(private readonly context: GateContext) {
    const { workspace, runner } = context
    this.files = new ProjectFiles((path) => workspace.repository.read(path))
    this.toolbox = new Toolbox(workspace, runner)
  }

  static of(context: GateContext): ProjectTools {
    const tools = ProjectTools.known.get(context.runner) ?? new ProjectTools(context)
    ProjectTools.known.set(context.runner, tools)
    return tools
  }

  /** The time for one use of a tool. */
  allowance(): Budget {
    const { budget } = this.context
    return budget.atMost(budget.remaining * TOOL_SHARE)
  }

  /** The settings nearest to a file. */
  settingsFor(path: string, places: Linter['settingsIn']): Configured | undefined {
    for (const folder of foldersUpFrom(path)) {
      for (const [file, name] of places) {
        const settings = this.files.section(posix.join(folder, file), name)
        if (settings) return { folder, settings }
      }
    }
    return undefined
  }

  /** Stops using a tool, since one that is broken or too slow would be so for every patch. */
  giveUp(name: string, { toolError }: ToolError): void {
    const { budget, progress } = this.context
    this.givenUp.add(name)
    if (budget.exhausted) return
    const remedy = toolError.includes('time allowed') ? 'Raise max-minutes' : 'Check that it runs in this job'
    progress.warn(`Patches were not put through ${name}, because ${toolError.replace(/\.$/, '')}. ${remedy}.`)
  }
}
