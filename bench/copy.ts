// What the private copy costs: the bundle beside the last one that ran in the checkout, turn by turn.
import { cp, mkdir, open, readdir, readFile, stat, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { stopwatch } from '../src/core/budget.js'
import { withScratch } from './cache.js'
import { release, testPython } from './environment.js'
import { loadManifest, prepareCase, selectCases } from './index.js'
import { LARGE_PROJECTS } from './large-projects.js'
import { output, run } from './process.js'
import { commitAll, git } from './repository.js'
import { median } from './tables.js'

const { values } = parseArgs({
  options: {
    before: { type: 'string', default: '1d2d893' },
    subset: { type: 'string', default: 'dev12' },
    rounds: { type: 'string', default: '3' },
    only: { type: 'string' },
  },
})

const DATA_BYTES = 5 * 2 ** 30

type Bundles = Record<'before' | 'now', string>

interface Job {
  cwd: string
  args: string[]
  env?: Record<string, string>
}

/** The seconds until the run has ended, or undefined if it offered no fix. */
function secondsToFix(cli: string, { cwd, args, env }: Job): Promise<number | undefined> {
  return withScratch(async (scratch) => {
    const own = ['--out', join(scratch, 'out'), '--cache-dir', join(scratch, 'cache')]
    const elapsed = stopwatch()
    const { code } = await run(process.execPath, [cli, ...args, ...own], { cwd, env })
    return code === 0 ? elapsed() : undefined
  })
}

/** The median of each, or undefined unless both fix it every time. */
async function compare(bundles: Bundles, job: Job): Promise<[before: number, now: number] | undefined> {
  const times = { before: [] as number[], now: [] as number[] }
  for (let round = 0; round < Number(values.rounds); round++) {
    for (const which of round % 2 === 0 ? (['before', 'now'] as const) : (['now', 'before'] as const)) {
      const seconds = await secondsToFix(bundles[which], job)
      if (seconds === undefined) {
        if (times.before.length + times.now.length > 0) console.error(`${job.cwd}: no fix from "${which}"`)
        return undefined
      }
      times[which].push(seconds)
    }
  }
  return [median(times.before) ?? 0, median(times.now) ?? 0]
}

const row = (name: string, [before, now]: [number, number]) =>
  console.log(`| ${name} | ${before.toFixed(1)} | ${now.toFixed(1)} | ${(now / before).toFixed(2)} |`)

async function realBugs(bundles: Bundles): Promise<void> {
  const pairs: [number, number][] = []
  for (const item of selectCases(loadManifest(), { subset: values.subset, settings: ['no-history'] })) {
    const { dir, testCommand, junit, coverage } = await prepareCase(item)
    const artifacts = ['--junit-path', junit, ...(coverage ? ['--coverage-path', coverage] : [])]
    const args = ['--test-command', testCommand, '--max-minutes', '0.75', ...artifacts]
    const pair = await compare(bundles, { cwd: dir, args })
    if (!pair) continue
    pairs.push(pair)
    row(item.id, pair)
  }
  const medianOf = (side: 0 | 1) => median(pairs.map((pair) => pair[side])) ?? 0
  row(`Median of ${pairs.length}`, [medianOf(0), medianOf(1)])
}

/** Proves the true fix on the one part of the suite that it bears on, so that little but the copy differs. */
async function django(bundles: Bundles, scratch: string): Promise<void> {
  const { version, requirements, fault, tests } = LARGE_PROJECTS.django
  const [name, root] = ['django', join(scratch, 'django')]
  const python = await testPython({ name, source: name, split: 'tuning', requirements, pytestArgs: [] })
  await cp(await release(name, version), root, { recursive: true })
  const [file, patch] = [join(root, fault.file), join(scratch, 'fix.patch')]
  const right = await readFile(file, 'utf8')
  await writeFile(file, right.replace(fault.right, fault.wrong))
  await writeFile(join(root, '.gitignore'), '/data/\n')
  await commitAll(root, 'The project')
  await writeFile(file, right)
  await git(root, 'diff', `--output=${patch}`)
  await git(root, 'checkout', '.')
  const args = ['verify', '--patch', patch, '--test-command', `${python} ${tests} pagination`]
  const job = { cwd: root, args, env: { PYTHONPATH: root } }
  const measure = async (label: string) => {
    const pair = await compare(bundles, job)
    if (!pair) throw new Error(`${label}: the true fix was not accepted.`)
    row(label, pair)
  }
  await measure(`Django ${version}`)

  await mkdir(join(root, 'data'))
  const block = Buffer.alloc(DATA_BYTES / 100, 'row\n')
  for (let at = 0; at < 100; at++) {
    const part = await open(join(root, 'data', `${at}.csv`), 'w')
    await part
      .writeFile(block)
      .then(() => part.sync())
      .finally(() => part.close())
  }
  const stamps = async () => {
    const names = await readdir(join(root, 'data'))
    return (await Promise.all(names.map((each) => stat(join(root, 'data', each)))))
      .map((it) => it.ctimeMs)
      .join()
  }
  const before = await stamps()
  await measure('The same, with 5 GB of ignored data')
  if ((await stamps()) !== before) throw new Error('The data has changed.')
}

await withScratch(async (scratch) => {
  await output('git', ['archive', `--output=${join(scratch, 'before.tar')}`, values.before, 'dist'])
  await output('tar', ['-xf', 'before.tar'], { cwd: scratch })
  await cp(resolve('dist'), join(scratch, 'now'), { recursive: true })
  const bundles = { before: join(scratch, 'dist/cli.js'), now: join(scratch, 'now/cli.js') }
  console.log('| Case | Seconds in the checkout | Seconds in the copy | Ratio |\n|---|---|---|---|')
  if (values.only !== 'django') await realBugs(bundles)
  if (values.only !== 'bugs') await django(bundles, scratch)
})
