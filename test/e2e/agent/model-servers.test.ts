import { expect, it } from 'vitest'
import { ACCEPT, scriptedModel } from '../../model/scripted-model.js'
import { runCli } from '../../support/cli.js'
import type { Environment } from '../../support/process.js'
import { makeProject } from '../../support/project.js'
import { type Reply, serve } from '../../support/servers/loopback.js'
import { HOSTED, proxyTo } from '../../support/servers/proxy.js'

// Servers that depart from OpenAI's in the ways that their users report. The agent gives up, so that no gate runs.

const REASON = 'The test does not say enough.'
const GIVE_UP = { name: 'give_up', arguments: JSON.stringify({ reason: 'unknown', explanation: REASON }) }

// biome-ignore lint/suspicious/noExplicitAny: requests are whatever the SDK sent
type Body = any

async function askAgent(baseUrl: string, options: string[] = [], env: Environment = {}) {
  const project = makeProject({
    'fees.py': 'def fee(days):\n    return days * 3\n',
    'test_fees.py': 'from fees import fee\n\n\ndef test_fee():\n    assert fee(7) == 14\n',
  })
  const args = ['--engines=agent', '--isolate=off', '--memory=off', '--base-url', baseUrl, ...options]
  const { report } = await runCli(project, args, { env })
  return { report, said: JSON.stringify([report.diagnoses, report.warnings]) }
}

async function serverThat(answer: (body: Body) => Reply) {
  const bodies: Body[] = []
  const { url } = await serve((request) => {
    bodies.push(JSON.parse(request.body.toString()))
    return answer(bodies.at(-1))
  })
  return { bodies, baseUrl: `${url}/v1` }
}

const completion = (message: object, usage?: object): Reply => ({
  status: 200,
  body: { choices: [{ message: { role: 'assistant', ...message }, finish_reason: 'stop' }], usage },
})
const givingUp = (usage?: object) =>
  completion({ tool_calls: [{ id: 'call_1', type: 'function', function: GIVE_UP }] }, usage)

it.concurrent('reads an error that has no field `error`, and asks in the way that it names', async () => {
  const { baseUrl } = await serverThat((body) => {
    const field = ['max_completion_tokens', 'tools'].find((name) => name in body)
    const detail = [{ type: 'extra_forbidden', loc: ['body', field], msg: 'Extra inputs are not permitted' }]
    return field
      ? { status: 422, body: { object: 'error', message: { detail } } }
      : { status: 400, body: [{ error: { code: 400, message: 'User location is not supported.' } }] }
  })
  expect((await askAgent(baseUrl)).said).toContain('status 400 (User location is not supported.)')
})

it.concurrent('limits the reply by the name that Ollama reads, and to what a window of 8,192 tokens leaves', async () => {
  const { baseUrl, bodies } = await serverThat((body) => {
    const asked = body.max_tokens ?? body.max_completion_tokens
    const message = `This model's maximum context length is 8192 tokens. However, you requested ${3000 + asked} tokens (3000 in the messages, ${asked} in the completion).`
    return 3000 + asked > 8192 ? { status: 400, body: { error: { message } } } : givingUp()
  })
  expect((await askAgent(baseUrl)).said).toContain(REASON)
  expect(bodies.map((body) => body.max_tokens)).toEqual([8000, 4000])
})

it.concurrent('reaches a hosted model through https_proxy, at a high price that counts all its reasoning', async () => {
  const usage = { prompt_tokens: 1000, completion_tokens: 100, total_tokens: 21_100 }
  const model = await scriptedModel(completion({ content: 'Let me think.' }, usage), ACCEPT)
  const { env, tunnels } = await proxyTo(model)
  const host = `${HOSTED}:${new URL(model.url).port}`
  const { report, said } = await askAgent(`https://${host}/v1`, ['--model=unlisted'], env)
  expect([tunnels, model.requests.length, report.stopped], said).toEqual([[host], 1, 'cost'])
  expect(report.usage).toMatchObject({ outputTokens: 20_100, usd: expect.closeTo(1.015) })
  expect(said).toMatch(/prices of unlisted are unknown.*assume high ones/)
})

it.concurrent('asks for the encrypted reasoning, without which Azure cannot go on', async () => {
  const { baseUrl, bodies } = await serverThat(({ input, include }) => {
    if (input.some((item: Body) => item.type === 'reasoning' && !item.encrypted_content))
      return { status: 400, body: { error: { message: "Item with id 'rs_1' not found." } } }
    const encrypted_content = include?.includes('reasoning.encrypted_content') ? 'sealed' : null
    const asked = input.length > 1 ? GIVE_UP : { name: 'search_code', arguments: '{"pattern": "days"}' }
    const output = [
      { type: 'reasoning', id: 'rs_1', summary: [], encrypted_content },
      { type: 'function_call', id: 'fc_1', call_id: 'call_1', ...asked },
    ]
    return { status: 200, body: { status: 'completed', output } }
  })
  expect((await askAgent(baseUrl, ['--model-api=responses'])).said).toContain(REASON)
  expect(bodies[1].input[1]).toMatchObject({ encrypted_content: 'sealed' })
})

it.concurrent('sends no empty reply back to a server that refuses one', async () => {
  const { baseUrl } = await serverThat(({ messages }) => {
    const replies = messages.filter(({ role }: Body) => role === 'assistant')
    const message = 'Assistant message must have either content or tool_calls, but not none.'
    if (replies.some(({ content }: Body) => !content)) return { status: 400, body: { error: { message } } }
    return replies.length > 0 ? givingUp() : completion({ content: '' })
  })
  expect((await askAgent(baseUrl, ['--model-api=chat'])).said).toContain(REASON)
})
