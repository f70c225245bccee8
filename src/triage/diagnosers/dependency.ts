import { listCode, listSome } from '../../core/text/words.js'
import type { Failure } from '../../core/types.js'
import { isManifest } from '../../python/file-roles.js'
import type { Package } from '../../runner/python/launch/installed.js'
import type { Certainty, Diagnoser, FailureDiagnosis } from '../diagnoser.js'
import type { DiagnosisContext } from '../diagnosis-context.js'
import { readGreenRecord } from '../green-record.js'
import { compareVersions, type KnownVersions } from '../releases/known-versions.js'
import { inFailure, lackingModule, usedBy } from '../releases/suspects.js'

/** What a library raises when it is merely called wrongly. */
const BUILT_IN_ERROR =
  /^(Type|Value|Key|Index|Attribute|ZeroDivision|Overflow|Unicode\w*|OS|FileNotFound)Error$/

/** Blames the packages whose versions changed or, if no versions are known, the package in the traceback. */
export function dependencyDiagnoser(context: DiagnosisContext): Diagnoser {
  const { settings, progress, change } = context.inputs
  const record = readGreenRecord(settings.cacheDir, progress)
  const mayKnowBumps = Object.keys(record).length > 0 || change?.files.some(isManifest)
  let versions: Promise<KnownVersions> | undefined
  return async (failure) => {
    // The base ran with the current packages, so they are not the cause.
    if (context.onBase(failure) === 'passed') return undefined
    const isFromOutside = !failure.error.isAssertion && failure.externalFrames.length > 0
    if (!mayKnowBumps && !lackingModule(failure) && !isFromOutside) return undefined
    versions ??= compareVersions(record, context)
    const known = await versions
    const { lacking, raisers } = inFailure(failure, known.packages, context)
    const inTraceback = [...(lacking ? [lacking] : []), ...raisers]
    return fromBumps(failure, known, inTraceback, context) ?? fromTraceback(failure, known, lacking, raisers)
  }
}

function fromBumps(
  failure: Failure,
  { packages, bumps, isSameSource }: KnownVersions,
  inTraceback: Package[],
  context: DiagnosisContext,
): FailureDiagnosis | undefined {
  if (bumps.length === 0) return undefined
  const used = usedBy(failure, packages, context)
  const raising = bumps.filter((bump) => inTraceback.includes(bump.package))
  const related = raising.length > 0 ? raising : bumps.filter((bump) => used.includes(bump.package))
  const blamed = related.length > 0 || !isSameSource ? related : bumps
  if (blamed.length === 0) return undefined

  const isInChange = blamed.some(({ file }) => file)
  const isCodeCleared =
    isSameSource || (context.onBase(failure) === 'failed' && (isInChange || raising.length > 0))
  const certainty: Certainty =
    isCodeCleared && related.length > 0
      ? 'strong'
      : isCodeCleared || raising.length > 0
        ? 'likely'
        : 'possible'
  const moves = blamed.map(
    ({ package: { name, version }, old }) => `\`${name}\` from ${old.replace(/^==/, '')} to ${version}`,
  )
  const when = isInChange ? `in \`${blamed.find(({ file }) => file)?.file}\`` : 'since the last green run'
  const code = isSameSource ? ' The Python files are as they were in that run.' : ''
  return {
    kind: 'dependency',
    packages: blamed.map(({ package: { name, version }, old }) => ({
      name,
      installed: version,
      lastGood: /^==([^,*]+)$/.exec(old)?.[1],
    })),
    certainty,
    status: certainty === 'possible' ? undefined : 'environment',
    cause: `A dependency has changed ${when}: ${listSome(moves, 5)}.${isInChange ? '' : code}`,
    remedy: `Try ${listCode(
      blamed.map((bump) => bump.package.name + bump.old),
      5,
    )}, or adapt the code to the new release.`,
  }
}

function fromTraceback(
  failure: Failure,
  { unchanged }: KnownVersions,
  lacking: Package | undefined,
  raisers: Package[],
): FailureDiagnosis | undefined {
  const suspect = lacking ?? raisers[0]
  if (!suspect || unchanged?.has(suspect.name)) return undefined
  const { name, version } = suspect
  const remedy = `Read the changelog of \`${name}\` for the release that changed this. Then adapt the code, or require an older release.`
  const packages = [{ name, installed: version }]
  const user = raisers.find((other) => other !== lacking)
  if (lacking && user) {
    const cause = `Two dependencies are incompatible: \`${user.name}\` ${user.version} needs a name that \`${name}\` ${version} lacks.`
    return { kind: 'dependency', packages, certainty: 'strong', status: 'environment', cause, remedy }
  }
  const error = failure.error.type
  const what = lacking
    ? `\`${name}\` ${version} lacks a name that the code uses`
    : `The \`${error}\` comes from inside \`${name}\` ${version}`
  return {
    kind: 'dependency',
    packages,
    certainty: !lacking && BUILT_IN_ERROR.test(error) ? 'possible' : 'likely',
    cause: `${what}. That package may have changed, or the code may use it wrongly. Regreen has no versions from a green run to compare with.`,
    remedy,
  }
}
