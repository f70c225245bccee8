import type { Budget } from '../../core/budget.js'
import { isAmong, without } from '../../core/collections.js'
import type { Failure } from '../../core/types.js'
import { hasHint } from '../../engines/migrate/hints.js'
import {
  type CauseResult,
  type ProposalResult,
  resolutionsIn,
  type StageResult,
} from '../../report/results.js'
import { pythonChangeIn } from '../../triage/diagnosers/new-python.js'
import { diagnosisOf } from '../../triage/releases/describe.js'
import type { Breakage } from '../../triage/releases/release-search.js'
import { inFailure, showsOtherInterface } from '../../triage/releases/suspects.js'
import { findUpgrade } from '../../triage/releases/upgrades.js'
import type { FailureAnalysis } from '../failure-analysis.js'
import type { RepairContext } from '../gate.js'
import { resolve } from '../resolution.js'
import { Investigation } from './investigation.js'
import { lowerBoundFor } from './lower-bound.js'
import { findMigration, type ProvenMigration, testsOf } from './migration.js'
import { confirmOnOlderPython } from './older-python.js'
import {
  findUpgradeFor,
  pinDraft,
  proposeRequirements,
  type RequirementsDraft,
  upgradeDraft,
} from './requirements.js'

/** Shares of the remaining time. What each leaves is for the steps after it, and for the proofs. */
const FINDING_SHARE = 0.6
const DRAFTING_SHARE = 0.4

export interface ReleaseOutcome {
  /** The failures that a release explains, or that a patch here repairs. The search must not work around them. */
  settled: Failure[]
  /** The earlier results for causes, and the migrations. */
  causes: CauseResult[]
}

/** Finds the release of a package or of Python that broke some tests, and offers a migration or a requirement. */
export class ReleaseRepair {
  /** The failures that a release explains, and for which there is no migration. */
  unmigrated: Failure[] = []
  readonly investigation: Investigation
  /** The releases that were confirmed, each with its summary. */
  private readonly confirmed = new Map<Breakage, string>()
  /** False if single tests cannot be run. */
  private readonly isPossible: boolean

  constructor(
    private readonly context: RepairContext,
    private readonly improve: (found: ProvenMigration, failures: Failure[]) => Promise<ProvenMigration>,
  ) {
    const { runner, analysis } = context.examination
    const { python } = runner.environment
    this.isPossible = !!python
    this.investigation = new Investigation(context, (analysis as FailureAnalysis).context, python?.path ?? '')
  }

  /** Whether a diagnosis blames a package or Python, if only as a guess. */
  get isSuspected(): boolean {
    return !!this.context.examination.analysis?.findings.some(
      ({ diagnosis }) => diagnosis.kind === 'dependency',
    )
  }

  /** Whether `afterEngines` will need time. */
  get mayGoFurther(): boolean {
    return this.investigation.mayGoFurther
  }

  async *beforeEngines(failures: Failure[]): AsyncGenerator<StageResult, ReleaseOutcome> {
    const { investigation } = this
    const { diagnosing } = investigation
    const ofPython = failures.filter((failure) => pythonChangeIn(failure, diagnosing))
    const others = this.notOfChange(without(failures, ofPython))
    const outcome: ReleaseOutcome = { settled: [], causes: [] }
    if (!this.isPossible) return outcome
    if (ofPython.length > 0) yield* this.forNewPython(ofPython, outcome)
    if (others.length > 0)
      yield* this.forBreakages(await investigation.byClues(others, this.share(FINDING_SHARE)), outcome)
    // Without any older release, the error alone may still say what to write.
    const hinted = without(failures, [...ofPython, ...outcome.settled]).filter(
      (failure) => hasHint(failure.message) && showsOtherInterface(failure, diagnosing),
    )
    if (hinted.length > 0) yield* this.migrate(hinted, [], outcome)
    return outcome
  }

  /** For the failures that no engine could repair, and for which no clue pointed at a release. */
  async *afterEngines(
    failures: Failure[],
    causes: CauseResult[],
  ): AsyncGenerator<StageResult, ReleaseOutcome> {
    const outcome: ReleaseOutcome = { settled: [], causes: [...causes] }
    const open = this.mayGoFurther ? this.notOfChange(failures) : []
    if (open.length > 0)
      yield* this.forBreakages(
        await this.investigation.withoutClues(open, this.share(FINDING_SHARE)),
        outcome,
      )
    return outcome
  }

  /** The confirmed releases that explain some of these failures. */
  confirmedFor(failures: Failure[]): Map<Breakage, string> {
    return new Map([...this.confirmed].filter(([breakage]) => breakage.failures.some(isAmong(failures))))
  }

