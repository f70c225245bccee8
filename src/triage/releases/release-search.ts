import { lt } from '@renovatebot/pep440'
import { spreadOut, without } from '../../core/collections.js'
import type { Failure } from '../../core/types.js'
import type { Package } from '../../runner/python/launch/installed.js'
import type { Overlay, Requirements } from '../../runner/python/packages/overlays.js'
import type { Release } from '../../runner/python/packages/package-index.js'
import { earlierLines } from './starts.js'
import type { PackageSuspects } from './suspects.js'
import { bisect, failsAlike, type Trial, type Trials } from './trials.js'

export interface BadRelease {
  package: Package
  lastGood: Release
  /** Absent if releases after `lastGood` could not be tried. */
  firstBad?: Release
}

/** Failures that go away with older releases of a smallest set of packages. */
export interface Breakage {
  failures: Failure[]
  /** A few tests that stand for the failures in further trials. */
  witnesses: string[]
  releases: BadRelease[]
  /** The environment with the last good releases. */
  lastGood: Overlay
}

const MOST_WITNESSES = 8
const MOST_ALONE = 2
const MOST_LINES_TRIED = 7

const pinned = (names: string[], versions: ReadonlyMap<string, string>) =>
  names.map((name) => [name, `==${versions.get(name)}`] as const)

/** Looks for older releases with which failing tests pass, and narrows each find down to the first bad release. */
export class ReleaseSearch {
  readonly found: Breakage[] = []
  /** What the breakages so far need, which every later trial keeps. */
  private readonly held = new Map<string, string>()
  private readonly tried = new Set<string>()

  constructor(
    /** The failures that no release explains yet. */
    public open: Failure[],
    private readonly suspects: PackageSuspects,
    private readonly trials: Trials,
  ) {}

  /** Tries the likeliest of these packages alone, and then all of them together. */
  async from(start: Requirements): Promise<void> {
    const named = this.suspects.named.filter(({ name }) => start.has(name)).slice(0, MOST_ALONE)
    for (const { name } of named) await this.attempt(new Map([[name, start.get(name) ?? '']]))
    const trial = await this.attempt(start)
    if (trial === null || (trial && this.open.every((failure) => failsAlike(trial, failure)))) return
    // Old releases of unrelated packages may not fit together, or this Python.
    const near = this.suspects.all.filter(({ name }) => start.has(name))
    const startOf = (some: Package[]) => new Map(some.map(({ name }) => [name, start.get(name) ?? '']))
    for (const each of near.slice(0, MOST_ALONE * 2)) await this.attempt(startOf([each]))
    if (!this.trials.budget.exhausted) await this.from(startOf(near.slice(0, start.size / 2)))
  }

  /** Goes back through one package's releases in growing steps, and returns where a step went too far. */
  async backThrough(suspect: Package): Promise<void> {
    const lines = earlierLines(suspect, this.trials.overlays.index)
    const before = this.found.length
    let [alike, tooOld] = [-1, lines.length]
    for (let tries = 0; tries < MOST_LINES_TRIED && alike + 1 < tooOld; tries++) {
      const at =
        tooOld < lines.length ? Math.ceil((alike + tooOld) / 2) : Math.min(2 * alike + 2, lines.length - 1)
      const trial = await this.attempt(new Map([[suspect.name, `==${lines[at]?.version}`]]), { again: true })
      if (this.found.length > before || this.open.length === 0) return
      if (trial && this.open.some((failure) => failsAlike(trial, failure))) alike = at
      else tooOld = at
    }
  }

  /** Undefined if nothing could be run. */
  private async attempt(start: Requirements, { again = false } = {}): Promise<Trial | null | undefined> {
    const requirements = new Map([...this.held, ...start])
    const key = [...requirements].sort().join()
    if (start.size === 0 || this.open.length === 0 || (this.tried.has(key) && !again)) return null
    this.tried.add(key)
    const trial = await this.trials.run(
      requirements,
      this.open.map(({ id }) => id),
    )
    if (trial?.passed.size) await this.narrow(trial, start)
    return trial
  }

  private async narrow(trial: Trial, start: Requirements): Promise<void> {
    const { overlays } = this.trials
    const failures = this.open.filter(({ id }) => trial.passed.has(id))
    const witnesses = spreadOut([...trial.passed.values()], MOST_WITNESSES)
    const order = this.suspects.all.map(({ name }) => name)
    const olderIn = ({ versions }: Overlay) =>
      [...new Set([...order, ...versions.keys()])].filter((name) => {
        const [own, installed] = [versions.get(name), overlays.packageNamed(name)?.version]
        return own && installed && lt(own, installed) && (start.has(name) || !this.held.has(name))
      })
    let { versions } = trial.overlay
    let passing = trial
    const passes = async (names: string[]) => {
      const next = await this.trials.passes(new Map([...this.held, ...pinned(names, versions)]), witnesses)
      if (next) passing = next
      return !!next
    }
    const asked = olderIn(trial.overlay).filter((name) => start.has(name))
    let names = await smallestOf(asked, passes)
    // Old releases may need each other, so halving can keep packages that play no part.
    for (const name of names.length > 1 ? names.slice(0, MOST_ALONE * 2) : [])
      if (names.length > 1 && (await passes([name]))) names = [name]
    // An older release often brings older releases of what it needs, and one of those may be the cause.
    const brought = without(olderIn(passing.overlay), names)
    const [withAsked, earlier] = [passing, versions]
    versions = passing.overlay.versions
    if (
      brought.length > 0 &&
      (await passes(brought)) &&
      !names.some((name) => passing.overlay.versions.has(name))
    )
      names = await smallestOf(brought, passes)
    else [passing, versions] = [withAsked, earlier]

    const good = new Map(names.map((name) => [name, versions.get(name) ?? '']))
    const releases: BadRelease[] = []
    for (const suspect of names.flatMap((name) => overlays.packageNamed(name) ?? [])) {
      const between = overlays.index
        .releasesOf(suspect.name)
        .filter(({ version }) => !lt(version, good.get(suspect.name) ?? '') && !lt(suspect.version, version))
      const isGood = async ({ version }: Release) => {
        const others = pinned(names, new Map([...good, [suspect.name, version]]))
        const next = await this.trials.passes(new Map([...this.held, ...others]), witnesses)
        if (next) passing = next
        return next === undefined ? undefined : !!next
      }
      const { earlier, later, isExact } = await bisect(between, isGood, this.trials.budget)
      good.set(suspect.name, earlier.version)
      releases.push({ package: suspect, lastGood: earlier, firstBad: isExact ? later : undefined })
    }
    if (releases.length === 0) return
    for (const [name, version] of good) this.held.set(name, `<=${version}`)
    this.found.push({ failures, witnesses, releases, lastGood: passing.overlay })
    this.open = without(this.open, failures)
  }
}

/** A smallest part of `items` that `suffices`, given that all of them do. Earlier items are preferred. */
export async function smallestOf<T>(
  items: T[],
  suffices: (some: T[]) => Promise<boolean>,
  kept: T[] = [],
): Promise<T[]> {
  if (items.length <= 1) return items
  const halves = [items.slice(0, items.length / 2), items.slice(items.length / 2)] as const
  for (const half of halves) if (await suffices([...kept, ...half])) return smallestOf(half, suffices, kept)
  const ofFirst = await smallestOf(halves[0], suffices, [...kept, ...halves[1]])
  return [...ofFirst, ...(await smallestOf(halves[1], suffices, [...kept, ...ofFirst]))]
}
