import { gt, lt, major } from '@renovatebot/pep440'
import type { Package } from '../../runner/python/launch/installed.js'
import type { Release } from '../../runner/python/packages/package-index.js'
import { bisect, type Trials } from './trials.js'

/** A newer release with which the tests pass. */
export interface Upgrade {
  package: Package
  firstGood: Release
  /** The next major version, if the tests fail with its releases. */
  below?: string
}

/** Tries the newest release of a package, and then of its installed major version. `kept` may not get older. */
export async function findUpgrade(
  candidate: Package,
  tests: readonly string[],
  kept: readonly Package[],
  trials: Trials,
): Promise<Upgrade | undefined> {
  const { index } = trials.overlays
  await index.load([candidate], trials.budget)
  const releases = index.releasesOf(candidate.name).filter(({ version }) => !lt(version, candidate.version))
  const passes = async ({ version }: Release) => {
    const trial = await trials.passes(new Map([[candidate.name, `==${version}`]]), tests)
    return (
      trial && !kept.some(({ name, version }) => gt(version, trial.overlay.versions.get(name) ?? version))
    )
  }
  const sameMajor = releases.filter(({ version }) => major(version) === major(candidate.version))
  for (const range of sameMajor.length < releases.length ? [releases, sameMajor] : [releases]) {
    if (range.length < 2 || !(await passes(range.at(-1) as Release))) continue
    const fails = async (release: Release) => {
      const verdict = await passes(release)
      return verdict === undefined ? undefined : !verdict
    }
    const { later } = await bisect(range, fails, trials.budget)
    const below = range === releases ? undefined : String(major(candidate.version) + 1)
    return { package: candidate, firstGood: later, below }
  }
  return undefined
}
