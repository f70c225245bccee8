import { isAmong } from '../core/collections.js'
import type { Failure } from '../core/types.js'
import { type CauseResult, resolutionsIn } from '../report/results.js'
import { reportSuspects } from '../report/suspects.js'
import type { EngineContext } from './attempt.js'
import { groupByCause } from './causes.js'
import { runEngines } from './engines.js'
import { resolve } from './resolution.js'

/** Each cause gets at least this share of the remaining time. Split evenly, many causes would starve. */
const LEAST_SHARE = 1 / 4

/** Repairs one group of failures at a time, and regroups the rest after each. Returns all results so far. */
export async function* repairCauses(failures: Failure[], earlier: CauseResult[], context: EngineContext) {
  const results = [...earlier]
  for (let open = failures; open.length > 0; ) {
    const hasTime =
      results.length === 0 || !context.gate[context.isLastRound ? 'lastBudget' : 'engineBudget'].exhausted
    const [cause = [], ...others] = hasTime ? groupByCause(open, context.examination) : [open]
    const share = Math.max(1 / (others.length + 1), LEAST_SHARE) * (context.share ?? 1)
    const { result, mayRetry } = hasTime ? await repairCause(cause, share, results, context) : notTried(cause)
    yield result
    results.push(result)
    open = stillFailing([...(mayRetry ? cause : []), ...others.flat()], results)
  }
  return results
}

/** `mayRetry` is whether the failures that the fix did not repair deserve another attempt. */
async function repairCause(
  failures: Failure[],
  share: number,
  earlier: CauseResult[],
  context: EngineContext,
) {
  const {
    fix,
    proposals = [],
    diagnosis,
    suspects,
    isMeant,
    ...effort
  } = await runEngines(failures, {
    ...context,
    share,
  })
  // A resumed search counts its earlier edits again.
  const before = context.isLastRound
    ? earlier.findLast((each) => each.failures.includes(failures[0]?.id ?? ''))
    : undefined
  const counted = before?.effort
  const resolved = fix && (await resolve(fix, resolutionsIn(earlier), context))
  const [resolution, conflict] = typeof resolved === 'string' ? [undefined, resolved] : [resolved, undefined]
  if (conflict) context.services.progress.warn(`A further fix was left out, because it ${conflict}.`)
  const isProposedFor = [...proposals, ...(context.proposed ?? [])].some(
    ({ recommended, verdict }) => recommended && failures.some(({ id }) => verdict.repaired.includes(id)),
  )
  const result: CauseResult = {
    stage: 'cause',
    failures: failures.map(({ id }) => id),
    candidates: Math.max(0, effort.edits - (counted?.edits ?? 0)) + effort.patches,
    suspects: reportSuspects(suspects, context.checkout.index),
    resolution,
    diagnosis,
    proposals,
    isMeant,
    refusedChecks: effort.refused?.checks,
    effort:
      resolution || diagnosis || isMeant || isProposedFor
        ? undefined
        : {
            ...effort,
            patches: effort.patches + (counted?.patches ?? 0),
            refused: effort.refused ?? counted?.refused,
            conflict,
          },
  }
  // After a partial fix or a diagnosis, the agent has already tried the remaining failures.
  const wasTried = fix?.verdict.unrepaired || diagnosis || isProposedFor
  return { result, mayRetry: !wasTried && stillFailing(failures, [result]).length < failures.length }
}

function notTried(failures: Failure[]) {
  const effort = { edits: 0, patches: 0, outOfTime: true }
  const result: CauseResult = {
    stage: 'cause',
    failures: failures.map(({ id }) => id),
    candidates: 0,
    effort,
  }
  return { result, mayRetry: false }
}

export function stillFailing(failures: Failure[], results: CauseResult[]): Failure[] {
  const isFixed = isAmong(resolutionsIn(results).flatMap(({ tests }) => tests))
  return failures.filter(({ id }) => !isFixed(id))
}
