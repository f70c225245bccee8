import type { ResponseInputItem } from 'openai/resources/responses/responses'
import { type Api, MalformedReply, type Message, type Reply } from './messages.js'

function toItems(message: Message): ResponseInputItem[] {
  if (message.role === 'user') return [{ role: 'user', content: message.text }]
  if (message.role === 'tool')
    return [{ type: 'function_call_output', call_id: message.callId, output: message.text }]
  // Nothing is stored on the server, so the encrypted reasoning has to come back with the rest.
  if (message.echo?.api === 'responses') return message.echo.items as ResponseInputItem[]
  return [
    ...(message.text ? [{ role: 'assistant' as const, content: message.text }] : []),
    ...message.calls.map(({ id, name, arguments: args }) => ({
      type: 'function_call' as const,
      call_id: id,
      name,
      arguments: args,
    })),
  ]
}

/** OpenAI's current models reason and call tools at once only here. */
export const responsesApi: Api = async ({ client, model, conversation, mostOutput, signal }) => {
  const request = {
    model,
    instructions: conversation.instructions,
    input: conversation.messages.flatMap(toItems),
    tools: conversation.tools.map((tool) => ({ type: 'function' as const, ...tool, strict: false })),
    max_output_tokens: mostOutput,
    store: false,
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
    // Reasoning that nothing follows is refused as input.
    echo: response.output.some(({ type }) => type !== 'reasoning')
      ? { api: 'responses', items: response.output }
      : undefined,
  }
  const { usage } = response
  const details: { cached_tokens?: number; cache_write_tokens?: number } = usage?.input_tokens_details ?? {}
  const cache = { cached: details.cached_tokens ?? 0, cacheWrite: details.cache_write_tokens ?? 0 }
  return { reply, tokens: usage && { input: usage.input_tokens, output: usage.output_tokens, ...cache } }
}
