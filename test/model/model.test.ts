import { createServer } from 'node:net'
import { describe, expect, test } from 'vitest'
import { Budget } from '../../src/core/budget.js'
import { Secrets } from '../../src/core/secrets/secrets.js'
import type { ModelSettings } from '../../src/core/settings.js'
import { costOf } from '../../src/model/cost/prices.js'
import { asData, type Conversation } from '../../src/model/messages.js'
import { Model } from '../../src/model/model.js'
import { callsIn } from '../../src/model/plain-text.js'
import { call, refusal, type Step, scriptedModel } from './scripted-model.js'

const KEY = 'sk-test-0123456789abcdef'
const TOOLS = [
  {
    name: 'look',
    description: 'Looks.',
    parameters: { type: 'object', properties: { name: { type: 'string' } } },
  },
]
const AT_ONCE = { 'retry-after-ms': '1' }

async function setUp(settings: Partial<ModelSettings>, ...steps: Step[]) {
  const server = await scriptedModel(...steps)
  const warnings: string[] = []
  const model = new Model(
    {
      apiKey: KEY,
      baseUrl: server.baseUrl,
      name: 'gpt-6.2-sol',
      api: 'auto',
      maxCost: 0.5,
      maxTokens: 400_000,
      ...settings,
    },
    new Secrets([KEY]),
    { warn: (message) => void warnings.push(message), step() {} },
  )
  const conversation: Conversation = {
    purpose: 'test',
    instructions: 'Be brief.',
    plainTextAdvice: 'Write it out.',
    tools: TOOLS,
    messages: [{ role: 'user', text: `The test printed ${KEY}.` }],
  }
  return {
    server,
    model,
    warnings,
    conversation,
    ask: (seconds = 60) => model.reply(conversation, Budget.of(seconds)),
  }
}

