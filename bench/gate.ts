// Puts the maintainers' own fixes through `regreen verify`. A gate that refuses them is too strict.
import { readFile, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { z } from 'zod'
import { groupBy } from '../src/core/collections.js'
import { diffBytes } from '../src/core/patches/diff.js'
import { caseKey } from './build-case.js'
import { type Bundle, copyBundle } from './bundle.js'
import { cached, cachePath, digest, emptyFolder, withScratch } from './cache.js'
import { release } from './environment.js'
import { type BugCase, loadManifest, prepareCase, selectCases } from './index.js'
import { CONFIDENCES } from './measure.js'
import { run } from './process.js'

const HELP = `npm run bench:gate -- [options]

  --manifest PATH    a YAML or JSON manifest, or a folder of them (bench/cases)
  --subset NAMES     all, tuning, held-out, dev12, packages or case ids, separated by commas (all)
  --cli PATH         the bundle to measure (dist/cli.js)
  --max-minutes N    for each case (10)`

const reportSchema = z.object({
  conclusion: z.string(),
  fixes: z.array(z.object({ confidence: z.enum(CONFIDENCES), doubts: z.array(z.string()).default([]) })),
  checks: z.array(z.object({ name: z.string(), passed: z.boolean(), detail: z.string() })),
})

type Report = z.infer<typeof reportSchema>

async function verifyTrueFix(item: BugCase, bundle: Bundle, minutes: number): Promise<Report> {
  const folder = cachePath('results', bundle.hash, digest([caseKey(item), 'verify', minutes]))
  return cached(`${folder}.json`, async () => {
    const { dir, testCommand, junit, coverage } = await prepareCase(item)
    const { file, good } = item.bug
    const before = await readFile(join(dir, file))
    const after = await readFile(join(await release(item.bug.package, good), file))
    const patch = join(await emptyFolder(folder), 'given.patch')
    await writeFile(patch, diffBytes([{ path: file, before, after }]))
    const { code, stdout, stderr } = await withScratch((cache) =>
      run(
        process.execPath,
        [
          ...[bundle.cli, 'verify', '--json', '--patch', patch, '--max-minutes', String(minutes)],
          ...['--test-command', testCommand, '--junit-path', junit, '--coverage-path', coverage],
          ...['--out', join(folder, 'out'), '--cache-dir', cache],
        ],
        { cwd: dir, seconds: minutes * 60 + 60 },
      ),
    )
    if (code !== 0 && code !== 1) throw new Error(`exit ${code}: ${stderr.trim().slice(-300)}`)
    return reportSchema.parse(JSON.parse(stdout))
  })
}

const isAccepted = ({ fixes }: Report) => fixes.length > 0
const refusalOf = ({ checks }: Report) => checks.find(({ passed }) => !passed)

function describe(report: Report): string {
  const [fix] = report.fixes
  const refusal = refusalOf(report)
  if (fix) return [fix.confidence, ...fix.doubts].join(' ')
  return refusal ? `rejected at ${refusal.name}: ${refusal.detail}` : report.conclusion
}

function rowOf(name: string, reports: Report[]): string[] {
  const accepted = reports.filter(isAccepted)
  const others = groupBy(
    reports.filter((report) => !isAccepted(report)),
    (report) => refusalOf(report)?.name ?? report.conclusion,
  )
  return [
    name,
    `${accepted.length} of ${reports.length} (${((100 * accepted.length) / reports.length).toFixed(1)}%)`,
    CONFIDENCES.map((level) => accepted.filter(({ fixes }) => fixes[0]?.confidence === level).length).join(
      ' / ',
    ),
    [...others].map(([why, some]) => `${some.length} \`${why}\``).join(', ') || 'none',
  ]
}

async function main(): Promise<void> {
  const text = { type: 'string' } as const
  const { values } = parseArgs({
    options: { manifest: text, subset: text, cli: text, 'max-minutes': text, help: { type: 'boolean' } },
  })
  if (values.help) return console.log(HELP)
  const minutes = z.coerce.number().positive().default(10).parse(values['max-minutes'])
  const cli = resolve(values.cli ?? fileURLToPath(new URL('../dist/cli.js', import.meta.url)))
  const cases = selectCases(loadManifest(values.manifest), {
    subset: values.subset,
    settings: ['no-history'],
  })
  if (cases.length === 0) throw new Error('That subset holds no bug.')

  await withScratch(async (scratch) => {
    const bundle = await copyBundle(cli, scratch)
    const results: { split: string; report: Report }[] = []
    for (const item of cases) {
      if (item.setting !== 'no-history') continue
      // A crash is not kept, so the next run tries the case again.
      const report = await verifyTrueFix(item, bundle, minutes).catch((error: Error): Report => {
        console.error(`${item.id}: ${error.message}`)
        return { conclusion: 'error', fixes: [], checks: [] }
      })
      // Held-out cases are never tuned on, so their single results are not shown.
      console.error(`${item.id}: ${item.split === 'tuning' ? describe(report) : 'done'}`)
      results.push({ split: item.split, report })
    }
    const splits = [...groupBy(results, ({ split }) => split), ['all', results] as const]
    const rows = [
      ["Maintainers' fixes", 'Accepted', CONFIDENCES.join(' / '), 'Not accepted'],
      Array(4).fill('---'),
      ...splits.map(([name, some]) =>
        rowOf(
          name,
          some.map(({ report }) => report),
        ),
      ),
    ]
    console.log(`Bundle ${bundle.hash}.\n\n${rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`)
  })
}

await main().catch((error: Error) => {
  console.error(error instanceof z.ZodError ? z.prettifyError(error) : error.message)
  process.exit(2)
})
