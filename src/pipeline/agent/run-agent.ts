import type { Budget } from '../../core/budget.js'
import { isAmong } from '../../core/collections.js'
import { diffText } from '../../core/patches/diff.js'
import type { Cause } from '../../core/types.js'
import { repairWithAgent } from '../../engines/agent/agent.js'
import type { AgentContext } from '../../engines/agent/context.js'
import type { Fallback } from '../../engines/agent/prompt/briefing.js'
import { fallbackSection } from '../../engines/agent/prompt/first-prompt.js'
import { adaptPlan } from '../../memory/plan.js'
import { recall } from '../../memory/recall.js'
import { asData } from '../../model/messages.js'
import type { Model } from '../../model/model.js'
import type { ProposalResult } from '../../report/results.js'
import { listInstalledForTests } from '../../runner/python/launch/installed.js'
import type { Attempt, EngineContext } from '../attempt.js'
import { situationOf } from '../memory.js'
import { brief } from './briefing.js'
import { editContextOf } from './edit-context.js'
import { runsFor } from './model-runs.js'
import { Submissions } from './submissions.js'

/** The share of the agent's time in which the model may turn the memory's lessons into a plan. */
const PLANNING_SHARE = 0.2

/** What the model-free engines have at some moment. */
export interface Findings {
  leads: string[]
  fallback?: Fallback
}

export type AgentAttempt = Pick<
  Attempt,
  'fix' | 'proposals' | 'diagnosis' | 'refused' | 'patches' | 'outOfTime'
>

/** Briefs the model, and lets it work. `findings` may change meanwhile, since the search goes on. */
export async function runAgent(
  cause: Cause,
  findings: () => Findings,
  model: Model,
  context: EngineContext,
  budget: Budget,
  submissions = new Submissions(cause.failures, context),
): Promise<AgentAttempt> {
  const { checkout, services, newTest, releases } = context
  const { progress, secrets } = services
  progress.step(`Asking ${model.name}`)
  const agent = await agentContextOf(cause, submissions, model, context, budget)
  const situation = situationOf(cause, checkout, secrets)
  const planning = budget.atMost(budget.remaining * PLANNING_SHARE)
  const briefing = {
    ...(await brief(cause, context, agent.search, agent.runs.observe)),
    newTest,
    findings: [...(releases?.confirmedFor(cause.failures).values() ?? [])],
    plan: await adaptPlan(recall(checkout.memory, situation), situation, model, planning),
  }
  let told = findings()
  const news = () => {
    const [before, now] = [told, findings()]
    told = now
    if (now.fallback && now.fallback.diff !== before.fallback?.diff) return fallbackSection(now.fallback)
    const leads = now.leads.slice(1).filter((lead) => !before.leads.includes(lead))
    return leads.length > 0
      ? `Meanwhile, the search found:\n${asData('search', leads.join('\n'))}`
      : undefined
  }
  const { diagnosis, refused, attempts, error } = await repairWithAgent({ ...briefing, ...told }, agent, news)
  if (error && !budget.signal.aborted) progress.warn(`The agent stopped. ${error.message}`)
  const update = submissions.proposals.find(({ kind, isMigration }) => kind === 'tests' && !isMigration)
  return {
    fix: submissions.fix,
    // An update that cannot be shown to depend on a change is only attached to the diagnosis.
    proposals: submissions.proposals.filter(
      ({ verdict }) => !verdict.doubts.some(({ code }) => code === 'no-base-contrast'),
    ),
    diagnosis: update ? diagnosisOf(update) : diagnosis,
    refused,
    patches: attempts,
    outOfTime: error?.error === 'time' && !budget.signal.aborted,
  }
}

async function agentContextOf(
  { failures }: Cause,
  submissions: Submissions,
  model: Model,
  context: EngineContext,
  budget: Budget,
): Promise<AgentContext> {
  const { checkout, services, examination, gate, releases } = context
  const { runner, analysis, isTestCode } = examination
  const isTracked = isAmong(checkout.trackedFiles)
  const back = analysis?.change?.underTest.back ?? []
  return {
    ...(await editContextOf(checkout, isTestCode)),
    ...{ model, budget, progress: services.progress },
    failing: failures.map(({ id }) => id),
    maxAttempts: services.settings.maxAttempts,
    protection: gate.protection,
    runs: runsFor(failures, context, budget),
    repository: checkout.workspace.repository,
    change: back.flatMap(({ path, before, after }) =>
      isTracked(path) ? { path, before: after, after: before } : [],
    ),
    submit: (kind, candidate) => submissions.submit(kind, candidate),
    async packageFolders(ofLastGood) {
      const breakages = [...(releases?.confirmedFor(failures).keys() ?? [])]
      if (ofLastGood)
        return breakages.flatMap(({ lastGood }) => lastGood.runner.environment.packageOverlay ?? [])
      const { path = [], library = [] } = (await listInstalledForTests(runner, budget)) ?? {}
      const folders = [library, path.filter((folder) => folder.endsWith('-packages'))].flat()
      return folders.map((folder) => runner.site.copy.paths.publicText(folder))
    },
  }
}

const diagnosisOf = ({ verdict, explanation, patch }: ProposalResult): Attempt['diagnosis'] => ({
  kind: 'outdated-test',
  confirmed: false,
  tests: verdict.repaired,
  summary: `The model's unconfirmed guess: ${explanation}`,
  remedy: 'If the new behaviour is intended, update the tests.',
  testPatch: diffText(patch),
})