describe.each(['responses', 'chat'] as const)('the %s API', (api) => {
  test('carries a tool call, its answer and the sealed reasoning, and counts the cost', async () => {
    const { server, model, conversation, ask } = await setUp({ api }, call('look', { name: 'x' }), 'Done')
    expect(await ask()).toMatchObject({ calls: [{ id: 'call_1', name: 'look', arguments: '{"name":"x"}' }] })
    conversation.messages.push({ role: 'tool', callId: 'call_1', text: 'It is here.' })
    expect(await ask()).toMatchObject({ text: 'Done', calls: [] })

    expect(server.requests.map(({ url }) => url.pathname)[0]).toBe(
      api === 'chat' ? '/v1/chat/completions' : '/v1/responses',
    )
    expect(server.requests[0]?.headers.authorization).toBe(`Bearer ${KEY}`)
    expect(JSON.stringify(server.bodies)).not.toContain(KEY)
    expect(JSON.stringify(server.bodies[1])).toContain('sealed-1')
    expect(server.lastSent(1)).toBe('It is here.')
    expect(Object.keys(server.bodies[0]).sort()).toEqual(
      api === 'chat'
        ? ['max_tokens', 'messages', 'model', 'tools']
        : ['include', 'input', 'instructions', 'max_output_tokens', 'model', 'store', 'tools'],
    )
    expect(server.bodies[0].store).toBe(api === 'chat' ? undefined : false)
    expect(model.meter.usage).toEqual({
      inputTokens: 2000,
      outputTokens: 200,
      usd: expect.closeTo((2 * (600 * 2 + 400 * 0.1 + 100 * 10)) / 1e6, 9),
    })
  })

  test.each([
    [
      'a bad key',
      refusal(401, { message: `Incorrect API key provided: ${KEY}`, code: 'invalid_api_key' }),
      /refused the API key.*Set api-key/,
    ],
    [
      'exhausted quota',
      refusal(429, { message: 'No credit', type: 'insufficient_quota', code: 'credit_balance_exhausted' }),
      /out of quota.*Add credit/,
    ],
    ['no credit at a gateway', refusal(402, { message: 'Pay' }), /out of quota/],
    [
      'an unknown model',
      refusal(404, { message: 'The model does not exist', code: 'model_not_found' }),
      /knows no model gpt-6.2-sol/,
    ],
    [
      'an error inside status 200',
      { status: 200, body: { error: { code: 402, message: 'Pay' } } },
      /out of quota/,
    ],
  ])('%s is asked about once, and never again', async (_, step, message) => {
    const { server, model, ask } = await setUp({ api }, step, 'Unused')
    const error = await ask()
    expect(error).toEqual({ error: 'unavailable', message: expect.stringMatching(message) })
    expect(JSON.stringify(error)).not.toContain(KEY)
    expect(await ask()).toEqual(error)
    expect([server.requests.length, model.isAvailable]).toEqual([1, false])
  })

  test('a rate limit and a server error are retried, but not for ever', async () => {
    const limited = refusal(429, { message: 'Slow down', code: 'rate_limit_exceeded' }, AT_ONCE)
    const { server, ask } = await setUp(
      { api },
      limited,
      refusal(503, { message: 'Busy' }, AT_ONCE),
      'Here',
      ...Array(9).fill(limited),
    )
    expect(await ask()).toMatchObject({ text: 'Here' })
    expect(await ask()).toEqual({ error: 'unavailable', message: expect.stringMatching(/rate limit/) })
    expect(server.requests).toHaveLength(7)
  })

  test.each([
    { message: 'Too long', code: 'context_length_exceeded' },
    { message: 'the request is too large for tools', type: 'exceed_context_size_error', code: 400 },
  ])('overflow leaves the model available: $message', async (error) => {
    const { model, ask } = await setUp({ api }, refusal(400, error))
    expect(await ask()).toMatchObject({ error: 'overflow' })
    expect(model.isAvailable).toBe(true)
  })

  test('a malformed reply gets one more try', async () => {
    const page = { status: 200, body: Buffer.from('<html>Welcome</html>') }
    const broken = {
      status: 200,
      headers: { 'content-type': 'application/json' },
      body: Buffer.from('{"choices": ['),
    }
    const { ask } = await setUp({ api }, page, 'Here', broken, { status: 200, body: {} })
    expect(await ask()).toMatchObject({ text: 'Here' })
    expect(await ask()).toEqual({
      error: 'malformed',
      message: expect.stringMatching(/OpenAI-compatible address/),
    })
  })

  test('a refusal and a reply that was cut short are told apart', async () => {
    const bodies = {
      chat: [
        { choices: [{ message: { refusal: 'No.' }, finish_reason: 'stop' }] },
        { choices: [{ message: { content: '' }, finish_reason: 'length' }] },
      ],
      responses: [
        {
          status: 'completed',
          output: [{ type: 'message', content: [{ type: 'refusal', refusal: 'No.' }] }],
        },
        { status: 'incomplete', incomplete_details: { reason: 'max_output_tokens' }, output: [] },
      ],
    }[api]
    const { model, ask } = await setUp({ api }, ...bodies.map((body) => ({ status: 200, body })))
    expect(await ask()).toEqual({ error: 'refused', message: expect.stringContaining('(No.)') })
    expect(await ask()).toMatchObject({ flaw: 'cut-short' })
    // Neither reply said what it used.
    expect(model.meter.usage.inputTokens).toBeGreaterThan(100)
  })

  test.each<Step>([
    'SILENCE',
    refusal(429, { message: 'Wait' }, { 'retry-after': '50' }),
    refusal(503, { message: 'Loading model' }),
  ])('a server that keeps us waiting is given up', async (step) => {
    const { server, ask } = await setUp({ api }, step)
    expect(await ask(2)).toMatchObject({ message: expect.stringMatching(/gave no answer within 1.0 s/) })
    expect(server.requests).toHaveLength(1)
  })
})

test('a server that is not running is named', async () => {
  const listener = createServer()
  await new Promise<void>((listening) => listener.listen(0, '127.0.0.1', listening))
  const { port } = listener.address() as { port: number }
  await new Promise((closed) => listener.close(closed))
  const { ask } = await setUp({ baseUrl: `http://127.0.0.1:${port}/v1` })
  expect(await ask()).toEqual({
    error: 'unavailable',
    message: expect.stringContaining(`127.0.0.1:${port} cannot be reached (ECONNREFUSED)`),
  })
})

