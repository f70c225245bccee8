import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { z } from 'zod'
import { stopwatch } from '../../src/core/budget.js'
import { copyBundle } from '../bundle.js'
import { withScratch } from '../cache.js'
import { type Result, runCapped, summarize } from './capped.js'
import { BENCHMARKS, trialsOf } from './trials.js'

const NAMES = Object.keys(BENCHMARKS)

const HELP = `OPENAI_API_KEY=... npm run bench:agent -- --model NAME --total-cost DOLLARS [options] [-- flags]

  --model NAME          the model to measure
  --total-cost DOLLARS  the most that all the cases may cost together
  --total-minutes N     starts no case after this time (no limit)
  --max-cost DOLLARS    the most that one case may cost (0.5)
  --max-minutes N       for each repair, but those of releases, which keep the default (5)
  --benchmarks NAMES    separated by commas (${NAMES.join(',')})
  --cli PATH            the bundle to measure (dist/cli.js)

Flags after a second "--", such as --base-url, --prices and --reasoning-effort, go to regreen.`

const dollars = z.coerce.number('Give an amount in US dollars, such as 20.').positive()

const optionsSchema = z
  .object({
    model: z.string('Name the model to measure.').min(1),
    'total-cost': dollars,
    'total-minutes': z.coerce.number().positive().optional(),
    'max-cost': dollars.default(0.5),
    'max-minutes': z.coerce.number().positive().default(5),
    benchmarks: z
      .string()
      .default(NAMES.join())
      .transform((names) => names.split(','))
      .pipe(z.array(z.enum(NAMES))),
    cli: z.string().default(fileURLToPath(new URL('../../dist/cli.js', import.meta.url))),
  })
  .refine((given) => given['max-cost'] <= given['total-cost'], {
    error: 'No case fits in --total-cost. Raise it, or lower --max-cost.',
  })

async function main(): Promise<void> {
  const texts = Object.keys(optionsSchema.shape).map((name) => [name, { type: 'string' }])
  const { values, positionals } = parseArgs({
    options: { ...Object.fromEntries(texts), help: { type: 'boolean' } },
    allowPositionals: true,
  })
  if ('help' in values) return console.log(HELP)
  const options = optionsSchema.parse(values)
  const model = { flags: ['--model', options.model, ...positionals], apiKey: process.env.OPENAI_API_KEY }
  const caps = { total: options['total-cost'], eachCase: options['max-cost'] }

  const elapsed = stopwatch()

  await withScratch(async (scratch) => {
    const bundle = await copyBundle(resolve(options.cli), scratch)
    const trials = trialsOf(options.benchmarks, bundle, options['max-minutes'])
    const results: Result[] = []
    try {
      for await (const result of runCapped(trials, model, caps)) {
        results.push(result)
        const { benchmark, id, isCorrect, isOffered, usd, out } = result
        const verdict = isCorrect ? 'correct' : isOffered ? 'wrong' : 'no patch'
        console.error(`${benchmark} ${id}: ${verdict}, $${usd.toFixed(3)} (${out})`)
        if (elapsed() / 60 > (options['total-minutes'] ?? Number.POSITIVE_INFINITY)) break
      }
    } finally {
      // What was paid for is printed even if a later case cannot be built.
      console.log(`Bundle ${bundle.hash}; model ${options.model}.\n\n${summarize(trials, results)}`)
    }
  })
}

await main().catch((error: Error) => {
  console.error(error instanceof z.ZodError ? z.prettifyError(error) : error.message)
  process.exit(2)
})
