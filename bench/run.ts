import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import pLimit from 'p-limit'
import { z } from 'zod'
import { copyBundle } from './bundle.js'
import { withScratch } from './cache.js'
import { type Case, loadManifest, SETTINGS, selectCases } from './manifest.js'
import { type Command, measure, type RunSettings } from './measure.js'
import { prepareCase } from './prepare.js'
import { describeRun, summarize } from './tables.js'

const HELP = `npm run bench -- [options]

  --manifest PATH    a YAML or JSON manifest, or a folder of them (bench/cases)
  --subset NAMES     all, tuning, held-out, unseen, dev12, packages or case ids, separated by commas
                     (all, which leaves out unseen)
  --setting NAME     ${SETTINGS.join(', ')}; repeatable (all)
  --only STEP        prepare, locate or repair (locate and repair)
  --no-artifacts     withhold junit and coverage, so that Regreen collects its own
  --jobs N           cases at a time (1)
  --cli PATH         the bundle to measure (dist/cli.js)
  --max-minutes N    for each repair (0.75; 1 for an unseen bug; 2 for a seeded fault)
  --model, --base-url, --prices, --engines
                     passed to repair; with a model or a base URL, so is OPENAI_API_KEY

REGREEN_BENCH_CACHE moves the cache (~/.cache/regreen-bench). REGREEN_BENCH_PYTHON picks Python (python3).
REGREEN_BENCH_MIRRORS names a folder of git repositories, each called OWNER+NAME, to read in place of GitHub.`

const PASSED_ON = ['model', 'base-url', 'prices', 'engines'] as const

const optionsSchema = z.object({
  setting: z.array(z.enum(SETTINGS)).optional(),
  only: z.enum(['prepare', 'locate', 'repair']).optional(),
  jobs: z.coerce.number().int().positive().default(1),
  'max-minutes': z.coerce.number().positive().optional(),
})

function readOptions() {
  const text = { type: 'string' } as const
  const { values } = parseArgs({
    options: {
      manifest: text,
      subset: text,
      setting: { ...text, multiple: true },
      only: text,
      'no-artifacts': { type: 'boolean' },
      jobs: text,
      cli: text,
      'max-minutes': text,
      model: text,
      'base-url': text,
      prices: text,
      engines: text,
      help: { type: 'boolean' },
    },
  })
  const { setting, only, jobs, 'max-minutes': minutes, ...rest } = values
  return { ...rest, ...optionsSchema.parse({ setting, only, jobs, 'max-minutes': minutes }) }
}

/** A red run whose source is right has no true function to locate, and seeded faults are there for repairs. */
function commandsFor(item: Case, only: Command | undefined): Command[] {
  const possible: Command[] = /source-is-right|mutant/.test(item.setting) ? ['repair'] : ['locate', 'repair']
  return possible.filter((command) => only === undefined || command === only)
}

async function main(): Promise<void> {
  const options = readOptions()
  if (options.help) return console.log(HELP)
  const { only } = options
  const cases = selectCases(loadManifest(options.manifest), {
    subset: options.subset,
    settings: options.setting,
  })
  if (cases.length === 0) throw new Error('No case is in both that subset and that setting.')
  const limit = pLimit(options.jobs)
  const prepareAll = () => limit.map(cases, prepareCase)
  if (only === 'prepare') return console.log(`${(await prepareAll()).length} cases reproduce.`)

  await withScratch(async (scratch) => {
    const cli = resolve(options.cli ?? fileURLToPath(new URL('../dist/cli.js', import.meta.url)))
    const settings: RunSettings = {
      bundle: await copyBundle(cli, scratch),
      artifacts: !options['no-artifacts'],
      maxMinutes: options['max-minutes'],
      repairFlags: PASSED_ON.flatMap((name) => (options[name] ? [`--${name}`, options[name]] : [])),
      apiKey: options.model || options['base-url'] ? process.env.OPENAI_API_KEY : undefined,
    }
    // First, so that no timed run shares the machine with a build.
    await prepareAll()
    const runs = await limit.map(cases, async (item) => {
      const measured = []
      for (const command of commandsFor(item, only)) {
        const run = await measure(item, command, settings)
        console.error(describeRun(run))
        measured.push(run)
      }
      return measured
    })
    const given = settings.artifacts ? 'given' : 'withheld'
    console.log(`Bundle ${settings.bundle.hash}; artifacts ${given}; ${options.jobs} at a time.\n`)
    console.log(summarize(runs.flat()))
  })
}

await main().catch((error: Error) => {
  console.error(error instanceof z.ZodError ? z.prettifyError(error) : error.message)
  process.exit(2)
})
