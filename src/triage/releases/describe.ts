import type { Diagnosis, SuspectPackage } from '../../core/diagnosis.js'
import { listCode, listSome } from '../../core/text/words.js'
import { type Bound, shortVersion } from '../../python/requirements/specifiers.js'
import { metadataOf, type Overlays } from '../../runner/python/packages/overlays.js'
import type { BadRelease, Breakage } from './release-search.js'

/** The narrowest bound that keeps the bad releases out. */
export function upperBound({ package: { name, version }, lastGood, firstBad }: BadRelease): Bound {
  const clause = firstBad ? `<${shortVersion(firstBad.version)}` : `<=${lastGood.version}`
  return { name, clauses: [clause], version: lastGood.version, installed: version, overrides: false }
}

export const boundText = ({ name, clauses }: Bound) => name + clauses.join(',')

/** The changelog that the package's metadata names, or else the releases of its repository. */
function changelogIn(metadata: string): string | undefined {
  const header = metadata.split(/\r?\n\r?\n/, 1)[0] ?? ''
  const repository =
    /^(?:Project-URL|Home-page):.*?(https:\/\/github\.com\/(?!sponsors)[\w.-]+\/[\w.-]*\w)/im.exec(header)
  return (
    /^Project-URL: *(?:change|release|history|news|what)[^,]*, *(https:\S+)/im.exec(header)?.[1] ??
    (repository ? `${repository[1]?.replace(/\.git$/, '')}/releases` : undefined)
  )
}

function reported({ package: own, lastGood, firstBad }: BadRelease, { tools }: Overlays): SuspectPackage {
  return {
    name: own.name,
    installed: own.version,
    lastGood: lastGood.version,
    firstBad: firstBad?.version,
    released: firstBad?.date ? new Date(firstBad.date).toISOString().slice(0, 10) : undefined,
    changelog: changelogIn(metadataOf(own, 'METADATA', tools)),
  }
}

/** `isBump` is whether the change under test asks for the bad release. */
export function diagnosisOf(
  { failures, releases }: Breakage,
  overlays: Overlays,
  isBump: boolean,
): Diagnosis {
  const packages = releases.map((release) => reported(release, overlays))
  const causes = packages.map(({ name, installed, lastGood, firstBad, released }) => {
    const which = firstBad ? `\`${name}\` ${firstBad}` : `a release of \`${name}\` after ${lastGood}`
    const notes = [
      released && `released on ${released}`,
      firstBad !== installed && `${installed} is installed`,
    ]
    return notes.some(Boolean) ? `${which} (${notes.filter(Boolean).join('; ')})` : which
  })
  const good = listSome(packages.map(({ name, lastGood }) => `\`${name}\` ${lastGood}`))
  const names = listCode(packages.map(({ name }) => name))
  return {
    kind: 'dependency',
    confirmed: true,
    tests: failures.map(({ id }) => id),
    summary: `The cause is ${listSome(causes)}. With ${good}, there is no such failure.`,
    remedy: isBump
      ? `Adapt the code to the new release, or leave ${names} out of this update.`
      : `Require ${listCode(releases.map((release) => boundText(upperBound(release))))}, or adapt the code to the new release.`,
    packages,
  }
}
