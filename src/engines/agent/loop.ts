import type { Budget } from '../../core/budget.js'
import type { Progress } from '../../core/progress.js'
import type { ModelError } from '../../model/errors.js'
import type { Conversation, Reply, ToolCall } from '../../model/messages.js'
import type { Model } from '../../model/model.js'
import type { Answer, Tool } from './tool.js'

const MOST_ROUNDS = 100
const MOST_CALLS_A_ROUND = 8
/** Rounds in a row with no call, or with only calls that were made before. */
const MOST_IDLE_ROUNDS = 3
/** The sizes of the first prompt. The next is tried whenever the context window overflows. */
const SCALES = [1, 0.4, 0.15]

const DROPPED = '[dropped to make room; ask again if you need it]'

export interface AgentTask<Result>
  extends Pick<Conversation, 'purpose' | 'instructions' | 'plainTextAdvice'> {
  prompt(scale: number): string
  tools: Tool<Result>[]
  /** Changes whenever a repeated call may get another answer. */
  version?(): number
  /** What to tell the model unasked, before its next reply. */
  news?(): string | undefined
  /** Reads a tool call out of a plain-text reply, if it has one. */
  readText(text: string): Omit<ToolCall, 'id'> | undefined
}

export interface LoopContext {
  model: Model
  progress: Progress
  budget: Budget
}

export type LoopEnding<Result> = { result: Result } | ModelError | { error: 'stuck'; message: string }

/** Lets the model call tools, round after round, until one of them ends the conversation or a limit does. */
export async function converse<Result>(
  task: AgentTask<Result>,
  context: LoopContext,
): Promise<LoopEnding<Result>> {
  const { model, progress, budget } = context
  const { purpose, instructions, plainTextAdvice } = task
  const scales = [...SCALES]
  const begin = (): Conversation => {
    const messages = [{ role: 'user' as const, text: task.prompt(scales.shift() ?? 0) }]
    return { purpose, instructions, plainTextAdvice, tools: task.tools.map(({ spec }) => spec), messages }
  }
  let conversation = begin()
  const asked = new Set<string>()
  let idle = 0

  for (let round = 1; round <= MOST_ROUNDS && idle < MOST_IDLE_ROUNDS; round++) {
    progress.status(`waiting for ${model.name}, round ${round}`)
    const reply = await model.reply(conversation, budget)
    if ('error' in reply) {
      const shorter =
        reply.error === 'overflow' && (withoutOldAnswers(conversation) ?? (scales.length > 0 && begin()))
      if (!shorter) return reply
      conversation = shorter
      asked.clear()
      continue
    }
    const written = reply.calls.length === 0 && task.readText(reply.text)
    const calls = written ? [{ ...written, id: undefined }] : reply.calls
    idle++
    if (calls.length === 0) conversation.messages.push({ role: 'user', text: reminder(reply, task, model) })
    for (const [at, call] of calls.entries()) {
      const key = `${task.version?.()} ${call.name} ${call.arguments}`
      let answer: Answer<Result> =
        'You have sent exactly this before, and the answer is the same. Try something else.'
      if (at >= MOST_CALLS_A_ROUND) answer = `Not run: at most ${MOST_CALLS_A_ROUND} calls a round.`
      else if (!asked.has(key) && !budget.signal.aborted) {
        asked.add(key)
        idle = 0
        answer = await answerTo(call, task.tools)
      }
      const text = typeof answer === 'string' ? answer : 'Done.'
      conversation.messages.push(
        call.id === undefined ? { role: 'user', text } : { role: 'tool', callId: call.id, text },
      )
      if (typeof answer !== 'string') return answer
    }
    // Added to the last answer, since some servers refuse a user's message after a tool's.
    const [last, news] = [conversation.messages.at(-1), task.news?.()]
    if (last && news) last.text += `\n\n${news}`
  }
  const why =
    idle < MOST_IDLE_ROUNDS ? `had not finished after ${MOST_ROUNDS} rounds` : 'stopped making progress'
  return { error: 'stuck', message: `${model.name} ${why}. A stronger model may do better.` }
}

function answerTo<Result>(
  { name, arguments: args }: Omit<ToolCall, 'id'>,
  tools: Tool<Result>[],
): Promise<Answer<Result>> | string {
  const tool = tools.find(({ spec }) => spec.name === name)
  return (
    tool?.call(args) ??
    `There is no tool ${name}. The tools: ${tools.map(({ spec }) => spec.name).join(', ')}.`
  )
}

function reminder(
  reply: Reply,
  { plainTextAdvice }: Pick<Conversation, 'plainTextAdvice'>,
  model: Model,
): string {
  if (reply.flaw === 'cut-short') return 'Your reply was cut off at its length limit. Answer more briefly.'
  model.fallBackToText()
  return `That reply held no tool call. ${plainTextAdvice}`
}

/** Drops old tool answers from a copy, so that the trajectory keeps them. Undefined if none are left. */
function withoutOldAnswers(conversation: Conversation): Conversation | undefined {
  const newest = conversation.messages.findLastIndex(({ role }) => role === 'assistant')
  const messages = conversation.messages.map((message, at) =>
    message.role === 'tool' && at < newest && message.text.length > DROPPED.length
      ? { ...message, text: DROPPED }
      : message,
  )
  return messages.some((message, at) => message !== conversation.messages[at])
    ? { ...conversation, messages }
    : undefined
}
