import type { Budget } from '../core/budget.js'
import { isAmong } from '../core/collections.js'
import { asGuess } from '../core/diagnosis.js'
import type { Doubt } from '../core/doubts.js'
import { CONFIDENCE_CAP } from '../core/doubts.js'
import type { Failure, Patch } from '../core/types.js'
import { testCodeBy } from '../python/file-roles.js'
import { loadParser, type Parse } from '../python/syntax/parser.js'
import type { ChangeUnderTest } from '../triage/change/change.js'
import { type Effect, effectOf, stillConnecting } from '../triage/corrections.js'
import { diagnose } from '../triage/diagnose.js'
import { type DiagnosedFailure, type FailureDiagnosis, missingIn, stopsRepair } from '../triage/diagnoser.js'
import { DiagnosisContext } from '../triage/diagnosis-context.js'
import type { Triage } from '../triage/triage.js'
import { changesOnlyOperators } from '../verify/reverts.js'
import { ChangeAnalysis, doubted } from './change/change-analysis.js'
import type { Checkout } from './checkout.js'
import type { Services } from './services.js'

/**
 * Diagnosing gets at least this share of the remaining time, even if reruns used up triage's share: a wrong
 * patch costs more.
 */
const LEAST_SHARE = 1 / 5

const MOST_DOUBTS = 3

const MAY_BE_INTENDED: Doubt = {
  code: 'source-may-be-right',
  detail: 'The change may be meant to give the new result; if so, update these tests instead.',
}

const WORKS_AROUND_CHANGE: Doubt = {
  code: 'works-around-change',
  detail: 'The change looks intended, and this patch brings back the old result by other means.',
}

/** The diagnoses of the tests that fail every time, and the doubts that they cast on patches. */
export class FailureAnalysis {
  /** Absent without a base. */
  readonly change?: ChangeAnalysis
  /** Whether there is a sign that the failure is not a bug of the change. */
  readonly hasOtherCause: (id: string) => boolean
  /** Whether that sign is strong. A repair is still tried unless an experiment confirms it. */
  readonly isProbablyNoBug: (id: string) => boolean
  /** Whether an experiment has confirmed that the source is not at fault. */
  readonly isNoBug: (id: string) => boolean

  private constructor(
    readonly findings: DiagnosedFailure[],
    readonly context: DiagnosisContext,
    private readonly parse: Parse,
  ) {
    const idsWhere = (holds: (diagnosis: FailureDiagnosis) => boolean) =>
      isAmong(findings.flatMap(({ failure, diagnosis }) => (holds(diagnosis) ? failure.id : [])))
    this.hasOtherCause = idsWhere(({ kind }) => kind !== 'timeout')
    this.isProbablyNoBug = idsWhere(({ certainty }) => certainty === 'strong')
    this.isNoBug = idsWhere(stopsRepair)
    this.change = context.inputs.change && new ChangeAnalysis(context.inputs.change, context, parse)
  }

  static async form(
    { baseline, runner, share }: Pick<Triage, 'baseline' | 'runner' | 'share'>,
    change: ChangeUnderTest | undefined,
    { workspace, index, paths, artifacts, trackedFiles, stated, changed, rolesFor }: Checkout,
    { settings, withholding, progress, budget: whole }: Services,
  ): Promise<FailureAnalysis> {
    const { failures } = baseline
    const budget = whole.atMost(Math.max(share.remaining, whole.remaining * LEAST_SHARE))
    await change?.examine(failures, runner, baseline.coverage, budget.atMost(budget.remaining * 0.7))
    const isTestCode = testCodeBy(rolesFor(baseline.collected))
    const context = new DiagnosisContext({
      ...{ workspace, index, paths, artifacts, trackedFiles, changed, stated, isTestCode },
      ...{ runner, baseline, change, settings, withholding, progress, budget },
    })
    return new FailureAnalysis(await diagnose(failures, context), context, await loadParser())
  }

  installedModules(): Promise<string[]> {
    return this.context.installedModules()
  }

  /** A predicate for patches that only hide these tests' errors while the source is probably right. */
  workaroundsFor(failures: readonly Failure[]): (patch: Patch) => boolean {
    const isOurs = isAmong(failures)
    const strong = this.findings.filter(
      ({ failure, diagnosis }) => isOurs(failure) && diagnosis.certainty === 'strong',
    )
    const distinct = [...new Map(strong.map((each) => [each.diagnosis.cause, each])).values()]
    return (patch) => distinct.some((each) => this.effectOn(each, patch) === 'hides')
  }

  /** The doubts about a fix for these tests, and the unconfirmed diagnoses that it disproves. */
  async weighFix(tests: string[], patch: Patch, reverts: boolean, budget: Budget) {
    const isFixed = isAmong(tests)
    const weighed = this.findings
      .filter(({ failure, diagnosis }) => isFixed(failure.id) && diagnosis.certainty !== 'aside')
      .map((each) => ({ each, effect: this.effectOn(each, patch) }))
    const toServices = weighed.filter(
      ({ each, effect }) => missingIn(each.diagnosis)?.kind === 'service' && effect === 'unknown',
    )
    const connects = isAmong(
      await stillConnecting(
        patch,
        toServices.map(({ each }) => each.failure),
        this.context,
        budget,
      ),
    )
    for (const one of toServices) if (connects(one.each.failure)) one.effect = 'corrects'
    const disproved = weighed.filter(({ effect }) => effect === 'corrects' || effect === 'substitutes')

    const all = weighed.flatMap(({ each, effect }) => doubtOf(each.diagnosis, effect) ?? [])
    const doubts = [...new Map(all.map((doubt) => [doubt.detail, doubt])).values()]
      .sort((a, b) => Number(CONFIDENCE_CAP[b.code] === 'low') - Number(CONFIDENCE_CAP[a.code] === 'low'))
      .slice(0, MOST_DOUBTS)
    // A fix that the change's own tests accept keeps what the author wanted.
    const unguarded = (this.change?.judgedFor(tests) ?? []).filter(
      ({ facts }) => reverts || !facts.hasOwnTests,
    )
    // A wrong operator speaks against the other evidence of intent.
    const isSlip = changesOnlyOperators(patch)
    const [outdated] = this.change?.diagnose(isSlip ? unguarded.map(doubted) : unguarded) ?? []
    const doubt =
      outdated?.kind === 'outdated-test' &&
      !reverts &&
      (outdated.intent === 'intended' ? WORKS_AROUND_CHANGE : MAY_BE_INTENDED)
    return {
      doubts: doubt ? [doubt, ...doubts] : doubts,
      disproved: disproved.map(({ each }) => each),
      outdated,
    }
  }

  private effectOn({ failure, diagnosis }: DiagnosedFailure, patch: Patch): Effect {
    return diagnosis.confirmed
      ? 'unknown'
      : effectOf(patch, missingIn(diagnosis), failure, this.context, this.parse)
  }
}

function doubtOf(diagnosis: FailureDiagnosis, effect: Effect): Doubt | undefined {
  const { certainty, confirmed, cause } = diagnosis
  const missing = missingIn(diagnosis)
  if (effect === 'corrects') return undefined
  if (effect === 'substitutes' && missing && 'name' in missing) {
    const reason = `This takes \`${missing.name}\` for a typo. If that ${missing.kind} is really meant, provide it instead.`
    return { code: 'replaces-missing-name', detail: reason }
  }
  const reason = `The source may be right. ${confirmed ? cause : asGuess(cause)}`
  return { code: certainty === 'strong' ? 'source-probably-right' : 'source-may-be-right', detail: reason }
}