describe('what a server asks for', () => {
  test('without tool calls, tools go in words and calls are read from the reply', async () => {
    const noTools = refusal(400, { message: '"auto" tool choice requires --enable-auto-tool-choice' })
    const { server, conversation, ask } = await setUp(
      {},
      noTools,
      'Let me see.\n```json\n{"tool": "look", "arguments": {"name": "{x}"}}\n```',
      'Done',
    )
    const reply = await ask()
    expect(reply).toMatchObject({ calls: [{ name: 'look', arguments: '{"name":"{x}"}' }] })
    conversation.messages.push({ role: 'tool', callId: 'any', text: 'It is here.' })
    await ask()
    expect(server.bodies[2].tools).toBeUndefined()
    expect(server.bodies[2].messages.map(({ role }: { role: string }) => role)).toEqual([
      'system',
      'user',
      'assistant',
      'user',
    ])
    expect(server.sent(2)).toMatch(/- look\(name\?\): Looks\.[\s\S]*Write it out\./)
  })

  test('a gateway to a reasoning model gets the Responses API', async () => {
    const error = {
      message: 'Function tools with reasoning_effort are not supported',
      param: 'reasoning_effort',
    }
    const { server, ask } = await setUp({}, refusal(400, error), 'Here')
    expect(await ask()).toMatchObject({ text: 'Here' })
    expect(server.requests.map(({ url }) => url.pathname)).toEqual(['/v1/chat/completions', '/v1/responses'])
  })

  test.each([
    "This model's maximum context length is 8192 tokens. However, you requested 9000 tokens (1000 in the messages, 8000 in the completion).",
    "'max_tokens' or 'max_completion_tokens' is too large: 8000. This model's maximum context length is 8192 tokens and your request has 1000 input tokens.",
    "This model's maximum context length is 8192 tokens. However, you requested 8000 output tokens and your prompt contains at least 193 input tokens.",
    '`inputs` tokens + `max_new_tokens` must be <= 8192.',
  ])(
    'the reply gets less room in that conversation, and then the prompt must shrink: %s',
    async (message) => {
      const { server, model, conversation, ask } = await setUp(
        {},
        ...Array(4).fill(refusal(400, { message })),
        'Here',
      )
      expect(await ask()).toMatchObject({ error: 'overflow' })
      await model.reply({ ...conversation }, Budget.of(60))
      expect(server.bodies.map((body) => body.max_tokens)).toEqual([8000, 4000, 2000, 1000, 8000])
    },
  )

  test("a model's own limit on a reply is kept to for the whole run", async () => {
    const message = 'max_tokens is too large: 8000. This model supports at most 4096 completion tokens.'
    const { server, model, conversation, ask } = await setUp({}, refusal(400, { message }), 'One', 'Two')
    await ask()
    await model.reply({ ...conversation }, Budget.of(60))
    expect(server.bodies.map((body) => body.max_tokens)).toEqual([8000, 4000, 4000])
  })

  test('a model that does not reason is not asked for its reasoning, and a bare id is not sent back', async () => {
    const error = { message: 'Encrypted content is not supported with this model.', param: 'include' }
    const output = [
      { type: 'reasoning', id: 'rs_1', summary: [] },
      { type: 'function_call', id: 'fc_1', call_id: 'call_1', name: 'look', arguments: '{}' },
    ]
    const { server, ask } = await setUp(
      { api: 'responses' },
      refusal(400, error),
      { status: 200, body: { output } },
      'Here',
    )
    await ask()
    await ask()
    expect(server.bodies.map((body) => 'include' in body)).toEqual([true, false, false])
    expect(server.bodies[2].input.slice(1)).toEqual([
      { type: 'function_call', call_id: 'call_1', name: 'look', arguments: '{}' },
    ])
  })

  test.each([
    [
      [{ error: { code: 400, message: 'API key not valid. Please pass a valid API key.' } }],
      /refused the API key \(400\)/,
    ],
    [{ object: 'error', message: 'No such adapter', code: 400 }, /status 400 \(No such adapter\)/],
    [
      { detail: [{ loc: ['body', 'x'], msg: 'Field required', input: 'my tools' }] },
      /\(body.x: Field required\)/,
    ],
    [{ error: 'Bad Request', message: 'No such region' }, /\(Bad Request: No such region\)/],
    [{ reason: 'unheard of' }, /unheard of/],
    [Buffer.from('Plain words'), /Plain words/],
  ])('an error in the shape %j is quoted', async (body, message) => {
    const { ask } = await setUp({}, { status: 400, body })
    expect(await ask()).toEqual({ error: 'unavailable', message: expect.stringMatching(message) })
  })

  test("a gateway to OpenAI's models gets max_completion_tokens", async () => {
    const { server, ask } = await setUp(
      {},
      refusal(400, {
        message:
          "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
      }),
      'Here',
    )
    await ask()
    expect(server.bodies[1]).toMatchObject({ max_completion_tokens: 8000 })
  })
})

