import type { Budget } from '../../core/budget.js'
import type { Failure, Patch } from '../../core/types.js'
import { Change } from '../../engines/complete/change.js'
import { type CompleteResult, complete } from '../../engines/complete/complete.js'
import { loadParser } from '../../python/syntax/parser.js'
import { EditableFiles } from '../../source/editable-files.js'
import { isPython } from '../../source/source-index.js'
import type { GateRules } from '../../verify/proof.js'
import { Base } from '../../workspace/base.js'
import { recentCommits } from '../../workspace/history.js'
import type { Checkout } from '../checkout.js'
import type { RepairContext } from '../gate.js'
import { withoutRejected } from '../memory.js'

/** How many commits back to look for the other half of a collision between two merges. */
const STEPS_BACK = [1, 2, 4, 8, 16, 31]

/** The errors of code that was written for another interface. */
const MISMATCH = /^(Name|Attribute|Import|ModuleNotFound|Type|Key|Value)Error$/

/** Runs the engine that finishes a change: on the change under test, and then on recent commits. */
export async function finishChange(
  failures: Failure[],
  context: RepairContext,
  review: GateRules['review'],
  budget: Budget,
): Promise<CompleteResult> {
  const { checkout, services, examination, gate } = context
  const { index, memory } = checkout
  const inputs = {
    files: new EditableFiles(index, await loadParser()),
    targets: index.files.filter((path) => !gate.protection(path)),
    isTestCode: examination.isTestCode,
    coverage: examination.baseline.coverage,
    failures,
  }
  const engine = {
    experiments: gate.experimentsFor(failures, budget),
    gate: withoutRejected(gate.forFailures(failures, { review }), memory),
    progress: services.progress,
    budget,
  }
  const own = examination.analysis?.change?.underTest.back
  // A guess that brings back the old results would only work around a change that looks intended.
  const onlyCertain = examination.analysis?.change?.meansNewResults(failures.map(({ id }) => id))
  let result = own ? await complete(new Change(own, inputs), engine, { onlyCertain }) : { tried: 0 }
  const mayCollide = failures.some(
    (each) =>
      MISMATCH.test(each.error.type) && examination.analysis?.context.origin(each)?.isInTest === false,
  )
  for await (const back of mayCollide ? earlierChanges(checkout) : []) {
    if (result.fix || budget.exhausted) break
    const next = await complete(new Change(back, inputs), engine, { isHistory: true })
    result = { ...result, ...next, tried: result.tried + next.tried }
  }
  return result
}

async function* earlierChanges({ workspace: { repository } }: Checkout): AsyncIterable<Patch> {
  const commits = await recentCommits(repository, Math.max(...STEPS_BACK) + 1)
  for (const step of new Set(STEPS_BACK.map((each) => Math.min(each, commits.length - 1)))) {
    const revision = commits[step] && (await Base.resolve(repository, commits[step].hash))
    if (revision) yield revision.patchBack((await revision.changedFiles()).filter(isPython))
  }
}
