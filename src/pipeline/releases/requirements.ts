import { gt, lt } from '@renovatebot/pep440'
import { groupBy } from '../../core/collections.js'
import type { Doubt } from '../../core/doubts.js'
import { textOf } from '../../core/text/text.js'
import { listCode } from '../../core/text/words.js'
import type { Failure, Fix, Patch, Rejection } from '../../core/types.js'
import { hasHashes, isLock, withBounds } from '../../python/requirements/declarations.js'
import { type Bound, shortVersion } from '../../python/requirements/specifiers.js'
import type { ProposalResult } from '../../report/results.js'
import type { Package } from '../../runner/python/launch/installed.js'
import { refreshLock } from '../../runner/python/packages/lock-files.js'
import type { Overlays } from '../../runner/python/packages/overlays.js'
import { boundText, upperBound } from '../../triage/releases/describe.js'
import type { BadRelease, Breakage } from '../../triage/releases/release-search.js'
import type { Trials } from '../../triage/releases/trials.js'
import { findUpgrade, type Upgrade } from '../../triage/releases/upgrades.js'
import type { RepairContext } from '../gate.js'
import { withoutRejected } from '../memory.js'

/** So many bad releases are excluded one by one, which keeps the older good ones allowed. */
const MOST_EXCLUDED = 3
const MOST_UPGRADES_TRIED = 3
const LOCKING_SECONDS = 60

/** A change of requirements, before its proof. */
export interface RequirementsDraft {
  bounds: Bound[]
  explanation: string
  /** Another patch that is in place while it is proven. */
  alongside?: Patch
}

interface Installer {
  overlays: Overlays
  manifests: Map<string, Buffer>
}

/** The installed packages that require one, directly or not, nearest first. */
function dependentsOf(name: string, packages: readonly Package[]): Package[] {
  const names = new Set([name])
  for (const each of names) for (const it of packages) if (it.requires.includes(each)) names.add(it.name)
  return [...names]
    .slice(1)
    .flatMap((each) => packages.filter((it) => it.name === each && it.origin === 'index'))
}

export function upgradeDraft(
  { package: own, firstGood, below }: Upgrade,
  bad: string[] = [],
): RequirementsDraft {
  const { version } = firstGood
  const clauses = bad.length > 0 ? bad.map((each) => `!=${each}`) : [`>=${shortVersion(version)}`]
  const bound = {
    ...{ name: own.name, installed: own.version, version, overrides: true },
    clauses: [...clauses, ...(below ? [`<${below}`] : [])],
  }
  return {
    bounds: [bound],
    explanation: `This requires \`${boundText(bound)}\`, because ${version} is the first later release with which the tests pass.`,
  }
}

/** A newer release of the bad package, or of one that needs it, with which the tests pass. */
export async function findUpgradeFor(
  breakages: Breakage[],
  trials: Trials,
): Promise<RequirementsDraft | undefined> {
  const { installed, index } = trials.overlays
  const releases = breakages.flatMap((each) => each.releases)
  const bad = releases.map((each) => each.package)
  const said = breakages.flatMap(({ failures }) => failures.map(({ traceback }) => traceback)).join()
  const isInTraceback = ({ modules }: Package) =>
    Number(modules.some((module) => said.includes(`/${module}/`)))
  const dependents = bad
    .flatMap(({ name }) => dependentsOf(name, installed.packages))
    .sort((a, b) => isInTraceback(b) - isInTraceback(a))
  const tests = breakages.flatMap(({ witnesses }) => witnesses)
  for (const candidate of new Set([...dependents.slice(0, MOST_UPGRADES_TRIED), ...bad])) {
    const upgrade = await findUpgrade(candidate, tests, bad, trials)
    if (!upgrade) continue
    const { lastGood } = releases.find((each) => each.package === candidate) ?? {}
    const between = index
      .releasesOf(candidate.name)
      .map(({ version }) => version)
      .filter(
        (version) => lastGood && gt(version, lastGood.version) && lt(version, upgrade.firstGood.version),
      )
    return upgradeDraft(upgrade, between.length <= MOST_EXCLUDED ? between : [])
  }
  return undefined
}

/** `overrides` is for a change that has itself raised the requirement. */
export function pinDraft(breakages: Breakage[], overrides: boolean): RequirementsDraft {
  const oldestOf = (same: BadRelease[]) =>
    same.reduce((a, b) => (lt(a.lastGood.version, b.lastGood.version) ? a : b))
  const bounds = [
    ...groupBy(
      breakages.flatMap(({ releases }) => releases),
      (release) => release.package.name,
    ).values(),
  ].map((same) => ({ ...upperBound(oldestOf(same)), overrides }))
  return {
    bounds,
    explanation: `This requires ${listCode(bounds.map(boundText))}, until the code is adapted.`,
  }
}

/** Writes the bounds into the manifests, and proves them. */
export async function proposeRequirements(
  { bounds, explanation, alongside }: RequirementsDraft,
  failures: Failure[],
  { overlays, manifests }: Installer,
  context: RepairContext,
): Promise<Omit<ProposalResult, 'recommended'> | undefined> {
  const { progress, budget } = context.services
  const wanted = listCode(bounds.map(boundText))
  const edits = withBounds(bounds, {
    files: manifests,
    dependentsOf: (name) => dependentsOf(name, overlays.installed.packages).map((each) => each.name),
  })
  if (typeof edits === 'string') {
    progress.warn(`There is no patch that requires ${wanted}, because ${edits}.`)
    return undefined
  }
  if (edits.length === 0 || budget.exhausted) return undefined
  progress.step(`Verifying the requirement ${wanted}`)
  const gate = alongside ? context.gate.alongside(alongside) : context.gate
  const proven = await proveRequirements(edits, failures, { overlays, manifests }, { ...context, gate })
  if (!('reason' in proven))
    return { stage: 'proposal', kind: 'requirements', engine: 'bisect', explanation, ...proven }
  progress.warn(`A patch that requires ${wanted} was refused: ${proven.reason}.`)
  return undefined
}

/** Adds the refreshed lock files to edits of the manifests, and has the gate prove the result. */
export async function proveRequirements(
  edits: Patch,
  failures: Failure[],
  { overlays, manifests }: Installer,
  { services: { budget }, gate, checkout }: RepairContext,
): Promise<Pick<Fix, 'patch' | 'verdict'> | Rejection> {
  const [patch, doubts]: [Patch, Doubt[]] = [[...edits], []]
  for (const [path, bytes] of manifests) {
    if (!isLock(path) && !hasHashes(textOf(bytes))) continue
    const lock = await refreshLock(
      path,
      edits,
      overlays,
      budget.atMost(Math.min(LOCKING_SECONDS, budget.remaining / 2)),
    )
    if (!lock)
      doubts.push({
        code: 'stale-lock',
        detail: `Refresh \`${path}\` after you apply this: Regreen could not.`,
      })
    else if (!lock.after?.equals(bytes)) patch.push(lock)
  }
  const rules = { kind: 'requirements', overlays } as const
  const verdict = await withoutRejected(gate.forFailures(failures, rules), checkout.memory).prove(patch)
  return verdict.accepted
    ? { patch, verdict: { ...verdict, doubts: [...verdict.doubts, ...doubts] } }
    : verdict
}
