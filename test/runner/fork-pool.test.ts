import { availableParallelism } from 'node:os'
import { expect, it, onTestFinished } from 'vitest'
import type { Patch } from '../../src/core/types.js'
import { ForkPool } from '../../src/runner/forks/fork-pool.js'
import type { Files } from '../support/files.js'
import { makeProject } from '../support/project.js'
import { openGate } from '../verify/open-gate.js'

const SOURCE = 'STEP = 1\n\ndef up(n):\n    return n - STEP\n\ndef twice(n):\n    return up(n) * 3\n'
const TEST = 'test_steps.py::test_twice'

async function open(files: Files = {}, body = 'pass') {
  const checkout = makeProject({
    'steps.py': SOURCE,
    'test_steps.py': `import os\nfrom steps import twice\n\ndef test_twice(tmp_path):\n    ${body}\n    assert twice(1) == 4\n`,
    ...files,
  })
  const { examination, budget, close } = await openGate(checkout)
  const pool = new ForkPool(examination.runner, examination.baseline, true)
  onTestFinished(() => pool.close().then(close))
  const request = (...texts: string[]) => {
    let after = SOURCE
    for (let at = 0; at < texts.length; at += 2) after = after.replace(texts[at] ?? '', texts[at + 1] ?? '')
    const patch: Patch = [{ path: 'steps.py', before: Buffer.from(SOURCE), after: Buffer.from(after) }]
    return [
      { process: 'fork', patch, select: [TEST], stopAtFailure: true, shortTimeout: true },
      budget,
    ] as const
  }
  return { pool, request }
}

const MENDED = ['n - STEP', 'n + STEP', '* 3', '* 2']
const passed = { results: new Map([[TEST, expect.objectContaining({ outcome: 'passed' })]]) }

it('tries any edit in a fork, side by side, with the checkout as it is', async () => {
  const { pool, request } = await open(
    {},
    '(tmp_path / "own").touch(); assert "n - STEP" in open("steps.py").read()',
  )

  expect(await pool.run(...request(...MENDED))).toMatchObject({ ...passed, wasWarm: true })
  expect(pool.width).toBe(Math.min(16, availableParallelism()))
  const [atImport, spinning, broken] = await Promise.all([
    pool.run(...request('STEP = 1', 'STEP = -1', '* 3', '* 2')),
    pool.run(...request('return n - STEP', 'while True: pass')),
    pool.run(...request('n - STEP', 'n -')),
  ])
  expect(atImport).toMatchObject(passed)
  expect(atImport).not.toHaveProperty('wasWarm')
  expect(spinning).toMatchObject({
    results: new Map([[TEST, expect.objectContaining({ death: 'timeout' })]]),
  })
  expect(broken).toMatchObject({ uncompilable: expect.stringMatching(/^steps\.py, line 4: /) })
})

it('runs one at a time where the tests share a file', async () => {
  const { pool, request } = await open({ '.gitignore': 'shared.db\n' }, 'open("shared.db", "w").close()')
  expect(await pool.run(...request(...MENDED))).toMatchObject(passed)
  expect([pool.width, pool.shared]).toEqual([1, 'shared.db'])
})

it('falls back to fresh processes where the tests fail otherwise in a fork', async () => {
  const { pool, request } = await open(
    {},
    'b"pytest" not in open(f"/proc/{os.getppid()}/cmdline", "rb").read() or 1 / 0',
  )
  const [inFork, budget] = request(...MENDED)
  expect((await pool.run(inFork, budget)).results.size).toBe(0)
  expect(await pool.run({ ...inFork, process: 'fastest' }, budget)).toMatchObject(passed)
})
