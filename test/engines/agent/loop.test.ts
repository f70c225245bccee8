import { expect, test } from 'vitest'
import { z } from 'zod'
import { Budget } from '../../../src/core/budget.js'
import { Secrets } from '../../../src/core/secrets/secrets.js'
import { converse } from '../../../src/engines/agent/loop.js'
import { defineTool } from '../../../src/engines/agent/tool.js'
import { Model } from '../../../src/model/model.js'
import { call, refusal, type Step, scriptedModel } from '../../model/scripted-model.js'

const OVERFLOW = refusal(400, { message: 'Too long', code: 'context_length_exceeded' })
const look = (at: number) => call('look', { at })

async function run(...steps: Step[]) {
  const server = await scriptedModel(...steps)
  const progress = { step() {}, status() {}, warn() {} }
  const model = new Model(
    { baseUrl: server.baseUrl, name: 'local', api: 'auto', maxCost: 1, maxTokens: 1e6 },
    new Secrets([]),
    progress,
  )
  const tools = [
    defineTool('look', 'Looks.', { at: z.number() }, ({ at }) => `Answer ${at} ${'.'.repeat(100)}`),
    defineTool('end', 'Ends.', {}, () => ({ result: 'ended' })),
  ]
  const task = {
    purpose: 'test',
    instructions: '',
    plainTextAdvice: 'Write it out.',
    tools,
    prompt: (scale: number) => `At ${scale}`,
    readText: () => undefined,
  }
  return { server, model, ending: await converse(task, { model, progress, budget: Budget.of(60) }) }
}

test('mistakes in a call are answered, and the history only grows', async () => {
  const { server, ending } = await run(call('peek', {}), call('look', '{"at": '), look(1), call('end', {}))
  expect(ending).toEqual({ result: 'ended' })
  expect([1, 2, 3].map(server.lastSent)).toEqual([
    expect.stringContaining('no tool peek'),
    expect.stringContaining('not a JSON'),
    expect.stringContaining('Answer 1'),
  ])
  expect(server.bodies[3].messages.slice(0, 6)).toEqual(server.bodies[2].messages)
})

test('a model that repeats itself is stopped', async () => {
  const { server, ending } = await run(...Array(10).fill(look(1)))
  expect(ending).toMatchObject({ error: 'stuck' })
  expect(server.requests).toHaveLength(4)
})

test('a model that never ends is stopped', async () => {
  const { server, ending } = await run(...Array.from({ length: 110 }, (_, at) => look(at)))
  expect(ending).toMatchObject({ message: expect.stringContaining('after 100 rounds') })
  expect(server.requests).toHaveLength(100)
})

test('a model that only talks goes on in plain text', async () => {
  const { server, ending } = await run('Hello!', '{"tool": "end"}')
  expect(ending).toEqual({ result: 'ended' })
  expect(server.bodies.map((body) => 'tools' in body)).toEqual([true, false])
})

test('overflow drops old answers, then shrinks the prompt, and the trajectory keeps everything', async () => {
  const { server, model, ending } = await run(look(1), look(2), OVERFLOW, OVERFLOW, OVERFLOW, OVERFLOW)
  expect(server.sent(3)).toMatch(/dropped[\s\S]*Answer 2/)
  expect([4, 5].map(server.lastSent)).toEqual(['At 0.4', 'At 0.15'])
  expect(ending).toMatchObject({ error: 'overflow', message: expect.stringContaining('context window') })
  expect(JSON.stringify(model.trajectory)).toContain('Answer 1')
})