  /** Proposes the lower bound that a migration needs, if the older releases cannot run it. */
  async *requireNewer(migration: ProvenMigration, failures: Failure[]): AsyncGenerator<ProposalResult, void> {
    const breakages = [...this.confirmedFor(failures).keys()]
    const draft = await lowerBoundFor(migration, breakages, this.investigation, this.context.services.budget)
    if (draft) yield* this.propose(draft, failures, { recommended: false, accompanies: true })
  }

  /** The base ran with the same packages, so they did not break a test that passes there. */
  private notOfChange(failures: Failure[]): Failure[] {
    return failures.filter((failure) => !/^(passed|new)$/.test(this.investigation.diagnosing.onBase(failure)))
  }

  private async *forNewPython(
    failures: Failure[],
    outcome: ReleaseOutcome,
  ): AsyncGenerator<StageResult, void> {
    const { investigation } = this
    const old = this.notOfChange(failures)
    const diagnoses = await confirmOnOlderPython(old, investigation, this.share(DRAFTING_SHARE))
    for (const diagnosis of diagnoses) yield { stage: 'release', diagnosis }
    const isConfirmed = isAmong(diagnoses.flatMap(({ tests }) => tests))
    const isMigrated = yield* this.migrate(failures, [], outcome)
    const confirmed = isMigrated ? [] : failures.filter(({ id }) => isConfirmed(id))
    for (const list of [outcome.settled, this.unmigrated]) list.push(...confirmed)
    // An installed package that uses what Python has removed needs a newer release.
    const packages = (!isMigrated && old[0] && (await investigation.installed())?.packages) || []
    const [raiser] = old.flatMap((failure) => inFailure(failure, packages, investigation.diagnosing).raisers)
    const trials = raiser && (await investigation.trials(this.share(FINDING_SHARE)))
    const ids = old.map(({ id }) => id)
    const upgrade = raiser && trials && (await findUpgrade(raiser, ids, [], trials))
    if (upgrade && (yield* this.propose(upgradeDraft(upgrade), old, { recommended: true })))
      outcome.settled.push(...old)
  }

  private async *forBreakages(
    breakages: Breakage[],
    outcome: ReleaseOutcome,
  ): AsyncGenerator<StageResult, void> {
    const { investigation, context } = this
    const trials = breakages.length > 0 && (await investigation.trials(context.services.budget))
    if (!trials) return
    const isBump = ({ releases }: Breakage) =>
      releases.some((each) =>
        investigation.bumps.some((bump) => bump.file && bump.package.name === each.package.name),
      )
    for (const breakage of breakages) {
      const diagnosis = diagnosisOf(breakage, trials.overlays, isBump(breakage))
      context.services.progress.step(diagnosis.summary)
      this.confirmed.set(breakage, diagnosis.summary)
      yield { stage: 'release', diagnosis }
    }
    const failures = breakages.flatMap((each) => each.failures)
    outcome.settled.push(...failures)
    const migration = yield* this.migrate(failures, breakages, outcome)
    if (!migration) this.unmigrated.push(...failures)
    if (migration?.passesOnOld === false) {
      yield* this.requireNewer(migration, failures)
      return
    }
    trials.budget = this.share(DRAFTING_SHARE)
    const upgrade = !migration && (await findUpgradeFor(breakages, trials))
    if (upgrade && (yield* this.propose(upgrade, failures, { recommended: true }))) return
    // To pin a package back would undo a change that is meant to raise it.
    const undoes = breakages.some(isBump)
    yield* this.propose(pinDraft(breakages, undoes), failures, { recommended: !migration && !undoes })
  }

  private async *migrate(failures: Failure[], breakages: Breakage[], outcome: ReleaseOutcome) {
    const { context, investigation } = this
    if (!context.services.settings.engines.includes('search')) return undefined
    const found = await findMigration(failures, breakages, investigation, context, this.share(DRAFTING_SHARE))
    if (!found) return undefined
    const migration = await this.improve(found, failures)
    const { source } = migration
    const resolution = source && (await resolve(source, resolutionsIn(outcome.causes), context))
    if (typeof resolution === 'string') return undefined
    if (resolution) {
      const result: CauseResult = {
        stage: 'cause',
        failures: failures.map(({ id }) => id),
        candidates: 1,
        resolution,
      }
      outcome.causes.push(result)
      yield result
    }
    yield* testsOf(migration)
    outcome.settled.push(...failures)
    return migration
  }

  private async *propose(
    draft: RequirementsDraft,
    failures: Failure[],
    standing: { recommended: boolean; accompanies?: boolean },
  ) {
    const { investigation, context } = this
    const overlays = (await investigation.trials(context.services.budget))?.overlays
    const proposal =
      overlays &&
      (await proposeRequirements(draft, failures, { overlays, manifests: investigation.manifests }, context))
    if (proposal) yield { ...proposal, ...standing }
    return !!proposal
  }

  private share(part: number): Budget {
    const { budget } = this.context.services
    return budget.atMost(budget.remaining * part)
  }
}
