import type { Budget } from '../core/budget.js'
import { isAmong } from '../core/collections.js'
import type { Baseline, Diagnosis, Doubt, Failure, Patch } from '../core/types.js'
import type { Report } from '../report/report.js'
import type { TestRunner } from '../runner/test-runner.js'
import { loadParser } from '../source/parser.js'
import { examineChange } from '../triage/change.js'
import { diagnose, diagnosisOf, type Explanation } from '../triage/diagnose.js'
import { Intent } from '../triage/intent.js'
import { Scene } from '../triage/scene.js'
import type { Project } from './project.js'

/** Reruns may have used up triage's time, and a wrong patch costs more than this part of what is left. */
const LEAST_SHARE = 1 / 5

const BENDS_THE_SOURCE: Doubt = {
  atMost: 'low',
  reason: 'The change looks intended, and this patch brings back the old result by other means.',
}

/** What triage thinks of the steady failures, and what follows for patches and for the report. */
export class Opinions {
  private readonly outdated: Diagnosis[] = []
  private reported: Diagnosis[] = []
  /** Whether there is a sign that the failure is not a bug of the change. */
  readonly hasOtherCause: (id: string) => boolean

  private constructor(
    private readonly failures: Failure[],
    private readonly explanations: Explanation[],
    private readonly intent: Intent,
  ) {
    this.hasOtherCause = isAmong(explanations.flatMap(({ tests }) => tests))
  }

  static async form(baseline: Baseline, runner: TestRunner, project: Project, share: Budget) {
    const { base, paths } = project
    const { failures } = baseline
    const budget = project.budget.atMost(Math.max(share.remaining, project.budget.remaining * LEAST_SHARE))
    const change =
      base &&
      (await examineChange(base, failures, { runner, paths, budget: budget.atMost(budget.remaining * 0.7) }))
    const isTestCode = project.testCodeFor(baseline.collected)
    const scene = new Scene({ ...project, runner, baseline, isTestCode, change, budget })
    return new Opinions(failures, await diagnose(failures, scene), new Intent(scene, await loadParser()))
  }

  /** The failures that no change to the source should repair. */
  get noBugs(): Set<string> {
    return new Set(this.explanations.flatMap(({ certainty, tests }) => (certainty === 'sure' ? tests : [])))
  }

  /** The doubts about a fix for these tests. `undo` is the fix, if it undoes part of the change. */
  weighFix(tests: string[], undo: Patch | undefined): Doubt[] {
    const isFixed = isAmong(tests)
    const doubts = this.explanations
      .filter((it) => it.certainty !== 'aside' && it.tests.some(isFixed))
      .map(
        ({ certainty, cause }): Doubt => ({
          atMost: certainty === 'sure' ? 'low' : 'medium',
          reason: `The source may be right. ${cause}`,
        }),
      )
    const isOutdated = this.weigh(
      this.failures.filter(({ id }) => isFixed(id)),
      undo,
    )
    return isOutdated && !undo ? [BENDS_THE_SOURCE, ...doubts] : doubts
  }

  weighUnrepaired(failures: Failure[]): void {
    this.weigh(failures, undefined)
  }

  /** Brings the report up to date. These diagnoses lead it, an outdated test before all. */
  report(report: Report): void {
    const failures = new Map(report.failures.map((failure) => [failure.id, failure]))
    const standing = this.explanations.flatMap((explanation) => {
      const open = explanation.tests
        .flatMap((id) => failures.get(id) ?? [])
        .filter((it) => it.status !== 'fixed')
      for (const failure of open) failure.status = explanation.status ?? failure.status
      const tests = explanation.certainty === 'possible' ? open.map(({ id }) => id) : explanation.tests
      return tests.length > 0 ? diagnosisOf({ ...explanation, tests }) : []
    })
    const others = report.diagnoses.filter((diagnosis) => !this.reported.includes(diagnosis))
    const isOutdated = ({ kind }: Diagnosis) => Number(kind === 'outdated-test')
    this.reported = [...this.outdated, ...standing]
    report.diagnoses = [...this.reported, ...others].sort((a, b) => isOutdated(b) - isOutdated(a))
  }

  private weigh(failures: Failure[], undo: Patch | undefined): boolean {
    const diagnosis = this.intent.outdated(failures, undo)
    if (diagnosis) this.outdated.push(diagnosis)
    return !!diagnosis
  }
}
