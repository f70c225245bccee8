import { diffText } from '../../core/patches/diff.js'
import type { Failure } from '../../core/types.js'
import { agentModelOf, type EngineContext, editableSuspects } from '../attempt.js'
import type { ProvenMigration } from '../releases/migration.js'
import { runAgent } from './run-agent.js'
import { Submissions } from './submissions.js'

/** The rest of the time is for the bound that a migration may need, and for other causes. */
const AGENT_SHARE = 0.6

/** A migration whose new name is a guess is only the fallback for the model, which can read both releases. */
export async function betterMigration(
  migration: ProvenMigration,
  failures: Failure[],
  context: EngineContext,
): Promise<ProvenMigration> {
  const model = agentModelOf(context)
  const doubts = (migration.source ?? migration.tests)?.verdict.doubts ?? []
  if (!model || !doubts.some(({ code }) => code === 'other-meaning')) return migration
  const fallback = {
    kind: 'source',
    diff: diffText(migration.patch),
    doubts: doubts.map(({ detail }) => detail),
  } as const
  const submissions = new Submissions(failures, context)
  const { engineBudget } = context.gate
  await runAgent(
    { failures, suspects: editableSuspects(failures, context) },
    () => ({ leads: [], fallback }),
    model,
    context,
    engineBudget.atMost(engineBudget.remaining * AGENT_SHARE),
    submissions,
  )
  const { migrated, fix } = submissions
  return migrated ?? (fix && !fix.verdict.unrepaired ? { patch: fix.patch, source: fix } : migration)
}
