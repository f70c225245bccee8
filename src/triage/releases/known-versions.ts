import { lt, valid } from '@renovatebot/pep440'
import { textOf } from '../../core/text/text.js'
import { isManifest } from '../../python/file-roles.js'
import { manifestsOf } from '../../python/requirements/declarations.js'
import { askedVersions } from '../../python/requirements/manifests.js'
import type { Package } from '../../runner/python/launch/installed.js'
import type { DiagnosisContext } from '../diagnosis-context.js'
import { environmentKey, type GreenRecord, hashOfSource } from '../green-record.js'

export interface Bump {
  package: Package
  /** As a requirement: `==1.2`. */
  old: string
  /** The manifest that the change edits. Absent if the old version is known only from the last green run. */
  file?: string
}

export interface KnownVersions {
  packages: Package[]
  bumps: Bump[]
  /** Packages that are as they were in the last green run. Absent if no such run is recorded. */
  unchanged?: Set<string>
  /** Whether the Python files are as they were in the last green run. */
  isSameSource: boolean
}

/** Compares the installed packages with those of the last green run, and with what the base asked for. */
export async function compareVersions(
  record: GreenRecord,
  context: DiagnosisContext,
): Promise<KnownVersions> {
  const installed = await context.installed()
  const packages = installed?.packages ?? []
  const recorded = Object.keys(record).length > 0 ? await context.installedAsRecorded() : undefined
  // Use the record only if it describes the environment that the tests ran in.
  const isOfTheTests = packages.every(({ name, version }) =>
    recorded?.packages.some((it) => it.name === name && it.version === version),
  )
  const green = recorded && isOfTheTests ? record[environmentKey(recorded)] : undefined
  const edited = editedRequirements(context, packages)
  const bumps = packages.flatMap((it): Bump[] => {
    const [then, edit] = [green?.packages[it.name], edited.get(it.name)]
    const old = then ? `==${then}` : edit?.old
    return old && old !== `==${it.version}` ? [{ package: it, old, file: edit?.file }] : []
  })
  return {
    packages,
    bumps,
    unchanged:
      green &&
      new Set(packages.flatMap(({ name, version }) => (green.packages[name] === version ? name : []))),
    isSameSource: !!green && green.source === (await hashOfSource(context.inputs.workspace.repository)),
  }
}

/** For each package whose requirement the change edits: what the base asked for, and in which file. */
function editedRequirements({ inputs }: DiagnosisContext, packages: readonly Package[]) {
  const edited = new Map<string, { old: string; file: string }>()
  for (const { path, before, after } of inputs.change?.back.filter(({ path }) => isManifest(path)) ?? []) {
    const [now, then] = [askedVersions(path, textOf(before)), askedVersions(path, textOf(after))]
    for (const { name } of packages) {
      const old = then.get(name)
      // An exact version says more than a range in another file.
      if (old && old !== now.get(name) && !edited.get(name)?.old.startsWith('=='))
        edited.set(name, { old, file: path })
    }
  }
  return edited
}

/** The packages that are newer than the project's lock file says, as in a job that tests the latest releases. */
export function beyondLock(context: DiagnosisContext, packages: readonly Package[]): Bump[] {
  const { workspace, trackedFiles } = context.inputs
  const locked = new Map(
    manifestsOf(workspace.repository.project, trackedFiles).flatMap((path) =>
      [...askedVersions(path, context.text(path))].filter(
        ([, asked]) => /^==/.test(asked) && valid(asked.slice(2)),
      ),
    ),
  )
  return packages.flatMap((each) => {
    const old = locked.get(each.name)
    return old && valid(each.version) && lt(old.slice(2), each.version) ? { package: each, old } : []
  })
}
