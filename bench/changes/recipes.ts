// The ways in which one commit could become a case of each kind, in a seeded order. No test runs here.
import { join } from 'node:path'
import { sum } from '../../src/core/collections.js'
import { digest, withScratch } from '../cache.js'
import { COSMIC_RAY, HELPERS, toolsPython } from '../environment.js'
import { output } from '../process.js'
import { type Hunk, sourceHunks, textAt, withoutHunk, writeTree } from './history.js'
import type { Kind, Project, Recipe } from './manifest.js'
import { fingerprints } from './syntax.js'

const MAX_HUNK_LINES = 10
const MAX_HUNKS_TRIED = 3
const MAX_MUTATIONS_TRIED = { slip: 3, regression: 6 }

export function shuffled<T>(items: T[]): T[] {
  return items.toSorted((a, b) => digest(a).localeCompare(digest(b)))
}

/** For each hunk, whether leaving it out changes the code, and whether the file still parses then. */
async function examine(project: Project, commit: string, hunks: Hunk[]) {
  const examined = []
  for (const file of new Set(hunks.map((hunk) => hunk.file))) {
    const [before, after] = await Promise.all([
      textAt(project, `${commit}^`, file),
      textAt(project, commit, file),
    ])
    const own = hunks.filter((hunk) => hunk.file === file)
    const texts = [after, ...own.map((hunk) => withoutHunk(before, after, hunk))]
    const [whole, ...partial] = await fingerprints(await toolsPython(), texts)
    for (const [at, hunk] of own.entries()) {
      const isEdit = before !== '' && after !== ''
      examined.push({ hunk, hasCode: partial[at] !== whole, canGo: isEdit && partial[at] !== null })
    }
  }
  return examined
}

async function forgottenHunks(project: Project, commit: string): Promise<Recipe[]> {
  const hunks = await sourceHunks(project, commit)
  if (hunks.length < 2) return []
  const code = (await examine(project, commit, hunks)).filter(({ hasCode }) => hasCode)
  const limit = Math.min(MAX_HUNK_LINES, sum(code.map(({ hunk }) => hunk.size)) / 2)
  const minor = code.filter(({ hunk, canGo }) => canGo && hunk.size <= limit)
  const recipes = minor.map(
    ({ hunk }): Recipe => ({ kind: 'unfinished', commit, hunk: hunks.indexOf(hunk) + 1 }),
  )
  return shuffled(recipes).slice(0, MAX_HUNKS_TRIED)
}

async function mutations(project: Project, commit: string, kind: 'slip' | 'regression'): Promise<Recipe[]> {
  const lines: Record<string, number[]> = {}
  for (const { file, added } of await sourceHunks(project, commit)) {
    if (added.length > 0) lines[file] = [...(lines[file] ?? []), ...added]
  }
  if (Object.keys(lines).length === 0) return []
  return withScratch(async (root) => {
    await writeTree(project, commit, root)
    const input = JSON.stringify({ root, lines, seed: commit, count: MAX_MUTATIONS_TRIED[kind] })
    const answer = await output(await toolsPython([COSMIC_RAY]), [join(HELPERS, 'mutations.py')], { input })
    const drawn: Pick<Recipe, 'file' | 'mutation'>[] = JSON.parse(answer)
    return drawn.map(({ file, mutation }) => ({ kind, commit, file, mutation }))
  })
}

export async function recipesFor(project: Project, commit: string, kind: Kind): Promise<Recipe[]> {
  if (kind === 'outdated') return [{ kind, commit }]
  return kind === 'unfinished' ? forgottenHunks(project, commit) : mutations(project, commit, kind)
}
