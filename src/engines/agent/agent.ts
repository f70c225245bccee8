import { z } from 'zod'
import { refusedBy } from '../../core/checks.js'
import type { Diagnosis } from '../../core/diagnosis.js'
import { diffText } from '../../core/patches/diff.js'
import { clip, count, listSome } from '../../core/text/words.js'
import type { Fix, Gate, Observe, Patch, Rejection } from '../../core/types.js'
import { asData, DATA_RULE } from '../../model/messages.js'
import { buildPatch, type EditContext, functionEdits, NO_CHANGE, textEdits } from './edits/build-patch.js'
import { converse, type LoopContext, type LoopEnding } from './loop.js'
import { type Briefing, firstPrompt, trimTraceback } from './prompt.js'
import { defineTool, type Tool } from './tool.js'
import { searchTools } from './tools/index.js'
import { valuesTool } from './tools/values.js'
import { editsIn, proseIn } from './written-patch.js'

export const INSTRUCTIONS = `You repair a Python project whose tests fail. Find the root cause, then send the smallest patch that mends it.

Search the code in rounds for as long as you need, and no longer: the first message is often enough. Then call submit_patch. Each patch is made against the original files, and is run against the whole suite.

A patch may not touch tests, test data or configuration, single out the tests' inputs, or hide an error. If the change under test meant to alter behaviour, keep its intent. A wrong patch is worse than none: if the source is right and the test is outdated, if the environment or a dependency is at fault, or if you cannot tell, call give_up and say so.

${DATA_RULE}`

const PLAIN_TEXT_ADVICE =
  'To send a patch without a tool call: say in one sentence what the bug is, then write the whole corrected function, and no test, in one ```python block.'

const LONGEST_EXPLANATION = 600

export interface AgentContext extends LoopContext, EditContext {
  gate: Gate
  maxAttempts: number
  observe: Observe
  /** Why a path may not be edited, if it may not. */
  protection: (path: string) => string | undefined
  /** Proves an update of outdated tests. */
  gateForTests: Gate
}

export interface AgentResult {
  /** It may repair only some of the failures. */
  fix?: Fix
  diagnosis?: Diagnosis
  /** A verified update of outdated tests. */
  update?: Fix
  refused?: Rejection
  attempts: number
  /** What ended the conversation, if the model did not. */
  error?: Exclude<LoopEnding<unknown>, { result: unknown }>
}

/** Has the model find the cause and patch it, with the gate's verdicts as feedback. */
export async function repairWithAgent(briefing: Briefing, context: AgentContext): Promise<AgentResult> {
  const { search, parse, protection } = context
  const result: AgentResult = { attempts: 0 }
  const failing = briefing.failures.map(({ id }) => id)
  const ending = await converse(
    {
      purpose: 'repair',
      instructions: INSTRUCTIONS,
      plainTextAdvice: PLAIN_TEXT_ADVICE,
      prompt: (scale) => firstPrompt(briefing, search, scale),
      tools: agentTools(failing, result, context),
      readText(text) {
        const edits = editsIn(text, briefing.suspects, search, parse, (path) => !protection(path))
        return (
          edits && {
            name: 'submit_patch',
            arguments: JSON.stringify({
              root_cause: proseIn(text) || 'The model stated no cause.',
              ...edits,
            }),
          }
        )
      },
    },
    context,
  )
  return 'error' in ending ? { ...result, error: ending } : result
}

export function agentTools(failing: string[], result: AgentResult, context: AgentContext): Tool<'over'>[] {
  return [
    ...searchTools(context.search),
    valuesTool(context.search, failing, context.observe),
    submitTool(failing, result, context),
    giveUpTool(failing, result, context),
  ]
}

const OVER = { result: 'over' } as const

