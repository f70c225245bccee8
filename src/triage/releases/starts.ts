import { groupBy } from '../../core/collections.js'
import { allows } from '../../python/requirements/specifiers.js'
import type { Package } from '../../runner/python/launch/installed.js'
import type { Requirements } from '../../runner/python/packages/overlays.js'
import type { PackageIndex, Release } from '../../runner/python/packages/package-index.js'
import type { Bump } from './known-versions.js'

// Each function here gives older versions with which the tests may pass.

const YEAR = 365 * 24 * 3600 * 1000

/** How far to go back without a clue: in years, or in feature releases if the index has no dates. */
export const STEPS_BACK = [
  { years: 1, lines: 1 },
  { years: 2.5, lines: 3 },
  { years: 5, lines: 8 },
]

function olderThan({ name, version }: Package, index: PackageIndex): Release[] {
  const releases = index.releasesOf(name)
  return releases.slice(
    0,
    Math.max(
      0,
      releases.findIndex((each) => each.version === version),
    ),
  )
}

export const installedRelease = ({ name, version }: Package, index: PackageIndex) =>
  index.releasesOf(name).find((each) => each.version === version)

/** The last release of each series, such as 1.4, that installs without a compiler. Newest first. */
export function earlierLines(of: Package, index: PackageIndex): Release[] {
  const lineOf = ({ version }: { version: string }) => version.split('.', 2).join('.')
  const older = olderThan(of, index).filter(({ hasWheel, isCompiled }) => hasWheel || !isCompiled)
  return [...groupBy(older, lineOf).values()].flatMap((line) => line.slice(-1)).reverse()
}

/** The newest release that fits, or else the oldest one that this Python can install. */
function newest(of: Package, fits: (release: Release) => boolean, index: PackageIndex): [string, string][] {
  const older = olderThan(of, index)
  const isCompiled = index.releasesOf(of.name).some((each) => each.isCompiled)
  const release =
    older.findLast((each) => each.hasWheel && fits(each)) ??
    older.findLast((each) => !isCompiled && fits(each)) ??
    (older.some(fits) || of.name === 'pytest' ? older.find(({ hasWheel }) => hasWheel) : undefined)
  return release ? [[of.name, `<=${release.version}`]] : []
}

export function beforeBumps(bumps: readonly Bump[], index: PackageIndex): Requirements {
  return new Map(
    bumps
      .filter((bump) => !allows(bump.old, bump.package.version))
      .flatMap((bump) => newest(bump.package, ({ version }) => allows(bump.old, version), index)),
  )
}

/** The releases that were current at a moment. */
export function currentAt(moment: number, packages: readonly Package[], index: PackageIndex): Requirements {
  return new Map(
    packages
      .filter((each) => (installedRelease(each, index)?.date ?? 0) > moment)
      .flatMap((each) => newest(each, ({ date = 0 }) => date <= moment, index)),
  )
}

/** Each package as it was some time before its installed release. */
export function steppedBack(
  { years, lines }: (typeof STEPS_BACK)[number],
  packages: readonly Package[],
  index: PackageIndex,
): Requirements {
  return new Map(
    packages.flatMap((each) => {
      const [date, earlier] = [installedRelease(each, index)?.date, earlierLines(each, index)]
      const oldest = earlier.findLast(({ hasWheel }) => hasWheel)
      const release = date
        ? earlier.find((it) => it.hasWheel && (it.date ?? 0) <= date - years * YEAR)
        : earlier.filter(({ hasWheel }) => hasWheel)[lines - 1]
      const version = (release ?? oldest)?.version
      return version ? [[each.name, `<=${version}`] as const] : []
    }),
  )
}
