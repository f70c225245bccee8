import { writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import pLimit from 'p-limit'
import { z } from 'zod'
import { copyBundle } from '../bundle.js'
import { withScratch } from '../cache.js'
import { KINDS, loadCases, selectCases } from './manifest.js'
import { hasRun, measure } from './measure.js'
import { prepareCase } from './prepare.js'
import { score } from './score.js'
import { showCase } from './show.js'
import { describeRun, summarize } from './tables.js'

const HELP = `npm run bench:changes -- [options]

  --subset NAMES     all, tuning, held-out, projects or case ids, separated by commas (all)
  --kind NAME        ${KINDS.join(', ')}; repeatable (all)
  --only STEP        prepare: build the cases
                     show: print where a tuning case is, and its right answer
                     score: score the results that are kept for this bundle, and start no repair
  --jobs N           cases at a time (1)
  --cli PATH         the bundle to measure (dist/cli.js)
  --max-minutes N    for each repair (1.5)

REGREEN_BENCH_MIRRORS names a folder of git repositories, each called OWNER+NAME, to read instead of cloning.
REGREEN_BENCH_CACHE moves the cache (~/.cache/regreen-bench). REGREEN_BENCH_PYTHON picks Python (python3).`

const optionsSchema = z.object({
  subset: z.string().optional(),
  kind: z.array(z.enum(KINDS)).optional(),
  only: z.enum(['prepare', 'show', 'score']).optional(),
  jobs: z.coerce.number().int().positive().default(1),
  cli: z.string().default(fileURLToPath(new URL('../../dist/cli.js', import.meta.url))),
  'max-minutes': z.coerce.number().positive().default(1.5),
  help: z.boolean().optional(),
})

function readOptions() {
  const text = { type: 'string' } as const
  const kind = { ...text, multiple: true } as const
  const help = { type: 'boolean' } as const
  const options = { subset: text, kind, only: text, jobs: text, cli: text, 'max-minutes': text, help }
  return optionsSchema.parse(parseArgs({ options }).values)
}

async function main(): Promise<void> {
  const options = readOptions()
  if (options.help) return console.log(HELP)
  const cases = selectCases(loadCases(), options.subset, options.kind)
  if (cases.length === 0) throw new Error('No case is in both that subset and that kind.')
  const limit = pLimit(options.jobs)
  if (options.only === 'show') return console.log((await limit.map(cases, showCase)).join('\n'))
  if (options.only === 'prepare')
    return console.log(`${(await limit.map(cases, prepareCase)).length} cases reproduce.`)

  await withScratch(async (scratch) => {
    const settings = {
      bundle: await copyBundle(resolve(options.cli), scratch),
      maxMinutes: options['max-minutes'],
    }
    const chosen = options.only === 'score' ? cases.filter((item) => hasRun(item, settings)) : cases
    if (chosen.length === 0) throw new Error('No result is kept for this bundle and this time limit.')
    // First, so that no timed run shares the machine with a build.
    await limit.map(chosen, prepareCase)
    const scores = await limit.map(chosen, async (item) => {
      const scored = await score(item, await measure(item, settings))
      const { source, tests } = scored
      await writeFile(join(scored.out, 'judgement.json'), JSON.stringify({ source, tests }, null, 1))
      console.error(describeRun(scored))
      return scored
    })
    console.log(`Bundle ${settings.bundle.hash}; ${chosen.length} cases; ${options.jobs} at a time.\n`)
    console.log(summarize(scores))
  })
}

await main().catch((error: Error) => {
  console.error(error instanceof z.ZodError ? z.prettifyError(error) : error.message)
  process.exit(2)
})
