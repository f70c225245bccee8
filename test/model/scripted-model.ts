import { type Loopback, type Reply, type Request, serve } from '../support/servers/loopback.js'

/** What the model is to answer: words, a tool call, or a raw HTTP reply. */
export type Step = string | { tool: string; args: unknown } | Reply | 'SILENCE'

export const call = (tool: string, args: unknown): Step => ({ tool, args })
export const ACCEPT = call('verdict', { decision: 'accept', reason: 'It mends the cause.' })
export const refusal = (status: number, error: object, headers = {}): Reply => ({
  status,
  headers,
  body: { error },
})

export interface ScriptedModel extends Loopback {
  baseUrl: string
  // biome-ignore lint/suspicious/noExplicitAny: requests are whatever the SDK sent
  bodies: any[]
  /** All that the nth request held, as one text. */
  sent(nth: number): string
  /** The last message of the nth request. */
  lastSent(nth: number): string
}

/** A server that speaks both of OpenAI's APIs and answers from a script. It tests plumbing, never a repair rate. */
export async function scriptedModel(...steps: Step[]): Promise<ScriptedModel> {
  const bodies: ScriptedModel['bodies'] = []
  const server = await serve((request) => {
    bodies.push(JSON.parse(request.body.toString()))
    const step = steps[bodies.length - 1] ?? refusal(400, { message: 'The script has ended' })
    if (step === 'SILENCE') return new Promise<Reply>(() => {})
    return typeof step !== 'string' && 'status' in step
      ? step
      : { status: 200, body: answer(request, step, bodies.length) }
  })
  const messagesOf = (nth: number): Record<string, unknown>[] => bodies[nth].messages ?? bodies[nth].input
  const textOf = (message: Record<string, unknown> = {}) => String(message.content ?? message.output ?? '')
  return {
    ...server,
    bodies,
    baseUrl: `${server.url}/v1`,
    sent: (nth) => messagesOf(nth).map(textOf).join('\n'),
    lastSent: (nth) => textOf(messagesOf(nth).at(-1)),
  }
}

function answer({ url }: Request, step: string | { tool: string; args: unknown }, nth: number): object {
  const asked =
    typeof step === 'string'
      ? undefined
      : { name: step.tool, arguments: typeof step.args === 'string' ? step.args : JSON.stringify(step.args) }
  if (url.pathname === '/v1/responses') {
    const said = asked
      ? { type: 'function_call', id: `fc_${nth}`, call_id: `call_${nth}`, ...asked }
      : {
          type: 'message',
          id: `msg_${nth}`,
          role: 'assistant',
          content: [{ type: 'output_text', text: step, annotations: [] }],
        }
    return {
      object: 'response',
      status: 'completed',
      output: [{ type: 'reasoning', id: `rs_${nth}`, summary: [], encrypted_content: `sealed-${nth}` }, said],
      usage: { input_tokens: 1000, output_tokens: 100, input_tokens_details: { cached_tokens: 400 } },
    }
  }
  const signed = { extra_content: { google: { thought_signature: `sealed-${nth}` } } }
  const message = asked
    ? {
        role: 'assistant',
        content: null,
        tool_calls: [{ id: `call_${nth}`, type: 'function', function: asked, ...signed }],
      }
    : { role: 'assistant', content: step }
  return {
    object: 'chat.completion',
    choices: [{ index: 0, message, finish_reason: asked ? 'tool_calls' : 'stop' }],
    usage: { prompt_tokens: 1000, completion_tokens: 100, prompt_tokens_details: { cached_tokens: 400 } },
  }
}
