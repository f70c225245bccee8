// The commits of a package that could give a case, in a seeded order. No test runs here.
import { cached, cachePath, digest } from '../cache.js'
import { commitsOf, textAt } from '../changes/history.js'
import { shuffled } from '../changes/recipes.js'
import { helper } from '../environment.js'
import type { FixedBug, History } from '../manifest.js'

const MAX_SOURCE_LINES = 16

export interface Candidate extends Pick<FixedBug, 'good' | 'file' | 'function'> {
  /** The tests and test data that the commit changes. */
  tests: string[]
}

function placeOf(git: History, commit: string, file: string): Promise<string | null> {
  return cached(cachePath('mined', 'places', `${digest([commit, file])}.json`), async () => {
    const texts = [await textAt(git, `${commit}^`, file), await textAt(git, commit, file)]
    return JSON.parse(await helper('changed_place.py', [], texts))
  })
}

export async function* candidatesOf(git: History): AsyncGenerator<Candidate> {
  for (const { commit, source, tests } of shuffled(await commitsOf(git, MAX_SOURCE_LINES))) {
    const [file, ...others] = source
    if (!file || others.length > 0 || tests.length === 0) continue
    const place = await placeOf(git, commit, file)
    if (place) yield { good: commit, file, function: place, tests: tests.map((each) => each.file) }
  }
}