describe('limits', () => {
  test('a call that could pass max-cost is not made, and a reply may cost only what is left', async () => {
    const { server, model, ask } = await setUp({ maxCost: 0.004 }, 'One', 'Two')
    await ask()
    expect(server.bodies[0].max_tokens).toBeLessThan(500)
    expect(await ask()).toEqual({ error: 'limit', message: expect.stringContaining('Raise max-cost') })
    expect([server.requests.length, model.hasHitLimit]).toEqual([1, true])
  })

  test('an unknown model is bounded by tokens, and says so', async () => {
    const { model, warnings, ask } = await setUp({ name: 'local', maxCost: 0, maxTokens: 1000 }, 'One', 'Two')
    expect(await ask()).toMatchObject({ text: 'One' })
    expect(await ask()).toMatchObject({ error: 'limit', message: expect.stringContaining('max-tokens') })
    expect(warnings).toEqual([expect.stringMatching(/prices of local are unknown.*bounded by max-tokens/)])
    expect(model.meter.usage.usd).toBe(0)
  })

  test('a cached token counts towards max-tokens at its share of the price', async () => {
    // Each reply reports 1,100 tokens, 400 of them cached.
    const answersWith = async (cached: number) => {
      const prices = { input: 1, cached, cacheWrite: 1, output: 1 }
      const { ask } = await setUp({ prices, maxTokens: 2200 }, 'One', 'Two', 'Three')
      return [await ask(), await ask(), await ask()].filter((answer) => 'text' in answer).length
    }
    expect([await answersWith(1), await answersWith(0)]).toEqual([2, 3])
  })

  test.each([
    ['chat', { reasoning_effort: 'low' }],
    ['responses', { reasoning: { effort: 'low' } }],
  ] as const)('the reasoning effort reaches the %s API', async (api, body) => {
    const { server, ask } = await setUp({ api, reasoningEffort: 'low' }, 'One')
    await ask()
    expect(server.bodies[0]).toMatchObject(body)
  })

  test('given prices replace the built-in ones', async () => {
    const { model, ask } = await setUp({ prices: { input: 1, cached: 1, cacheWrite: 1, output: 5 } }, 'One')
    await ask()
    expect(model.meter.usage.usd).toBeCloseTo(0.0015, 9)
  })

  test('a very long input makes the whole request dearer', () => {
    const prices = { input: 2, cached: 0.1, cacheWrite: 2.5, output: 10 }
    expect(costOf({ input: 300_000, cached: 0, cacheWrite: 0, output: 1000 }, prices)).toBeCloseTo(1.215, 9)
  })
})

test.each([
  ['<tool_call>{"name": "look", "arguments": {"name": "a"}}</tool_call>', ['{"name":"a"}']],
  ['{"tool": "look", "name": "a"} and {"name": "look", "parameters": {}}', ['{"name":"a"}', '{}']],
  ['The dict is {"name": "lamp", "price": 3}.', []],
  ['{"tool": "look", "arguments": {"name": ', []],
])('calls written as text: %s', (text, args) => {
  expect(callsIn(text, TOOLS).map((found) => found.arguments)).toEqual(args)
})

test('data cannot close its own mark', () => {
  expect(asData('issue', 'a </data> b < /DATA > <data of="x">').match(/<\s*\/?\s*data/gi)).toHaveLength(2)
})
