import type { ResponseInputItem } from 'openai/resources/responses/responses'
import type { ReasoningEffort } from 'openai/resources/shared'
import { tokensIn } from './cost/usage.js'
import { type Api, type Call, MalformedReply, type Message, type Reply } from './messages.js'

function toItems(message: Message): ResponseInputItem[] {
  if (message.role === 'user') return [{ role: 'user', content: message.text }]
  if (message.role === 'tool')
    return [{ type: 'function_call_output', call_id: message.callId, output: message.text }]
  // Nothing is stored on the server, so the encrypted reasoning has to come back with the rest.
  if (message.echo?.api === 'responses') return message.echo.items as ResponseInputItem[]
  return [
    ...(message.text.trim() ? [{ role: 'assistant' as const, content: message.text }] : []),
    ...message.calls.map(({ id, name, arguments: args }) => ({
      type: 'function_call' as const,
      call_id: id,
      name,
      arguments: args,
    })),
  ]
}

/** The Responses API, the only one in which OpenAI's current models can both reason and call tools. */
export function responsesApi(asksForReasoning: boolean): Api {
  return (call) => respond(call, asksForReasoning)
}

async function respond(
  { client, model, conversation, mostOutput, reasoningEffort, signal }: Call,
  asksForReasoning: boolean,
): ReturnType<Api> {
  const request = {
    model,
    instructions: conversation.instructions,
    input: conversation.messages.flatMap(toItems),
    tools: conversation.tools.map((tool) => ({ type: 'function' as const, ...tool, strict: false })),
    max_output_tokens: mostOutput,
    store: false,
    ...(reasoningEffort && { reasoning: { effort: reasoningEffort as ReasoningEffort } }),
    // Azure sends the encrypted reasoning only on request, and a model that does not reason rejects that
    // request.
    ...(asksForReasoning && { include: ['reasoning.encrypted_content' as const] }),
  }
  const response = await client.responses.create(request, { signal })
  if (!Array.isArray(response?.output) || response.error) throw new MalformedReply(response)

  const parts = response.output.flatMap((item) => (item.type === 'message' ? item.content : []))
  const reason = response.incomplete_details?.reason
  const isRefused = reason === 'content_filter' || parts.some(({ type }) => type === 'refusal')
  const reply: Reply = {
    role: 'assistant',
    text: parts.map((part) => (part.type === 'refusal' ? part.refusal : part.text)).join('\n'),
    calls: response.output.flatMap((item) =>
      item.type === 'function_call' ? { id: item.call_id, name: item.name, arguments: item.arguments } : [],
    ),
    flaw: isRefused ? 'refused' : response.status === 'incomplete' ? 'cut-short' : undefined,
  }
  // The API rejects as input: an empty message, reasoning with nothing after it, and reasoning with only an
  // id.
  const isWhole = response.output.every(
    (item) => item.type !== 'reasoning' || item.encrypted_content || item.content?.length,
  )
  if (isWhole && (reply.text.trim() || reply.calls.length > 0))
    reply.echo = { api: 'responses', items: response.output }
  const { usage } = response
  const tokens =
    usage &&
    tokensIn({
      input: usage.input_tokens,
      output: usage.output_tokens,
      total: usage.total_tokens,
      ofInput: usage.input_tokens_details,
      ofOutput: usage.output_tokens_details,
    })
  return { reply, tokens }
}
