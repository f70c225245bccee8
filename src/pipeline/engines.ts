import { refusedBy } from '../core/checks.js'
import { isAmong } from '../core/collections.js'
import { confidenceOf, type Doubt } from '../core/doubts.js'
import { diffText } from '../core/patches/diff.js'
import type { Failure } from '../core/types.js'
import type { Fallback } from '../engines/agent/prompt/briefing.js'
import { type AgentAttempt, runAgent } from './agent/run-agent.js'
import { type Attempt, agentModelOf, asProven, type EngineContext, editableSuspects } from './attempt.js'
import { resolveAlone } from './resolution.js'
import { changedLinesOf, ModelFree } from './search/model-free.js'

/** The share of the time that the search has to itself at most, since it costs no tokens. */
const HEAD_START = 0.25

/** An attempt of the model-free engines, with all the doubts that its fix would be offered with. */
type Weighed = Attempt & { doubts: Doubt[] }

/** Runs the model-free engines, and asks the model unless they find a fix that nothing casts doubt on. */
export async function runEngines(failures: Failure[], context: EngineContext): Promise<Attempt> {
  const { services, gate, newTest, isLastRound, share = 1 } = context
  const { engines = services.settings.engines } = context
  const model = agentModelOf(context)
  const whole = isLastRound ? gate.lastBudget : gate.engineBudget
  const budget = whole.atMost(whole.remaining * share)
  const cause = { failures, suspects: editableSuspects(failures, context) }
  const [stopSearch, stopAgent] = [new AbortController(), new AbortController()]
  let endHeadStart = () => {}
  const headStart = new Promise<void>((resolve) => {
    endHeadStart = resolve
    setTimeout(resolve, Math.min(2 ** 31 - 1, budget.remaining * HEAD_START * 1000)).unref()
  })
  let [isAgentDue, isWide] = [!!model, false]
  // The search goes on while the model thinks. Otherwise its unlikely edits wait for the last round.
  const goesWider = () => {
    endHeadStart()
    isWide = isAgentDue || !!isLastRound
    return isWide
  }
  const search =
    engines.includes('search') && !newTest
      ? new ModelFree(cause, context, budget.until(stopSearch.signal), goesWider)
      : undefined
  const nothing = { suspects: cause.suspects, edits: 0, patches: 0, outOfTime: false }
  let found: Weighed | undefined
  const searching = (search?.done ?? Promise.resolve(nothing)).then(async (attempt) => {
    found = await weigh(attempt, context)
    if (isSettled(found)) stopAgent.abort()
    return found
  })
  if (!model) return searching
  await Promise.race([searching, headStart])
  if (stopAgent.signal.aborted || budget.exhausted) return searching

  const soFar = () => found ?? search?.soFar ?? nothing
  const findings = () => ({
    leads: (soFar() as Attempt).leads ?? [],
    fallback: fallbackOf(found, failures, context),
  })
  const asking = runAgent(
    { failures, suspects: soFar().suspects },
    findings,
    model,
    context,
    budget.until(stopAgent.signal),
  )
  const [ofSearch, ofModel] = await Promise.all([
    searching,
    asking.then((attempt) => {
      isAgentDue = false
      if (hasAnswer(attempt) || isWide) stopSearch.abort()
      return attempt
    }),
  ])
  const wasStopped = stopSearch.signal.aborted && ofSearch.outOfTime
  return better(wasStopped ? { ...ofSearch, outOfTime: false, canWiden: true } : ofSearch, ofModel)
}

/** Tests that the change looks meant to fail go to the model later, once an update has been drafted. */
const isSettled = ({ fix, doubts, isMeant }: Weighed) => isMeant || (fix && doubts.length === 0)

const hasAnswer = ({ fix, diagnosis, proposals = [] }: AgentAttempt) =>
  fix || proposals.some(({ recommended }) => recommended) || (diagnosis && diagnosis.kind !== 'not-repaired')

/** A judge's rejection only lowers a fix that would have been `high`. It rules out a weaker one. */
async function weigh(attempt: Attempt, context: EngineContext): Promise<Weighed> {
  const { fix, leads = [] } = attempt
  const doubts = fix && context.services.model ? (await resolveAlone(fix, context)).doubts : []
  const objection = doubts.find(({ code }) => code === 'judge-rejects')
  if (!fix || !objection || doubts.length === 1) return { ...attempt, doubts }
  const refusal = refusedBy('judge', objection.detail.replace(/^A/, 'a'))
  const checks = [...fix.verdict.checks.filter(({ name }) => name !== 'judge'), ...refusal.checks]
  return {
    ...attempt,
    fix: undefined,
    doubts: [],
    refused: { ...refusal, checks, patch: fix.patch },
    leads: [...leads, `This made failing tests pass, but ${refusal.reason}\n${changedLinesOf(fix.patch)}`],
  }
}

function fallbackOf(
  found: Weighed | undefined,
  failures: Failure[],
  { proposed = [] }: EngineContext,
): Fallback | undefined {
  const isOurs = isAmong(failures.map(({ id }) => id))
  const proposal = proposed.find(({ recommended, verdict }) => recommended && verdict.repaired.some(isOurs))
  const best = found?.fix
    ? { kind: 'source' as const, patch: found.fix.patch, doubts: found.doubts }
    : proposal && { ...proposal, doubts: proposal.verdict.doubts }
  return (
    best && { kind: best.kind, diff: diffText(best.patch), doubts: best.doubts.map(({ detail }) => detail) }
  )
}

/** The model has seen the search's fix, so its own patch replaces that, unless the gate trusts it less. */
function better(ofSearch: Weighed, ofModel: AgentAttempt): Attempt {
  const [fallback, { fix, diagnosis, proposals = [] }] = [ofSearch.fix, ofModel]
  const both = {
    ...ofSearch,
    ...ofModel,
    refused: ofModel.refused ?? ofSearch.refused,
    outOfTime: !hasAnswer(ofModel) && (ofSearch.outOfTime || ofModel.outOfTime),
  }
  if (!fallback) return both
  const isWeaker =
    fix &&
    (fix.verdict.repaired.length < fallback.verdict.repaired.length ||
      (confidenceOf(fix.verdict.doubts) === 'low' && confidenceOf(ofSearch.doubts) !== 'low'))
  const isReplaced = fix ? !isWeaker : proposals.some(({ recommended }) => recommended)
  const lead = {
    explanation: `The tests also pass with this. ${fallback.explanation}`,
    diff: diffText(fallback.patch),
  }
  if (isReplaced) return { ...both, diagnosis: diagnosis && { leads: [lead], ...diagnosis } }
  const disagrees = diagnosis && diagnosis.kind !== 'not-repaired'
  const doubts: Doubt[] = disagrees ? [{ code: 'source-may-be-right', detail: diagnosis.summary }] : []
  return {
    ...both,
    fix: asProven(fallback, doubts),
    diagnosis: diagnosis?.leads || disagrees ? diagnosis : undefined,
  }
}
