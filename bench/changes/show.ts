import { join } from 'node:path'
import { withScratch } from '../cache.js'
import { run } from '../process.js'
import { git } from '../repository.js'
import type { Case } from './manifest.js'
import { prepareCase } from './prepare.js'
import { caseTree, commitTree } from './trees.js'

/** Where a case is, how to run it, and the diff from it to the real commit. */
export async function showCase(item: Case): Promise<string> {
  const { id, project, commit } = item
  if (project.split !== 'tuning') throw new Error(`${id} is held out, so it is not shown.`)
  const { dir, suite, testCommand, junit, base, failing } = await prepareCase(item)
  const answer = await withScratch(async (cwd) => {
    await caseTree(project, item, join(cwd, 'a'))
    await commitTree(project, commit, join(cwd, 'b'))
    return (await run('git', ['diff', '--no-index', '--no-prefix', '--no-color', 'a', 'b'], { cwd })).stdout
  })
  return [
    `# ${id}: ${await git(dir, 'log', '-1', '--format=%s')}`,
    `commit        ${project.url}/commit/${commit}`,
    `checkout      ${dir}`,
    `python        ${suite.python}`,
    `test command  ${testCommand}`,
    `junit         ${junit}`,
    `base          ${base}`,
    `failing       ${failing.length}, such as ${failing[0]}`,
    `\n${answer}`,
  ].join('\n')
}
