import { z } from 'zod'
import { FIX_KINDS, type FixKind } from '../../../../core/fix-policy.js'
import { diffText } from '../../../../core/patches/diff.js'
import { clip, count, listSome } from '../../../../core/text/words.js'
import type { Verdict } from '../../../../core/types.js'
import { asData } from '../../../../model/messages.js'
import { type AgentContext, type AgentResult, LONGEST_EXPLANATION, OVER } from '../../context.js'
import type { Draft } from '../../draft.js'
import { functionEdits, NO_CHANGE, textEdits } from '../../edits/build-patch.js'
import { trimTraceback } from '../../prompt/failures.js'
import { defineTool, type Tool } from '../../tool.js'

const SHAPE = {
  kind: z.enum(FIX_KINDS).optional(),
  root_cause: z.string().trim().min(1).describe('One or two sentences for the maintainer'),
  edits: textEdits.describe('As in edit, but not kept'),
  functions: functionEdits.describe('Likewise'),
}

export function submitPatch(draft: Draft, result: AgentResult, context: AgentContext): Tool<'over'> {
  const { maxAttempts, progress, failing } = context
  const tried = new Set<string>()
  const afterAttempt = (feedback: string) => {
    const left = maxAttempts - ++result.attempts
    return left > 0 ? `${feedback}\nYou have ${count(left, 'attempt')} left.` : OVER
  }
  return defineTool(
    'submit_patch',
    'Submits your copy, with any further edits. The kind defaults to source.',
    SHAPE,
    async ({ kind = 'source', root_cause, ...edits }) => {
      const hasEdits = edits.edits?.length || edits.functions?.length || draft.patch.length === 0
      const built = hasEdits ? draft.plus(edits) : draft.patch
      const patch = built.length > 0 ? built : NO_CHANGE
      const sent = `${kind} ${typeof patch === 'string' ? patch : diffText(patch)}`
      // A repeated patch costs an attempt, or the model could resend it until the time runs out.
      if (tried.has(sent)) return afterAttempt('That is the same patch as before. Send another, or give up.')
      if (typeof patch !== 'string' || patch === NO_CHANGE) tried.add(sent)
      if (typeof patch === 'string') return `${patch}\nNo attempt was used.`

      const explanation = clip(root_cause, LONGEST_EXPLANATION)
      progress.step(`Proving the model's patch: ${explanation}`)
      const verdict = await context.submit(kind, { patch, engine: 'agent', explanation })
      if (!verdict.accepted && verdict.failed === 'compile')
        return `The patch does not compile: ${verdict.reason}\nNo attempt was used.`
      if (!verdict.accepted) {
        progress.step(`Refused: ${verdict.reason}`)
        result.refused = { ...verdict, patch, explanation }
      }
      const feedback = feedbackOn(verdict, kind, failing)
      const answer = afterAttempt(feedback ?? '')
      return feedback ? answer : OVER
    },
  )
}

/** Undefined if nothing is left to do. */
function feedbackOn(verdict: Verdict, kind: FixKind, failing: string[]): string | undefined {
  if (!verdict.accepted) {
    const traceback = verdict.failure ? `\n${trimTraceback(verdict.failure)}` : ''
    return `The patch was refused at the check "${verdict.failed}":\n${asData('test output', verdict.reason + traceback)}\nIf you are sure that the check is wrong, call give_up with stand_by_patch.`
  }
  if (kind === 'revert')
    return 'The revert passes, and is kept as an alternative. Restore your copy, and submit what you recommend, or give up.'
  const left = failing.filter((id) => !verdict.repaired.includes(id))
  // Failures that never run the patched code have another cause, which gets a conversation of its own.
  if (left.length === 0 || !verdict.unrepaired) return undefined
  return `The patch breaks nothing, but these tests still fail:\n${asData('test output', `${listSome(left, 5)}\n${trimTraceback(verdict.unrepaired)}`)}`
}
