import { isAmong } from '../../core/collections.js'
import type { Diagnosis } from '../../core/diagnosis.js'
import { differInOperators } from '../../core/text/operators.js'
import { listCode } from '../../core/text/words.js'
import type { Failure, Patch } from '../../core/types.js'
import type { Parse } from '../../python/syntax/parser.js'
import type { ChangeUnderTest } from '../../triage/change/change.js'
import type { Culprit } from '../../triage/change/culprits.js'
import { revertOf } from '../../triage/change/hunks.js'
import { type Intent, judgeIntent } from '../../triage/change/intent.js'
import { factsAbout, type IntentFacts, kindOf, proseOf } from '../../triage/change/intent-facts.js'
import { rewritesOf } from '../../triage/change/rewrites.js'
import { snapshotOption, snapshotRemedy } from '../../triage/change/snapshots.js'
import { readStatedIntent } from '../../triage/change/stated-intent.js'
import { usesRemovedValue } from '../../triage/change/value-edits.js'
import type { DiagnosisContext } from '../../triage/diagnosis-context.js'
import type { RevertLimit } from '../../verify/reverts.js'
import type { GateContext } from '../../verify/stage.js'

export interface JudgedCulprit {
  culprit: Culprit
  facts: IntentFacts
  intent: Intent
}

/** For a culprit that small edits can do without, while they keep the rest of the change. */
export const doubted = (judged: JudgedCulprit): JudgedCulprit =>
  judged.intent.verdict === 'intended'
    ? { ...judged, intent: { ...judged.intent, verdict: 'unclear' } }
    : judged

/** Which part of the change fails which tests, and whether the author meant that. */
export class ChangeAnalysis {
  readonly judged: JudgedCulprit[]

  constructor(
    readonly underTest: ChangeUnderTest,
    private readonly context: DiagnosisContext,
    private readonly parse: Parse,
  ) {
    const isSteady = isAmong(context.inputs.baseline.failures.map(({ id }) => id))
    this.judged = underTest.culprits
      .map((culprit) => ({ ...culprit, tests: culprit.tests.filter(isSteady) }))
      .filter(({ tests }) => tests.length > 0)
      .map((culprit) => {
        const facts = factsAbout(culprit, context, parse)
        return { culprit, facts, intent: judgeIntent(facts) }
      })
  }

  /** What the gate needs in order to judge an update of the tests. */
  get forGate(): NonNullable<GateContext['change']> {
    const prose = proseOf([], this.context, this.parse).map(({ text }) => text)
    return {
      revert: revertOf(this.underTest.hunks),
      described: [...this.context.inputs.stated, ...prose].join('\n'),
      isCrash: (failure) => this.kindOf(failure) === 'crash',
    }
  }

  mayBeMeant(test: string): boolean {
    return this.judged.some(
      ({ culprit, intent }) => intent.verdict !== 'slip' && culprit.tests.includes(test),
    )
  }

  mayRevertFor(tests: readonly string[]): RevertLimit {
    const isFeature = readStatedIntent(this.context.inputs.stated).changesBehaviour
    return tests.some((id) => this.mayBeMeant(id)) ? 'operators' : isFeature ? 'little' : 'any'
  }

  /** Which edits of the source may repair these tests without taking back what the author wanted. */
  fixesFor(tests: readonly string[]): 'any' | 'operators' | 'none' {
    const judged = this.judgedFor(tests)
    if (!tests.every((id) => this.mayBeMeant(id))) return 'any'
    if (judged.every(({ intent }) => intent.isEvident)) return 'none'
    // The change's own tests keep a fix from taking the feature out.
    if (judged.some(({ facts }) => facts.hasOwnTests)) return 'any'
    const isOfOperators = ({ facts }: JudgedCulprit) =>
      facts.rewrites.every(({ oldText, newText }) => differInOperators(oldText, newText))
    return judged.every(isOfOperators) ? 'none' : 'operators'
  }

  /** Whether the tests only get other results, which looks intended and which no test of the change pins down. */
  meansNewResults(tests: readonly string[]): boolean {
    const isNewResult = ({ intent, facts }: JudgedCulprit) =>
      intent.verdict === 'intended' &&
      !facts.hasOwnTests &&
      facts.failures.every(({ kind }) => kind === 'result')
    return tests.every((id) => this.mayBeMeant(id)) && this.judgedFor(tests).every(isNewResult)
  }

  judgedFor(tests: readonly string[]): JudgedCulprit[] {
    const isOurs = isAmong(tests)
    return this.judged.filter(({ culprit }) => culprit.tests.some(isOurs))
  }

  /** Whether a new expected value could be right for these failures: not for a crash, or a removed feature. */
  mayUpdate({ facts, intent }: JudgedCulprit): boolean {
    const isCrash = facts.failures.some(({ kind }) => kind === 'crash')
    return !(intent.verdict === 'slip' && (intent.isEvident || isCrash)) && !usesRemovedValue(facts)
  }

  kindOf(failure: Failure) {
    return kindOf(failure, this.context)
  }

  snapshotOptionOf(test: string): string | undefined {
    const failure = this.context.inputs.baseline.failures.find(({ id }) => id === test)
    return failure && snapshotOption(failure, this.context)
  }

  /** Whether nothing is left of the change's edits to the source once the patch is applied. */
  isRevertedBy(patch: Patch): boolean {
    return [...new Set(this.underTest.hunks.map(({ back }) => back))].every((back) => {
      const edit = patch.find(({ path }) => path === back.path)
      return edit && rewritesOf({ ...back, before: edit.after }, this.parse).length === 0
    })
  }

  /** For those that do not look like slips. */
  diagnose(judged: readonly JudgedCulprit[]): Diagnosis[] {
    return judged.flatMap(({ culprit: { tests }, intent: { verdict, reasons } }) => {
      if (verdict === 'slip') return []
      const isOurs = isAmong(tests)
      const failures = this.context.inputs.baseline.failures.filter(({ id }) => isOurs(id))
      const finding =
        verdict === 'intended'
          ? 'The change looks intended.'
          : 'The evidence does not decide whether the change is intended.'
      return {
        kind: 'outdated-test',
        intent: verdict,
        confirmed: false,
        tests,
        summary: [finding, ...reasons].join(' '),
        remedy: [
          `If the change is intended, update ${listCode(tests, 5)}.`,
          ...snapshotRemedy(failures, this.context),
        ].join(' '),
      }
    })
  }
}