function submitTool(failing: string[], result: AgentResult, context: AgentContext): Tool<'over'> {
  const { gate, maxAttempts, progress } = context
  const tried = new Set<string>()
  const shape = {
    root_cause: z.string().trim().min(1).describe('One or two sentences for the maintainer'),
    edits: textEdits,
    functions: functionEdits,
  }
  return defineTool(
    'submit_patch',
    'States the root cause, and has a patch tested.',
    shape,
    async ({ root_cause, ...edits }) => {
      const patch = buildPatch(edits, context)
      const sent = typeof patch === 'string' ? patch : diffText(patch)
      // A repeated patch costs an attempt, or the model could resend it until the time runs out.
      if (tried.has(sent)) {
        return ++result.attempts < maxAttempts
          ? 'That is the same patch as before. Send a different one, or give up.'
          : OVER
      }
      if (typeof patch !== 'string' || patch === NO_CHANGE) tried.add(sent)
      if (typeof patch === 'string') return `${patch}\nNo attempt was used.`

      const explanation = clip(root_cause, LONGEST_EXPLANATION)
      progress.step(`Proving the model's patch: ${explanation}`)
      const verdict = await gate.prove(patch)
      if (!verdict.accepted && verdict.failed === 'compile')
        return `The patch does not compile: ${verdict.reason}\nNo attempt was used.`
      result.attempts++
      let feedback: string
      if (verdict.accepted) {
        const left = failing.filter((id) => !verdict.repaired.includes(id))
        if (verdict.repaired.length > (result.fix?.verdict.repaired.length ?? 0))
          result.fix = { patch, engine: 'agent', explanation, verdict }
        // Failures that never run the patched code have another cause, which gets a conversation of its own.
        if (left.length === 0 || !verdict.unrepaired) return OVER
        feedback = `The patch breaks nothing, but these tests still fail:\n${asData('test output', `${listSome(left, 5)}\n${trimTraceback(verdict.unrepaired)}`)}`
      } else {
        progress.step(`Refused: ${verdict.reason}`)
        result.refused = verdict
        const traceback = verdict.failure ? `\n${trimTraceback(verdict.failure)}` : ''
        feedback = `The patch was refused at the check "${verdict.failed}":\n${asData('test output', verdict.reason + traceback)}`
      }
      const left = maxAttempts - result.attempts
      return left > 0
        ? `${feedback}\nThe files are as they were. You have ${count(left, 'attempt')} left.`
        : OVER
    },
  )
}

const REMEDIES = {
  'outdated-test': 'If the new behaviour is intended, update the tests.',
  environment: "Check the job's environment.",
  dependency: 'Pin the dependency, or adapt the code to it.',
  unknown: 'Start from the suspects.',
}

function giveUpTool(failing: string[], result: AgentResult, context: AgentContext): Tool<'over'> {
  let updates = 0
  const shape = {
    reason: z.enum(Object.keys(REMEDIES) as (keyof typeof REMEDIES)[]),
    explanation: z.string().trim().min(1),
    remedy: z.string().optional(),
    test_edits: textEdits.describe('For an outdated test: edits that update it and remove no assertion'),
  }
  return defineTool(
    'give_up',
    'Ends without a patch, and tells the maintainer why.',
    shape,
    async ({ reason, explanation, remedy, test_edits }) => {
      const said = {
        confirmed: false,
        tests: failing,
        summary: `The model's unconfirmed guess: ${clip(explanation, LONGEST_EXPLANATION)}`,
        remedy: clip(remedy?.trim() || REMEDIES[reason], LONGEST_EXPLANATION),
      }
      result.diagnosis = { ...said, kind: reason === 'unknown' ? 'not-repaired' : reason }
      if (reason !== 'outdated-test' || !test_edits?.length) return OVER
      const update = buildPatch({ edits: test_edits }, context)
      const verdict =
        typeof update === 'string' ? refusedBy('compile', update) : await context.gateForTests.prove(update)
      const problem = verdict.accepted ? undefined : verdict.reason
      if (verdict.accepted) {
        const patch = verdict.formatted ?? (update as Patch)
        result.diagnosis = { ...said, kind: reason, testPatch: diffText(patch) }
        result.update = {
          patch,
          engine: 'agent',
          explanation: clip(explanation, LONGEST_EXPLANATION),
          verdict,
        }
      }
      if (!problem || ++updates >= context.maxAttempts) return OVER
      return `The update of the test cannot be used:\n${asData('test output', problem)}\nCall give_up again, with better test_edits or none.`
    },
  )
}
