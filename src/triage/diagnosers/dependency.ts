import { listCode, listSome } from '../../core/text/words.js'
import type { Failure } from '../../core/types.js'
import { isManifest } from '../../python/file-roles.js'
import { saidBy } from '../../python/tracebacks.js'
import type { Package } from '../../runner/python/launch/installed.js'
import type { Certainty, Diagnoser, FailureDiagnosis } from '../diagnoser.js'
import type { DiagnosisContext } from '../diagnosis-context.js'
import { environmentKey, type GreenRecord, hashOfSource, readGreenRecord } from '../green-record.js'
import { editedRequirements } from './versions.js'

/** These appear in tracebacks and imports whatever the fault is. */
const TEST_TOOLS = /^(pytest(-.*)?|pluggy|hypothesis|mock|coverage)$/

const MISSING_NAME =
  /^(?:ImportError: cannot import name '\w+' from '|AttributeError: module '(?=[\w.]+' has no)|ModuleNotFoundError: No module named '(?=\w+\.))(\w+)/m

/** What a library raises when it is merely called wrongly. */
const BUILT_IN_ERROR =
  /^(Type|Value|Key|Index|Attribute|ZeroDivision|Overflow|Unicode\w*|OS|FileNotFound)Error$/

interface Bump {
  package: Package
  /** As a requirement: `==1.2`. */
  old: string
  /** The manifest that the change edits. Absent if the old version is known only from the last green run. */
  file?: string
}

interface Versions {
  packages: Package[]
  bumps: Bump[]
  /** Packages that are as they were in the last green run. */
  unchanged: Set<string>
  /** Whether the Python files are as they were in the last green run. */
  isSameSource: boolean
}

/** Blames the packages whose versions changed or, if no versions are known, the package in the traceback. */
export function dependencyDiagnoser(context: DiagnosisContext): Diagnoser {
  const { settings, progress, change } = context.inputs
  const record = readGreenRecord(settings.cacheDir, progress)
  const mayKnowBumps = Object.keys(record).length > 0 || change?.files.some(isManifest)
  let versions: Promise<Versions> | undefined
  return async (failure) => {
    // The base ran with the current packages, so they are not the cause.
    if (context.onBase(failure) === 'passed') return undefined
    const lackingModule = failure.error.isAssertion ? undefined : MISSING_NAME.exec(saidBy(failure))?.[1]
    const externalFiles = failure.error.isAssertion ? [] : failure.externalFrames.map(({ file }) => file)
    if (!mayKnowBumps && !lackingModule && externalFiles.length === 0) return undefined
    versions ??= compareVersions(record, context)
    const known = await versions
    const isOwn = (module: string) =>
      context.inputs.index.files.some((file) => `/${file}`.endsWith(`/${module}/__init__.py`))
    const owners = (modules: (string | undefined)[]) =>
      modules
        .flatMap((module) => known.packages.filter((it) => it.modules.includes(module ?? '')))
        .filter(({ name, modules }) => !TEST_TOOLS.test(name) && !modules.some(isOwn))
    const [lacking] = owners([lackingModule])
    const raisers = owners(externalFiles.toReversed().flatMap(modulesOfPath))
    const inTraceback = [...(lacking ? [lacking] : []), ...raisers]
    return fromBumps(failure, known, inTraceback, context) ?? fromTraceback(failure, known, lacking, raisers)
  }
}

/** The names by which an installed file may be imported. */
function modulesOfPath(path: string): string[] {
  const slashed = path.replaceAll('\\', '/').replace(/\.py$/, '')
  const installed = /(?:site|dist)-packages\/(\w+)/.exec(slashed)?.[1]
  if (installed) return [installed]
  return /\/lib\/(python|pypy)[\d.]+t?\/|\/Lib\//.test(slashed) ? [] : slashed.split('/')
}

async function compareVersions(record: GreenRecord, context: DiagnosisContext): Promise<Versions> {
  const { change, workspace } = context.inputs
  const installed = await context.installed()
  const packages = installed?.packages ?? []
  const recorded = await context.installedAsRecorded()
  // Use the record only if it describes the environment that the tests ran in.
  const isOfTheTests = packages.every(({ name, version }) =>
    recorded?.packages.some((it) => it.name === name && it.version === version),
  )
  const green = recorded && isOfTheTests ? record[environmentKey(recorded)] : undefined
  const edited = editedRequirements(change?.back ?? [], packages)
  const bumps = packages.flatMap((it): Bump[] => {
    const [then, edit] = [green?.packages[it.name], edited.get(it.name)]
    const old = then ? `==${then}` : edit?.old
    return old && old !== `==${it.version}` ? [{ package: it, old, file: edit?.file }] : []
  })
  return {
    packages,
    bumps,
    unchanged: new Set(
      packages.flatMap(({ name, version }) => (green?.packages[name] === version ? name : [])),
    ),
    isSameSource: !!green && green.source === (await hashOfSource(workspace.repository)),
  }
}

function fromBumps(
  failure: Failure,
  { packages, bumps, isSameSource }: Versions,
  inTraceback: Package[],
  context: DiagnosisContext,
): FailureDiagnosis | undefined {
  if (bumps.length === 0) return undefined
  const used = usedBy(failure, packages, context)
  const raising = bumps.filter((bump) => inTraceback.includes(bump.package))
  const related = raising.length > 0 ? raising : bumps.filter((bump) => used.has(bump.package))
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
    remedy: pin(blamed.map((bump) => bump.package.name + bump.old)),
  }
}

function fromTraceback(
  failure: Failure,
  { unchanged }: Versions,
  lacking: Package | undefined,
  raisers: Package[],
): FailureDiagnosis | undefined {
  const suspect = lacking ?? raisers[0]
  if (!suspect || unchanged.has(suspect.name)) return undefined
  const { name, version } = suspect
  const remedy = pin([`${name}<${version}`])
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

const pin = (requirements: string[]) =>
  `Pin ${listCode(requirements, 5)} (unverified: Regreen installs nothing), or adapt the code to the new release.`

/** The packages that the test and the source it runs import, and those that they need in turn. */
function usedBy(failure: Failure, packages: Package[], context: DiagnosisContext): Set<Package> {
  const imported = new Set(
    [...context.sourceRunBy(failure), ...context.testModules(failure)].flatMap((file) =>
      context.inputs.index.outline(file).imports.map(({ module }) => module.split('.', 1)[0]),
    ),
  )
  const used = new Set(
    packages.filter(({ name, modules }) => !TEST_TOOLS.test(name) && modules.some((it) => imported.has(it))),
  )
  for (const { requires } of used) for (const it of packages) if (requires.includes(it.name)) used.add(it)
  return used
}
