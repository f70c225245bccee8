// Candidates a second on one core: the search engine as it runs, beside a fresh pytest process for each.

import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { stopwatch } from '../src/core/budget.js'
import type { Experiments } from '../src/core/experiments.js'
import type { Patch } from '../src/core/types.js'
import { Files } from '../src/engines/search/context/files.js'
import { Exploration } from '../src/engines/search/exploration.js'
import { startStrategies } from '../src/engines/search/strategies.js'
import type { Checkout } from '../src/pipeline/checkout.js'
import type { RunExamination } from '../src/pipeline/examine.js'
import { openGate } from '../src/pipeline/gate.js'
import { knowledgeOf } from '../src/pipeline/search/knowledge.js'
import type { Services } from '../src/pipeline/services.js'
import { loadParser } from '../src/python/syntax/parser.js'
import { withScratch } from './cache.js'
import { withExamination } from './examine-case.js'
import { loadManifest, type PreparedCase, prepareCase, selectCases } from './index.js'
import { output, run } from './process.js'

/** One of each tuning package. */
const CASES = 'boltons-06,cachetools-01,sqlparse-10,tabulate-03,toolz-03'
const SEARCH_SECONDS = 15
const FRESH_CANDIDATES = 12

/** Everything counts: starting the server, proposing, the runs of synthesis, and candidates that hang. */
async function searchFor(examination: RunExamination, checkout: Checkout, services: Services) {
  const { baseline, runner } = examination
  runner.limits.learn(baseline.results.values())
  const repairing = { ...services, settings: { ...services.settings, command: 'repair' as const } }
  const { gate } = await openGate(checkout, repairing, examination)
  try {
    const { failures } = baseline
    const isEditable = (path: string) => !gate.protection(path)
    const suspects = examination.suspectsFor(failures).filter(({ file }) => isEditable(file))
    const files = new Files(checkout.index, await loadParser())
    const elapsed = stopwatch()
    const budget = services.budget.atMost(SEARCH_SECONDS)
    const real = gate.experimentsFor(failures, budget)
    const patches: Patch[] = []
    const experiments: Experiments = Object.create(real)
    experiments.screen = (patch, options) => {
      if (patches.length < FRESH_CANDIDATES) patches.push(patch)
      return real.screen(patch, options)
    }
    const known = await knowledgeOf(failures, examination, checkout, isEditable)
    const knowledge = { ...known, isPublic: () => true }
    const exploration = new Exploration(
      { failures },
      files,
      experiments,
      { budget, experiments },
      services.progress,
    )
    const { work, bestSuspicion } = await startStrategies(
      { failures, suspects },
      knowledge,
      files,
      experiments,
    )
    exploration.start(work, bestSuspicion)
    while ((await exploration.nextPassing(budget)).length > 0);
    return { tried: exploration.tried, rate: exploration.tried / elapsed(), patches }
  } finally {
    await gate.close()
  }
}

/** At its quickest: one failing test, no traceback, and the bytecode of all but the edited file at hand. */
function freshRate({ dir, suite, failing }: PreparedCase, patches: Patch[]): Promise<number> {
  return withScratch(async (bytecode) => {
    const [test = ''] = failing
    const args = [
      ...suite.args.filter((each) => !test.startsWith(`${each}/`)),
      test,
      '--tb=no',
      '-p',
      'no:cacheprovider',
    ]
    const runTest = () =>
      run(suite.python, args, { cwd: dir, env: { PYTHONPYCACHEPREFIX: bytecode }, seconds: 3 })
    await run(suite.python, args, { cwd: dir, env: { PYTHONPYCACHEPREFIX: bytecode } })
    const elapsed = stopwatch()
    for (const patch of patches) {
      const originals = await Promise.all(patch.map(({ path }) => readFile(join(dir, path))))
      for (const { path, after } of patch) await writeFile(join(dir, path), after ?? '')
      await runTest()
      for (const [at, { path }] of patch.entries()) await writeFile(join(dir, path), originals[at] ?? '')
    }
    return patches.length / elapsed()
  })
}

await output('taskset', ['--all-tasks', '--cpu-list', '--pid', '0', String(process.pid)])
console.log('| Case | Candidates | A second, in forks | In fresh processes | Ratio |\n|---|---|---|---|---|')
for (const item of selectCases(loadManifest(), { subset: CASES, settings: ['no-history'] })) {
  const prepared = await prepareCase(item)
  const { tried, rate, patches } = await withExamination(prepared, searchFor)
  const fresh = await freshRate(prepared, patches)
  console.log(
    `| ${item.id} | ${tried} | ${rate.toFixed(1)} | ${fresh.toFixed(2)} | ${(rate / fresh).toFixed(0)} |`,
  )
}
