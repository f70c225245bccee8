import { join, resolve } from 'node:path'
import { inject } from 'vitest'
import { temporaryFolder } from './files.js'
import { type Environment, type Exit, type Results, type Started, startNode, withResults } from './process.js'

export type CliRun = Exit & Results

export interface CliOptions {
  env?: Environment
  /** Another cli.js than the one in the copy of dist/. */
  script?: string
}

/** Starts `regreen ARGS` in a project. Without `--out`, the result goes to a temporary folder. */
export function startCli(
  project: { root: string },
  args: string[] = [],
  { env = {}, script = join(inject('dist'), 'cli.js') }: CliOptions = {},
): Started<CliRun> {
  const given = args.includes('--out') ? args[args.indexOf('--out') + 1] : undefined
  const folder = given ? resolve(project.root, given) : temporaryFolder('result')
  const { child, finished } = startNode(
    [script, ...(given ? [] : ['--out', folder]), ...args],
    project.root,
    env,
  )
  return { child, finished: finished.then((exit) => withResults(exit, folder)) }
}

export function runCli(...args: Parameters<typeof startCli>): Promise<CliRun> {
  return startCli(...args).finished
}
