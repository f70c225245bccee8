import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { cached, cachePath, digest, emptyFolder } from '../cache.js'
import { shellQuote } from '../process.js'
import { commitAll, restore } from '../repository.js'
import { failingIn, runTests, type Suite } from '../suite.js'
import { history } from './history.js'
import type { Case } from './manifest.js'
import { caseTree, commitTree, setupOf, suiteIn } from './trees.js'

export interface Prepared {
  /** A repository of two commits: the real commit's parent, and the case. */
  dir: string
  base: string
  suite: Suite
  testCommand: string
  junit: string
  failing: string[]
  /** How many tests ran, whatever their outcome. */
  ran: number
}

export function caseKey({ project, kind, commit, hunk, file, mutation }: Case): string {
  return digest([setupOf(project), kind, commit, hunk, file, mutation])
}

async function build(item: Case, folder: string): Promise<Prepared> {
  const { project, commit } = item
  const [dir, junit] = [join(await emptyFolder(folder), 'repo'), join(folder, 'junit.xml')]
  await commitTree(project, `${commit}^`, dir)
  const base = await commitAll(dir, 'Initial commit')
  for (const name of await readdir(dir)) {
    if (name !== '.git') await rm(join(dir, name), { recursive: true })
  }
  await caseTree(project, item, dir)
  await commitAll(dir, await history(project, ['log', '-1', '--format=%B', commit]))

  const suite = await suiteIn(project, dir)
  const outcomes = await runTests(suite, dir, { args: [`--junitxml=${junit}`, '--tb=auto'] })
  await restore(dir)
  const failing = failingIn(outcomes)
  if (failing.length !== item.failing) {
    throw new Error(`${item.id} should fail ${item.failing} tests, but fails ${failing.length} in ${dir}.`)
  }
  const ran = outcomes.passed.length + Object.keys(outcomes.failed).length
  return { dir, base, suite, testCommand: shellQuote([suite.python, ...suite.args]), junit, failing, ran }
}

export function prepareCase(item: Case): Promise<Prepared> {
  const folder = cachePath('changes', caseKey(item))
  return cached(`${folder}.json`, () => build(item, folder))
}
