// Writes cases.yaml. Every test run is kept in the cache, so a change of the labels costs little.
import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import pLimit from 'p-limit'
import { Document, isMap, isSeq } from 'yaml'
import { cached, cachePath, digest, withScratch } from '../cache.js'
import { COSMIC_RAY } from '../environment.js'
import { SPLITS } from '../manifest.js'
import { failingIn, runTests, TestsDidNotFinish } from '../suite.js'
import { type Commit, commitsOf, history } from './history.js'
import { KINDS, type Kind, loadProjects, type Project, type Recipe } from './manifest.js'
import { recipesFor, shuffled } from './recipes.js'
import { caseTree, commitTree, setupOf, suiteIn } from './trees.js'

const WANTED = { tuning: 28, 'held-out': 14 }
const MAX_FROM_A_PROJECT = 6
const MAX_SOURCE_LINES = 400
const SECONDS = 30

type Found = Recipe & { failing: number }

function remembered<T>(project: Project, key: unknown, compute: () => Promise<T>): Promise<T> {
  return cached(cachePath('mined', project.name, `${digest([setupOf(project), key])}.json`), compute)
}

/** How many tests fail. Null when the run hangs or cannot start, which leaves no report to hand over. */
function failures(
  project: Project,
  key: unknown,
  write: (dir: string) => Promise<void>,
  args: string[] = [],
) {
  return remembered(project, key, () =>
    withScratch(async (dir) => {
      await write(dir)
      try {
        const options = { seconds: SECONDS, args: ['--tb=no', '--assert=plain', ...args] }
        const outcomes = await runTests(await suiteIn(project, dir), dir, options)
        return failingIn(outcomes).length || (outcomes.passed.length > 0 ? 0 : null)
      } catch (error) {
        if (error instanceof TestsDidNotFinish) return null
        throw error
      }
    }),
  )
}

async function passes(project: Project, commit: string, withheld: string[] = []): Promise<boolean> {
  const hash = (await history(project, ['rev-parse', commit])).trim()
  return (
    (await failures(project, [hash, withheld], (dir) => commitTree(project, hash, dir, withheld), ['-x'])) ===
    0
  )
}

function mayGive(project: Project, { commit, tests }: Commit, kind: Kind): boolean {
  const isIn = (list: string[]) => list.some((each) => commit.startsWith(each))
  if (kind === 'regression') return isIn(project.refactorings) && tests.every(({ removed }) => removed === 0)
  // Old tests that were only added to would still pass. A binary file has no count.
  if (kind === 'outdated') return !isIn(project.notOutdated) && tests.some(({ removed }) => removed !== 0)
  return tests.length > 0 || (kind === 'unfinished' && isIn(project.refactorings))
}

/** The checks are in the order that rejects a commit soonest. */
async function caseFrom(project: Project, { commit, source }: Commit, kind: Kind, hunk?: number) {
  if ((kind === 'slip' || kind === 'regression') && !(await passes(project, commit))) return null
  // A commit changes behaviour if its tests fail on its parent's source.
  if (kind === 'slip' && (await passes(project, commit, source))) return null
  const recipes = hunk
    ? [{ kind, commit, hunk }]
    : await remembered(project, [commit, kind], () => recipesFor(project, commit, kind))
  for (const recipe of recipes) {
    const failing = await failures(project, recipe, (dir) => caseTree(project, recipe, dir))
    if (!failing) continue
    return (await passes(project, commit)) && (await passes(project, `${commit}^`))
      ? { ...recipe, failing }
      : null
  }
  return null
}

async function* casesOf(project: Project, kind: Kind): AsyncGenerator<Found> {
  const commits = await commitsOf(project, MAX_SOURCE_LINES)
  const naming = ({ commit }: Commit) =>
    project.named.find((each) => each.kind === kind && commit.startsWith(each.commit))
  const drawn = shuffled(commits).filter((each) => !naming(each) && mayGive(project, each, kind))
  for (const each of [...commits.filter(naming), ...drawn]) {
    const found = await caseFrom(project, each, kind, naming(each)?.hunk)
    if (found) yield found
  }
}

/** The projects take turns to give a case, until there are enough. */
async function draw(projects: Project[], kind: Kind, wanted: number) {
  const sources = shuffled(projects.map(({ name }) => [kind, name]))
    .flatMap(([, name]) => projects.filter((each) => each.name === name))
    .map((project) => ({ project: project.name, cases: casesOf(project, kind) }))
  const kept: (Found & { id: string; project: string })[] = []
  for (let turn = 1; turn <= MAX_FROM_A_PROJECT; turn++) {
    for (const { project, cases } of sources) {
      if (kept.length === wanted) return kept
      const next = await cases.next()
      if (next.done) continue
      const id = `${project}-${kind}-${turn}`
      kept.push({ id, project, ...next.value })
      console.error(id)
    }
  }
  return kept
}

function writeManifest(cases: { id: string }[]): void {
  const manifest = new Document(cases.toSorted((a, b) => a.id.localeCompare(b.id)))
  manifest.commentBefore = ` Written by npm run bench:changes:mine, with ${COSMIC_RAY}.`
  for (const item of isSeq(manifest.contents) ? manifest.contents.items : []) {
    if (isMap(item)) item.flow = true
  }
  writeFileSync(new URL('cases.yaml', import.meta.url), manifest.toString({ lineWidth: 0 }))
}

const { values } = parseArgs({ options: { jobs: { type: 'string', default: '1' } } })
const drawn: { id: string }[] = []
const draws = SPLITS.flatMap((split) => KINDS.map((kind) => ({ split, kind })))
await pLimit(Number(values.jobs)).map(draws, async ({ split, kind }) => {
  const projects = loadProjects().filter((each) => each.split === split)
  drawn.push(...(await draw(projects, kind, WANTED[split])))
  writeManifest(drawn)
})
