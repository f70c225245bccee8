import { z } from 'zod'
import type { Budget } from '../../core/budget.js'
import { diffText } from '../../core/patches/diff.js'
import type { Progress } from '../../core/progress.js'
import { parseJson } from '../../core/text/text.js'
import { clip } from '../../core/text/words.js'
import type { Patch } from '../../core/types.js'
import { asData, type Conversation, DATA_RULE, type Reply, toolSpec } from '../../model/messages.js'
import type { Model } from '../../model/model.js'
import { type Finding, fail, pass } from '../stage.js'

const PATCH_INSTRUCTIONS = `You review a patch to a Python project. It makes failing tests pass and breaks no other, so the tests cannot tell more. You did not write it. Judge three things:
1. Does it mend the root cause, or only the symptom that these tests see?
2. Is it true to what the change under test, or the issue, intends?
3. Is it minimal, with nothing unrelated?

Call verdict once: "accept" if a maintainer would merge it, "doubt" if you are unsure, "reject" only if you can say what is wrong with it.

${DATA_RULE}`

const TEST_INSTRUCTIONS = `Someone wrote a test to reproduce a bug that an issue reports, and the test fails. Judge whether it fails for the reported reason and asserts the behaviour that the issue asks for, rather than failing through a mistake of its own.

Call verdict once: "accept", "doubt" if you are unsure, or "reject" only if you can say what is wrong with it.

${DATA_RULE}`

const PLAIN_TEXT_ADVICE =
  'To answer without a tool call: write ACCEPT, DOUBT or REJECT, and then your reason in one sentence.'

const verdictSchema = z.object({
  decision: z.enum(['accept', 'doubt', 'reject']),
  reason: z.string().describe('One sentence'),
})

export type Opinion = z.infer<typeof verdictSchema>

export interface JudgeContext {
  model: Model
  progress: Progress
  budget: Budget
}

/**
 * Asks a model to review a patch that passed every other stage. The model does not see the author's
 * reasoning. If it gives no verdict, there is no finding and the other stages decide.
 */
export async function judgePatch(
  patch: Patch,
  evidence: string,
  context: JudgeContext,
  isAdvisory = false,
): Promise<Finding | undefined> {
  const prompt = `${evidence}\n\n## The patch to judge\n${asData('patch', diffText(patch))}`
  const opinion = await ask('judge', PATCH_INSTRUCTIONS, prompt, context)
  if (!opinion) return undefined
  const { decision, reason } = opinion
  if (decision === 'reject' && isAdvisory)
    return pass('judge', 'a reviewing model objects, which lowers the confidence', [
      { code: 'judge-rejects', detail: `A reviewing model rejects it: ${reason}` },
    ])
  if (decision === 'reject') return fail('judge', `a reviewing model rejects it: ${reason}`)
  if (decision === 'accept')
    return { ...pass('judge', `a reviewing model accepts it: ${reason}`), settles: 'unreviewed-code' }
  return pass('judge', 'a reviewing model is unsure', [
    { code: 'judge-doubts', detail: `A reviewing model has doubts: ${reason}` },
  ])
}

export function judgeTest(
  issue: string,
  test: string,
  output: string,
  context: JudgeContext,
): Promise<Opinion | undefined> {
  const prompt = [asData('issue', issue), asData('test', test), asData('test output', output)].join('\n\n')
  return ask('judge-test', TEST_INSTRUCTIONS, prompt, context)
}

async function ask(
  purpose: string,
  instructions: string,
  prompt: string,
  { model, progress, budget }: JudgeContext,
): Promise<Opinion | undefined> {
  const conversation: Conversation = {
    purpose,
    instructions,
    plainTextAdvice: PLAIN_TEXT_ADVICE,
    tools: [toolSpec('verdict', 'Gives your verdict.', verdictSchema)],
    messages: [{ role: 'user', text: prompt }],
  }
  progress.status(`waiting for ${model.name} to judge`)
  for (let round = 0; round < 2; round++) {
    const reply = await model.reply(conversation, budget)
    if ('error' in reply) {
      if (!budget.signal.aborted) progress.warn(`The judge gave no opinion. ${reply.message}`)
      return undefined
    }
    const opinion = opinionIn(reply)
    if (opinion) return { ...opinion, reason: clip(opinion.reason.trim(), 400) || 'no reason given' }
    model.fallBackToText()
    const text = `That is no verdict. ${PLAIN_TEXT_ADVICE}`
    const answers = reply.calls.map(({ id }) => ({ role: 'tool' as const, callId: id, text }))
    conversation.messages.push(...(answers.length > 0 ? answers : [{ role: 'user' as const, text }]))
  }
  progress.warn(
    `The judge gave no opinion: ${model.name} twice answered with something other than a verdict.`,
  )
  return undefined
}

function opinionIn({ calls, text }: Reply): Opinion | undefined {
  const called = calls.map((call) => verdictSchema.safeParse(parseJson(call.arguments)).data).find(Boolean)
  const written = /^\W*(?:(?:verdict|decision)\W+)?(accept|doubt|reject)(?:ed)?\b\W*(.*)/is.exec(text)
  return (
    called ?? verdictSchema.safeParse({ decision: written?.[1]?.toLowerCase(), reason: written?.[2] }).data
  )
}
