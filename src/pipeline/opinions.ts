import type { Budget } from '../core/budget.js'
import { isAmong, without } from '../core/collections.js'
import { asGuess } from '../core/diagnosis.js'
import type { Doubt } from '../core/doubts.js'
import { CONFIDENCE_CAP } from '../core/doubts.js'
import type { Baseline, Diagnosis, Failure, Patch } from '../core/types.js'
import { testCodeBy } from '../python/file-roles.js'
import type { Report } from '../report/schema.js'
import type { TestRunner } from '../runner/test-runner.js'
import { loadParser, type Parse } from '../source/parser.js'
import { examineChange } from '../triage/change.js'
import { type Effect, effectOf, stillConnecting } from '../triage/corrections.js'
import { diagnose, diagnosesOf } from '../triage/diagnose.js'
import { Intent } from '../triage/intent.js'
import { type ReadFailure, type Reading, stopsRepair } from '../triage/reading.js'
import { Scene } from '../triage/scene.js'
import type { Project } from './project.js'

/** Reruns may have used up triage's time, and a wrong patch costs more than this part of what is left. */
const LEAST_SHARE = 1 / 5

const MOST_DOUBTS = 3

const BENDS_THE_SOURCE: Doubt = {
  code: 'works-around-change',
  detail: 'The change looks intended, and this patch brings back the old result by other means.',
}

/** What triage thinks of the steady failures, and what follows for patches and for the report. */
export class Opinions {
  private readonly outdated: Diagnosis[] = []
  private reported: Diagnosis[] = []
  private readonly intent: Intent
  /** Whether there is a sign that the failure is not a bug of the change. */
  readonly hasOtherCause: (id: string) => boolean
  /** Whether the sign is a strong one. Unless it is confirmed, a repair is tried all the same. */
  readonly isProbablyNoBug: (id: string) => boolean
  /** Whether an experiment has shown that no change to the source should repair it. */
  readonly isNoBug: (id: string) => boolean

  private constructor(
    /** Without those that a fix has disproved. */
    private found: ReadFailure[],
    private readonly scene: Scene,
    private readonly parse: Parse,
  ) {
    const idsWhere = (holds: (reading: Reading) => boolean) =>
      isAmong(found.flatMap(({ failure, reading }) => (holds(reading) ? failure.id : [])))
    this.hasOtherCause = idsWhere(({ kind }) => kind !== 'timeout')
    this.isProbablyNoBug = idsWhere(({ certainty }) => certainty === 'strong')
    this.isNoBug = idsWhere(stopsRepair)
    this.intent = new Intent(scene, parse)
  }

  static async form(baseline: Baseline, runner: TestRunner, project: Project, share: Budget) {
    const { base, paths } = project
    const { failures } = baseline
    const budget = project.budget.atMost(Math.max(share.remaining, project.budget.remaining * LEAST_SHARE))
    const change =
      base &&
      (await examineChange(base, failures, { runner, paths, budget: budget.atMost(budget.remaining * 0.7) }))
    const isTestCode = testCodeBy(project.rolesFor(baseline.collected))
    const scene = new Scene({ ...project, runner, baseline, isTestCode, change, budget })
    return new Opinions(await diagnose(failures, scene), scene, await loadParser())
  }

  installedModules(): Promise<string[]> {
    return this.scene.installedModules()
  }

  /** Tells the edits that only avoid an error of these tests, where the source is probably right. */
  workaroundsFor(failures: readonly Failure[]): (patch: Patch) => boolean {
    const isOurs = isAmong(failures)
    const strong = this.found.filter(
      ({ failure, reading }) => isOurs(failure) && reading.certainty === 'strong',
    )
    const distinct = [...new Map(strong.map((each) => [each.reading.cause, each])).values()]
    return (patch) => distinct.some((each) => this.effectOn(each, patch) === 'hides')
  }

  /** The doubts about a fix for these tests. The guesses that it disproves are dropped. */
  async weighFix(tests: string[], patch: Patch, reverts: boolean, budget: Budget): Promise<Doubt[]> {
    const isFixed = isAmong(tests)
    const weighed = this.found
      .filter(({ failure, reading }) => isFixed(failure.id) && reading.certainty !== 'aside')
      .map((each) => ({ each, effect: this.effectOn(each, patch) }))
    const toServices = weighed.filter(
      ({ each, effect }) => each.reading.missing?.kind === 'service' && effect === 'unknown',
    )
    const connects = isAmong(
      await stillConnecting(
        patch,
        toServices.map(({ each }) => each.failure),
        this.scene,
        budget,
      ),
    )
    for (const one of toServices) if (connects(one.each.failure)) one.effect = 'corrects'
    const disproved = weighed.filter(({ effect }) => effect === 'corrects' || effect === 'substitutes')
    this.found = without(
      this.found,
      disproved.map(({ each }) => each),
    )

    const all = weighed.flatMap(({ each, effect }) => doubtOf(each.reading, effect) ?? [])
    const doubts = [...new Map(all.map((doubt) => [doubt.detail, doubt])).values()]
      .sort((a, b) => Number(CONFIDENCE_CAP[b.code] === 'low') - Number(CONFIDENCE_CAP[a.code] === 'low'))
      .slice(0, MOST_DOUBTS)
    const failures = this.scene.context.baseline.failures.filter(({ id }) => isFixed(id))
    const isOutdated = this.weigh(failures, reverts ? patch : undefined)
    return isOutdated && !reverts ? [BENDS_THE_SOURCE, ...doubts] : doubts
  }

  weighUnrepaired(failures: Failure[]): void {
    this.weigh(failures, undefined)
  }

  /** Brings the report up to date. These diagnoses lead it, an outdated test before all. */
  report(report: Report): void {
    const failures = new Map(report.failures.map((failure) => [failure.id, failure]))
    const standing = this.found.filter(({ failure: { id }, reading }) => {
      const failure = failures.get(id)
      if (failure?.status === 'fixed') return outlastsFix(reading)
      if (failure) failure.status = reading.status ?? failure.status
      return true
    })
    const others = report.diagnoses.filter((diagnosis) => !this.reported.includes(diagnosis))
    const isOutdated = ({ kind }: Diagnosis) => Number(kind === 'outdated-test')
    this.reported = [...this.outdated, ...diagnosesOf(standing)]
    report.diagnoses = [...this.reported, ...others].sort((a, b) => isOutdated(b) - isOutdated(a))
  }

  private effectOn({ failure, reading: { missing, confirmed } }: ReadFailure, patch: Patch): Effect {
    return confirmed ? 'unknown' : effectOf(patch, missing, failure, this.scene, this.parse)
  }

  private weigh(failures: Failure[], undo: Patch | undefined): boolean {
    const diagnosis = this.intent.outdated(failures, undo)
    if (diagnosis) this.outdated.push(diagnosis)
    return !!diagnosis
  }
}

const outlastsFix = ({ kind, certainty }: Reading) =>
  certainty === 'strong' || certainty === 'likely' || kind === 'preexisting'

function doubtOf({ certainty, confirmed, cause, missing }: Reading, effect: Effect): Doubt | undefined {
  if (effect === 'corrects') return undefined
  if (effect === 'substitutes' && missing && 'name' in missing) {
    const reason = `This takes \`${missing.name}\` for a slip. If that ${missing.kind} is really meant, provide it instead.`
    return { code: 'replaces-missing-name', detail: reason }
  }
  const reason = `The source may be right. ${confirmed ? cause : asGuess(cause)}`
  return { code: certainty === 'strong' ? 'source-probably-right' : 'source-may-be-right', detail: reason }
}
