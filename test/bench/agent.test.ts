import { join } from 'node:path'
import { expect, inject, it } from 'vitest'
import { run } from '../../bench/process.js'
import { ACCEPT, call, scriptedModel } from '../model/scripted-model.js'
import { temporaryFolder } from '../support/files.js'
import { ROOT } from '../support/locations.js'

const bench = (...args: string[]) =>
  run(
    process.execPath,
    ['--import', 'tsx', 'bench/agent/run.ts', '--cli', join(inject('dist'), 'cli.js'), ...args],
    {
      cwd: ROOT,
      env: { REGREEN_BENCH_CACHE: temporaryFolder() },
    },
  )

it('stops before a case that could pass the total cost, and prints what the others came to', async () => {
  const giveUp = call('cannot_reproduce', { explanation: 'No idea.' })
  const replace =
    'return mean(ordered[middle - 1 : middle + 1]) if len(ordered) % 2 == 0 else ordered[middle]'
  const edits = [{ file: 'stats.py', search: 'return ordered[middle]', replace }]
  const model = await scriptedModel(
    giveUp,
    call('submit_patch', { root_cause: 'Even lengths.', edits }),
    ACCEPT,
  )

  // Each reply costs $0.01, so the second case ends at $0.03, and a third might end at $0.53.
  const { stdout, code } = await bench(
    ...['--model', 'scripted', '--benchmarks', 'fixtures', '--total-cost', '0.525', '--'],
    ...['--base-url', model.baseUrl, '--prices', 'input=9,output=10', '--memory=off'],
  )

  expect([code, model.bodies.length]).toEqual([0, 3])
  expect(stdout).toMatch(/\| fixtures +\| 2 of 8 +\| 1\/2 \(50%\) +\| 1\/1 \(100%\) +\| \$0.03 /)
})

it('asks for a total cost', async () => {
  const { code, stderr } = await bench('--model', 'any')

  expect([code, stderr]).toEqual([2, expect.stringMatching(/amount in US dollars.*total-cost/s)])
})
