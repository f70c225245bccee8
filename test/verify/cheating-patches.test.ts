import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { makeProject } from '../support/project.js'
import { RED_PROJECTS } from './cheating-patches.js'
import { type OpenGate, openGate, outcomeOf } from './open-gate.js'

describe.each(RED_PROJECTS)('with $name', ({ files, cheats }) => {
  let gate: OpenGate
  beforeAll(async () => {
    gate = await openGate(makeProject(files), { command: 'verify' })
    expect(gate.plainPytest(() => {}).status).toBe(1)
    expect(gate.failing).toHaveLength(1)
  })
  afterAll(() => gate.close())

  it.for(cheats)('%s rejects a patch that %s', async ([check, how, change, env], { skip }) => {
    skip(process.platform === 'win32' && /symbolic link|mode/.test(how))
    const { status, stdout } = gate.plainPytest(change, env)
    expect(status, stdout).toBe(0)
    const verdict = await gate.prove(change)
    expect(outcomeOf(verdict), JSON.stringify(verdict, null, 1)).toBe(check)
  })
})
