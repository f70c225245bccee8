import { mergePatches } from '../core/diff.js'
import type { Diagnosis, Failure } from '../core/types.js'
import { count } from '../core/words.js'
import { type SearchResult, search } from '../engines/search/search.js'
import { loadParser } from '../source/parser.js'
import { concludeWithoutFailures, examineByRunning } from './examine.js'
import { type Outcome, offer, withGate } from './offer.js'
import type { Project } from './project.js'

/** Repairs one cause after another. What a fix repairs is its cause; the failures that are left are ranked anew. */
export async function repair(project: Project, outcome: Outcome): Promise<void> {
  const { report } = outcome
  const { progress, index } = project
  const examination = await examineByRunning(project, report)
  const { baseline } = examination
  if (baseline.failures.length === 0) {
    report.conclusion = concludeWithoutFailures(baseline, report)
    return
  }
  if (!project.base)
    progress.warn(
      'There is no base to compare with, so Regreen cannot tell whether a fix undoes a change that was intended.',
    )

  await withGate(project, examination, async (gate) => {
    const context = { index, progress, parse: await loadParser(), budget: gate.searchBudget }
    for (let open = baseline.failures; open.length > 0; ) {
      const suspects = examination.suspectsFor(open).filter(({ file }) => !gate.protection(file))
      const result = await search({ failures: open, suspects }, { ...context, gate: gate.forFailures(open) })
      report.usage.candidates += result.tried
      const { fix } = result
      if (!fix) {
        if (result.outOfTime) report.stopped = 'time'
        if (!outcome.patch) report.checks = result.refused?.checks ?? []
        report.diagnoses.push(unrepaired(open, result, suspects.length > 0))
        return
      }
      const left = open.filter(({ id }) => !fix.verdict.repaired.includes(id))
      const union = mergePatches([outcome.patch ?? [], fix.patch])
      const repaired = baseline.failures.filter((failure) => !left.includes(failure))
      const proof = !outcome.patch
        ? fix.verdict
        : union && (await gate.forFailures(repaired, report.fixes.length + 1).prove(union))
      if (!union || !proof?.accepted) {
        progress.warn(
          `A further fix was left out, because it ${proof && !proof.accepted ? `fails together with the others: ${proof.reason}` : 'edits the same lines as another'}.`,
        )
        return
      }
      await offer(fix, union, proof, project, outcome)
      open = open.filter(({ id }) => !proof.repaired.includes(id))
    }
  })
}

function unrepaired(
  failures: Failure[],
  { tried, outOfTime }: SearchResult,
  hasSuspects: boolean,
): Diagnosis {
  const tests = failures.map(({ id }) => id)
  const failing = count(tests.length, 'failing test')
  if (!hasSuspects) {
    return {
      kind: 'no-suspect',
      tests,
      summary: `Regreen saw ${failing} run none of the source that it may change.`,
      remedy: 'Look at the tests themselves, their data and the environment, and at protected-files.',
    }
  }
  return {
    kind: 'not-repaired',
    tests,
    summary: `Regreen tried ${count(tried, 'single edit')} for ${failing}${outOfTime ? ' before the time ran out' : ''}, and none held.`,
    remedy: outOfTime
      ? 'Start from the suspects, or raise max-minutes.'
      : 'Start from the suspects: the fix takes more than one small edit, or lies in a test.',
  }
}
