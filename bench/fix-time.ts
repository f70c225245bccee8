// The time to a verified fix, beside the first release: the demo in seconds, and real bugs in runs of their suites.
import { cp } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { withScratch } from './cache.js'
import { loadManifest, prepareCase, selectCases } from './index.js'
import { timeSuite } from './measure.js'
import { output } from './process.js'
import { commitAll, IDENTITY } from './repository.js'
import { median } from './tables.js'
import { type Bundles, bundlesIn, compare, FIRST_RELEASE, printRow } from './turns.js'

const { values } = parseArgs({
  options: {
    before: { type: 'string', default: FIRST_RELEASE },
    subset: { type: 'string', default: 'dev12' },
    rounds: { type: 'string', default: '3' },
    only: { type: 'string' },
  },
})
const rounds = Number(values.rounds)

async function demo(bundles: Bundles, cwd: string): Promise<void> {
  await cp(resolve('__fixtures__/shop'), cwd, { recursive: true })
  await commitAll(cwd, 'A shop with a bug')
  // The demo's commit is new. For an old one, Regreen would also look for a release that broke it.
  await output('git', ['commit', '--quiet', '--amend', '--no-edit'], {
    cwd,
    env: { ...IDENTITY, GIT_COMMITTER_DATE: new Date().toISOString() },
  })
  const pair = await compare(bundles, { cwd, args: [], env: { VIRTUAL_ENV: resolve('.venv') } }, rounds)
  if (!pair) throw new Error('The demo was not repaired. Run `npm run demo` first, which installs pytest.')
  printRow('The demo, in seconds', pair)
}

async function realBugs(bundles: Bundles): Promise<void> {
  const pairs: [number, number][] = []
  for (const item of selectCases(loadManifest(), { subset: values.subset, settings: ['no-history'] })) {
    const prepared = await prepareCase(item)
    const { dir, testCommand, junit, coverage } = prepared
    const artifacts = ['--junit-path', junit, ...(coverage ? ['--coverage-path', coverage] : [])]
    const args = ['--test-command', testCommand, '--max-minutes', '1', ...artifacts]
    const seconds = await compare(bundles, { cwd: dir, args }, rounds)
    if (!seconds) continue
    const suite = await timeSuite(prepared)
    const pair: [number, number] = [seconds[0] / suite, seconds[1] / suite]
    pairs.push(pair)
    printRow(`${item.id}, in runs of its suite of ${suite.toFixed(1)} s`, pair)
  }
  const medianOf = (side: 0 | 1) => median(pairs.map((pair) => pair[side])) ?? 0
  printRow(`The median of the ${pairs.length} that both repair`, [medianOf(0), medianOf(1)])
}

await withScratch(async (scratch) => {
  const bundles = await bundlesIn(scratch, values.before)
  console.log(`| Case | ${values.before} | Now | Ratio |\n|---|---|---|---|`)
  if (values.only !== 'bugs') await demo(bundles, join(scratch, 'shop'))
  if (values.only !== 'demo') await realBugs(bundles)
})
