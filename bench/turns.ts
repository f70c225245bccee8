// Times this bundle beside that of an earlier commit. They take turns, so that both meet the same machine.
import { cp } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { stopwatch } from '../src/core/budget.js'
import { withScratch } from './cache.js'
import { output, run } from './process.js'
import { median } from './tables.js'

export const FIRST_RELEASE = '1d2d893'

export type Bundles = Record<'before' | 'now', string>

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
export async function compare(
  bundles: Bundles,
  job: Job,
  rounds: number,
): Promise<[before: number, now: number] | undefined> {
  const times = { before: [] as number[], now: [] as number[] }
  for (let round = 0; round < rounds; round++) {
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

export async function bundlesIn(scratch: string, commit: string): Promise<Bundles> {
  await output('git', ['archive', `--output=${join(scratch, 'before.tar')}`, commit, 'dist'])
  await output('tar', ['-xf', 'before.tar'], { cwd: scratch })
  await cp(resolve('dist'), join(scratch, 'now'), { recursive: true })
  return { before: join(scratch, 'dist/cli.js'), now: join(scratch, 'now/cli.js') }
}

export const printRow = (name: string, [before, now]: [number, number]) =>
  console.log(`| ${name} | ${before.toFixed(1)} | ${now.toFixed(1)} | ${(now / before).toFixed(2)} |`)
