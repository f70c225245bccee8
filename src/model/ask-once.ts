import { z } from 'zod'
import type { Budget } from '../core/budget.js'
import { parseJson } from '../core/text/text.js'
import { type Conversation, toolSpec } from './messages.js'
import type { Model } from './model.js'

export interface Question {
  purpose: string
  instructions: string
  /** The name of the tool through which to answer. */
  tool: string
  prompt: string
}

/** Asks a question that the run can do without. On an error it returns undefined, with no warning. */
export async function askOnce<Answer>(
  model: Model,
  { purpose, instructions, tool, prompt }: Question,
  schema: z.ZodType<Answer>,
  budget: Budget,
): Promise<Answer | undefined> {
  const conversation: Conversation = {
    purpose,
    instructions,
    isOptional: true,
    plainTextAdvice: `Its arguments have this schema: ${JSON.stringify(z.toJSONSchema(schema))}`,
    tools: [toolSpec(tool, 'Gives your answer.', schema)],
    messages: [{ role: 'user', text: prompt }],
  }
  const reply = await model.reply(conversation, budget)
  if ('error' in reply) return undefined
  return reply.calls.map((call) => schema.safeParse(parseJson(call.arguments)).data).find(Boolean)
}
