import { refusedBy } from '../../core/checks.js'
import type { Doubt } from '../../core/doubts.js'
import type { FixKind } from '../../core/fix-policy.js'
import type { Candidate, Failure, Fix, Verdict } from '../../core/types.js'
import { editsOnlyBounds } from '../../python/requirements/bounds-only.js'
import { loadParser } from '../../python/syntax/parser.js'
import type { ProposalResult } from '../../report/results.js'
import { checkPaths, protectionOf } from '../../verify/checks/paths.js'
import { outsideAccessIn } from '../../verify/outside-access.js'
import type { GateRules } from '../../verify/proof.js'
import { onlyReverts } from '../../verify/reverts.js'
import type { EngineContext } from '../attempt.js'
import { asProven } from '../attempt.js'
import { withoutRejected } from '../memory.js'
import { type ProvenMigration, proveMigration, testsOf } from '../releases/migration.js'
import { proveRequirements } from '../releases/requirements.js'
import { reviewerOf } from './review.js'

const NO_JUDGE: Doubt = {
  code: 'no-judge',
  detail: 'A model wrote this patch, and no second model could review it.',
}

/** Proves a model's patches, each by the rules of its kind, and keeps those that pass. */
export class Submissions {
  /** The one that repairs the most. */
  fix?: Fix
  /** The last one that passed. */
  migrated?: ProvenMigration
  readonly proposals: ProposalResult[] = []
  private readonly review: GateRules['review']

  constructor(
    private readonly failures: Failure[],
    private readonly context: EngineContext,
  ) {
    this.review = reviewerOf({ failures }, context, { newTest: context.newTest })
  }

  async submit(kind: FixKind, candidate: Candidate): Promise<Verdict> {
    const { gate, checkout, releases, newTest } = this.context
    if (newTest && kind !== 'source') return refusedBy('paths', 'a bug from an issue needs a source patch')
    if (kind === 'requirements') return this.requirements(candidate)
    const outsideAccess = outsideAccessIn(candidate.patch, await loadParser())
    if (kind !== 'revert' && releases?.confirmedFor(this.failures).size)
      return this.migration(candidate, outsideAccess)
    if (kind === 'revert' && !(await this.isRevert(candidate)))
      return refusedBy('paths', 'a revert may only restore lines of the base')
    const rules = kind === 'source' ? { review: this.review, allowPartial: true } : { kind }
    const verdict = await withoutRejected(
      gate.forFailures(this.failures, { ...rules, outsideAccess }),
      checkout.memory,
    ).prove(candidate.patch)
    if (!verdict.accepted) return verdict
    const fix = asProven({ ...candidate, verdict })
    if (kind === 'source') this.keepFix(fix)
    else this.proposals.push({ stage: 'proposal', kind, recommended: kind === 'tests', ...fix })
    return verdict
  }

  private keepFix(fix: Fix): void {
    const isReviewed = fix.verdict.checks.some(({ name }) => name === 'judge')
    if (fix.verdict.repaired.length >= (this.fix?.verdict.repaired.length ?? 0))
      this.fix = asProven(fix, isReviewed ? [] : [NO_JUDGE])
  }

  /** A revert skips most checks, since the base has run its code. */
  private async isRevert({ patch }: Candidate): Promise<boolean> {
    const { base } = this.context.checkout
    const byFile = patch.map(async (edit) => !!base && onlyReverts(edit, await base.read(edit.path)))
    return (await Promise.all(byFile)).every(Boolean)
  }

  private async migration(candidate: Candidate, outsideAccess: string | undefined): Promise<Verdict> {
    const { failures, context, review } = this
    const breakages = [...(context.releases?.confirmedFor(failures).keys() ?? [])]
    const proven = await proveMigration(candidate, failures, breakages, context, { review, outsideAccess })
    if ('reason' in proven) return proven
    this.migrated = proven
    if (proven.source) this.keepFix(proven.source)
    this.proposals.push(...testsOf(proven))
    if (context.releases && proven.passesOnOld === false)
      for await (const bound of context.releases.requireNewer(proven, failures)) this.proposals.push(bound)
    return ((proven.source ?? proven.tests) as Fix).verdict
  }

  private async requirements(candidate: Candidate): Promise<Verdict> {
    const { failures, context } = this
    const { checkout, examination, services, releases } = context
    const { project } = checkout.workspace.repository
    // Checked before a lock file is refreshed, since the installer gets the network.
    const rules = { settings: services.settings, project, roleOf: examination.roleOf }
    const paths = checkPaths(candidate.patch, protectionOf('requirements', rules))
    if (!paths.passed) return refusedBy('paths', paths.detail)
    if (!candidate.patch.every(editsOnlyBounds))
      return refusedBy('paths', 'it may only add, remove or change bounds on versions, outside lock files')
    const overlays = (await releases?.investigation.trials(services.budget))?.overlays
    if (!releases || !overlays) return refusedBy('resolves', 'no packages can be installed here')
    const installer = { overlays, manifests: releases.investigation.manifests }
    const proven = await proveRequirements(candidate.patch, failures, installer, context)
    if ('reason' in proven) return proven
    this.proposals.push({
      stage: 'proposal',
      kind: 'requirements',
      recommended: true,
      ...candidate,
      ...proven,
    })
    return proven.verdict
  }
}
