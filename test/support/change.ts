import { join } from 'node:path'
import { type CliOptions, type CliRun, runCli } from './cli.js'
import type { Files } from './files.js'
import { type GitProject, makeProject } from './project.js'

/** A project whose last commit is a change. A file of the change is its new text, or pairs of old and new. */
export function changedProject(
  base: Files,
  message: string,
  change: Record<string, string | string[] | null>,
): GitProject {
  const project = makeProject(base)
  for (const [path, edit] of Object.entries(change)) {
    if (edit === null) project.git('rm', '--quiet', path)
    else if (typeof edit === 'string') project.write({ [path]: edit })
    else for (let at = 0; at < edit.length; at += 2) project.replace(path, edit[at] ?? '', edit[at + 1] ?? '')
  }
  project.commit(message)
  return project
}

export const runOnChange = (project: GitProject, args: string[] = [], options?: CliOptions) =>
  runCli(project, ['--base', 'HEAD~1', ...args], options)

/** Applies a patch of the result as git does. The run's output explains a patch that is missing. */
export function gitApply(project: GitProject, run: CliRun, file: string): void {
  try {
    project.git('apply', join(run.folder, file))
  } catch (error) {
    throw new Error(`${error}\n${run.stderr}\n${run.stdout}`)
  }
}
