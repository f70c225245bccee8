import type {
  ChatCompletionCreateParamsNonStreaming,
  ChatCompletionMessageParam,
} from 'openai/resources/chat/completions'
import type { ReasoningEffort } from 'openai/resources/shared'
import { tokensIn } from './cost/usage.js'
import { type Api, type Call, callId, MalformedReply, type Message, type Reply } from './messages.js'
import { describeTools } from './plain-text.js'

/** OpenAI's models reject the old name of the reply limit. Ollama and others silently ignore the new one. */
export type LengthField = 'max_completion_tokens' | 'max_tokens'

/** Replaces an empty reply, which Mistral and others reject when it is sent back. */
const NO_REPLY = '(no reply)'

type Body = Pick<ChatCompletionCreateParamsNonStreaming, 'messages' | 'tools'>

/** Chat Completions with tool calls, which nearly every server has. */
export function chatApi(lengthField: LengthField): Api {
  return (call) => {
    const { instructions, messages, tools } = call.conversation
    return complete(call, lengthField, {
      messages: [{ role: 'system', content: instructions }, ...messages.map(withToolCalls)],
      tools: tools.map((tool) => ({ type: 'function', function: tool })),
    })
  }
}

/** Chat Completions with the tools described in the prompt, for servers and models without tool calls. */
export function textApi(lengthField: LengthField): Api {
  return (call) => {
    const { instructions, messages, tools, plainTextAdvice } = call.conversation
    const turns: { role: 'system' | 'user' | 'assistant'; content: string }[] = [
      { role: 'system', content: `${instructions}\n\n${describeTools(tools)}` },
    ]
    for (const message of messages) {
      const role = message.role === 'assistant' ? 'assistant' : 'user'
      const content =
        message.role === 'assistant'
          ? message.text || message.calls.map(asText).join('\n') || NO_REPLY
          : message.text
      // Many chat templates require the roles to alternate.
      const last = turns.at(-1)
      if (last?.role === role) last.content += `\n\n${content}`
      else turns.push({ role, content })
    }
    // A small model follows what it read last.
    if (turns[1]) turns[1].content += `\n\n${plainTextAdvice}`
    return complete(call, lengthField, { messages: turns })
  }
}

const asText = ({ name, arguments: args }: Reply['calls'][number]) =>
  `{"tool": "${name}", "arguments": ${args}}`

function withToolCalls(message: Message): ChatCompletionMessageParam {
  if (message.role === 'user') return { role: 'user', content: message.text }
  if (message.role === 'tool') return { role: 'tool', tool_call_id: message.callId, content: message.text }
  // Gemini's thought signatures and OpenRouter's reasoning details must come back as they were sent.
  if (message.echo?.api === 'chat') return message.echo.items[0] as ChatCompletionMessageParam
  const calls = message.calls.map(({ id, ...call }) => ({ id, type: 'function' as const, function: call }))
  return calls.length > 0
    ? { role: 'assistant', content: message.text || null, tool_calls: calls }
    : { role: 'assistant', content: message.text || NO_REPLY }
}

async function complete(
  { client, model, mostOutput, reasoningEffort, signal }: Call,
  lengthField: LengthField,
  body: Body,
): ReturnType<Api> {
  const completion = await client.chat.completions.create(
    { model, ...body, [lengthField]: mostOutput, reasoning_effort: reasoningEffort as ReasoningEffort },
    { signal },
  )
  const choice = completion?.choices?.[0]
  if (typeof choice?.message !== 'object' || choice.message === null) throw new MalformedReply(completion)
  const { message, finish_reason: finish } = choice
  const given = (Array.isArray(message.tool_calls) ? message.tool_calls : []).flatMap((call) =>
    'function' in call ? call : [],
  )
  const calls = given.map(({ id, function: { name, arguments: args } }, at) => ({
    id: id || callId(body.messages.length, at),
    name,
    arguments: typeof args === 'string' ? args : JSON.stringify(args ?? {}),
  }))
  const isSound =
    given.length > 0 && given.every(({ id, function: call }) => id && typeof call.arguments === 'string')
  const reply: Reply = {
    role: 'assistant',
    text: message.refusal || textOf(message.content),
    calls,
    flaw:
      message.refusal || finish === 'content_filter'
        ? 'refused'
        : finish === 'length'
          ? 'cut-short'
          : undefined,
    echo: isSound ? { api: 'chat', items: [message] } : undefined,
  }
  const { usage } = completion
  const tokens =
    usage &&
    tokensIn({
      input: usage.prompt_tokens,
      output: usage.completion_tokens,
      total: usage.total_tokens,
      ofInput: usage.prompt_tokens_details,
      ofOutput: usage.completion_tokens_details,
    })
  return { reply, tokens }
}

/** Some servers send a list of parts, and some leave the model's thinking in the text. */
function textOf(content: unknown): string {
  const text = Array.isArray(content)
    ? content.map((part) => part?.text ?? '').join('')
    : String(content ?? '')
  return text.replace(/^[\s\S]*<\/think>/, '').trim()
}
