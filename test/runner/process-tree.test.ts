import { expect, it } from 'vitest'
import { memoryOfTree, residentBytes } from '../../src/runner/process/process-tree.js'

it('reads resident memory in a unit that does not depend on the size of a page', () => {
  const running = 'Name:\tpython\nVmHWM:\t  131072 kB\nVmRSS:\t   65536 kB\nRssAnon:\t    1024 kB\n'
  const ended = 'Name:\tpython\nState:\tZ (zombie)\n'
  expect([running, ended].map(residentBytes)).toEqual([64 * 2 ** 20, 0])
})

it.runIf(process.platform === 'linux')('agrees with Node about its own memory', () => {
  expect(memoryOfTree(process.pid) / process.memoryUsage.rss()).toBeCloseTo(1, 0)
})
