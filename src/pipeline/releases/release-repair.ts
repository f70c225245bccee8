import type { Budget } from '../../core/budget.js'
import { isAmong, without } from '../../core/collections.js'
import { listCode } from '../../core/text/words.js'
import type { Failure } from '../../core/types.js'
import { hasHint } from '../../engines/migrate/hints.js'
import { declaredIn } from '../../python/requirements/manifests.js'
import { allows, type Bound, shortVersion } from '../../python/requirements/specifiers.js'
import { notPassed } from '../../python/test-ids.js'
import { type CauseResult, resolutionsIn, type StageResult } from '../../report/results.js'
import { pythonChangeIn } from '../../triage/diagnosers/new-python.js'
import { boundText, diagnosisOf } from '../../triage/releases/describe.js'
import type { Breakage } from '../../triage/releases/release-search.js'
import { inFailure, showsOtherInterface } from '../../triage/releases/suspects.js'
import { findUpgrade } from '../../triage/releases/upgrades.js'
import type { FailureAnalysis } from '../failure-analysis.js'
import type { RepairContext } from '../gate.js'
import { resolve } from '../resolution.js'
import { Investigation } from './investigation.js'
import { type ProvenMigration, proveMigration } from './migration.js'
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
  private readonly investigation: Investigation
  /** False if single tests cannot be run. */
  private readonly isPossible: boolean

  constructor(private readonly context: RepairContext) {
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
      yield { stage: 'release', diagnosis }
    }
    const failures = breakages.flatMap((each) => each.failures)
    outcome.settled.push(...failures)
    const migration = yield* this.migrate(failures, breakages, outcome)
    if (!migration) this.unmigrated.push(...failures)
    if (migration?.passesOnOld === false) {
      const draft = await this.lowerBoundFor(migration, breakages)
      if (draft) yield* this.propose(draft, failures, { recommended: false, accompanies: true })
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
    const migration = await proveMigration(
      failures,
      breakages,
      investigation,
      context,
      this.share(DRAFTING_SHARE),
    )
    if (!migration) return undefined
    const { source, tests } = migration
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
    if (tests)
      yield {
        stage: 'proposal',
        kind: 'tests',
        recommended: !source?.verdict.repaired.length,
        accompanies: !!source,
        ...tests,
      } as const
    outcome.settled.push(...failures)
    return migration
  }

  /** For a migration that the older releases cannot run. Undefined if the project already excludes those. */
  private async lowerBoundFor(
    { patch }: ProvenMigration,
    breakages: Breakage[],
  ): Promise<RequirementsDraft | undefined> {
    const { investigation, context } = this
    const { budget } = context.services
    const overlays = (await investigation.trials(budget))?.overlays
    const declared = [...investigation.manifests].flatMap(([path]) =>
      /\.lock$/.test(path) ? [] : declaredIn(path, investigation.diagnosing.text(path)),
    )
    const bounds: Bound[] = []
    for (const { releases, witnesses } of breakages) {
      for (const { package: own, lastGood, firstBad } of releases) {
        const asked = declared.filter(({ name }) => name === own.name)
        if (asked.length > 0 && !asked.some(({ specifiers }) => allows(specifiers, lastGood.version)))
          continue
        const first =
          firstBad && (await overlays?.with(new Map([[own.name, `==${firstBad.version}`]]), budget))
        const run =
          typeof first === 'object' && (await first.runner.run({ patch, select: witnesses }, budget))
        const least =
          firstBad && run && notPassed(run, witnesses).length === 0 ? firstBad.version : own.version
        const clauses = [`>=${shortVersion(least)}`]
        bounds.push({
          name: own.name,
          clauses,
          version: own.version,
          installed: own.version,
          overrides: false,
        })
      }
    }
    const explanation = `The migrated code does not work with older releases, so this requires ${listCode(bounds.map(boundText))}.`
    return bounds.length > 0 ? { bounds, explanation, alongside: patch } : undefined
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
