import { readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { Budget } from '../../../core/budget.js'
import { probeFolder } from '../../../core/system/assets.js'
import { statOfTarget } from '../../../core/system/paths.js'
import { parseJson } from '../../../core/text/text.js'
import type { Workspace } from '../../../workspace/workspace.js'
import type { Network } from '../../isolation/sandbox.js'
import { type Ending, runToEnd } from '../../process/child.js'
import type { TestRunner } from '../../test-runner.js'
import { STARTS_PROGRAMS } from '../launch/environment.js'

export interface ToolOptions {
  /** `none`, if absent. */
  network?: Network
  /** Replaces the tests' variables. */
  environment?: NodeJS.ProcessEnv
  /** An empty folder, if absent, so that no file of the project can pose as a module of the tool. */
  directory?: string
  /** Folders of packages, which come before the installed ones. */
  overlay?: readonly string[]
}

/** Runs installers and Regreen's own scripts in the sandbox, with the tests' Python. */
export class PackageTools {
  constructor(
    readonly runner: TestRunner,
    readonly workspace: Workspace,
    readonly python: string,
  ) {}

  get environment(): NodeJS.ProcessEnv {
    return this.runner.site.command.environment
  }

  /** For code that nobody has chosen to trust. It has a HOME of its own. */
  environmentWithoutSecrets(): NodeJS.ProcessEnv {
    const harmless = Object.entries(this.environment).filter(([name]) => STARTS_PROGRAMS.test(name))
    return { ...Object.fromEntries(harmless), HOME: this.workspace.scratchFolder('home') }
  }

  run(command: string[], budget: Budget, options: ToolOptions = {}): Promise<Ending> {
    const { copy } = this.runner.site
    return copy.share(copy.base, () => this.runInCopy(command, budget, options))
  }

  /** For a caller that has the working copy to itself. */
  runInCopy(command: string[], budget: Budget, options: ToolOptions): Promise<Ending> {
    const { network = 'none', environment = this.environment, overlay = [] } = options
    const launch = {
      command,
      directory: options.directory ?? this.workspace.scratchFolder('tool'),
      environment: { ...environment, PYTHONPATH: overlay.join(delimiter), NO_COLOR: '1' },
    }
    return runToEnd(this.runner.site.sandbox.around(launch, network), budget)
  }

  /** Runs a script of the probe's folder, which reads one JSON file and writes another. Undefined if it fails. */
  async ask<T>(
    script: string,
    request: object,
    budget: Budget,
    options?: ToolOptions,
  ): Promise<T | undefined> {
    const folder = this.workspace.scratchFolder('script')
    const [question, answer] = [join(folder, 'request.json'), join(folder, 'answer.json')]
    writeFileSync(question, JSON.stringify(request))
    await this.run([this.python, join(probeFolder, script), question, answer], budget, options)
    return statOfTarget(answer) && (parseJson(readFileSync(answer, 'utf8')) as T | undefined)
  }
}
