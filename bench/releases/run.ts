import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import pLimit from 'p-limit'
import { copyBundle } from '../bundle.js'
import { withScratch } from '../cache.js'
import { markdown, median, share } from '../tables.js'
import { type Case, idOf, isHeldOut, loadCases } from './manifest.js'
import { measure, type Score } from './measure.js'

const { subset, jobs, cli } = parseArgs({
  options: {
    subset: { type: 'string', default: 'all' },
    jobs: { type: 'string', default: '1' },
    cli: { type: 'string', default: fileURLToPath(new URL('../../dist/cli.js', import.meta.url)) },
  },
}).values

const COLUMNS: Record<string, (score: Score) => boolean | undefined> = {
  'Right package': ({ isRightPackage }) => isRightPackage,
  'Right release': ({ isRightRelease }) => isRightRelease,
  'Working patch': ({ migration, requirements }) => migration || requirements,
  Migration: ({ migration }) => migration,
  'Failing patch': ({ migration, requirements }) => migration === false || requirements === false,
  'Other fix': ({ hasOtherFix }) => hasOtherFix,
}

function describe(item: Case, score: Score): string {
  const holding = Object.keys(COLUMNS).filter((name) => COLUMNS[name]?.(score))
  const result = `${item.package} ${item.firstBad}, ${Math.round(score.seconds)} s: ${holding.join(', ') || 'nothing'} (${score.out})`
  return `${idOf(item)}: ${isHeldOut(item) ? 'held out' : result}`
}

const rowOf = (name: string, scores: Score[]) => [
  name,
  ...Object.values(COLUMNS).map((holds) => share(scores.filter(holds).length, scores.length)),
  String(Math.round(median(scores.map(({ seconds }) => seconds)) ?? 0)),
]

await withScratch(async (scratch) => {
  const bundle = await copyBundle(resolve(cli), scratch)
  const results = await pLimit(Number(jobs)).map(loadCases(subset), async (item) => {
    const score = await measure(item, bundle)
    console.error(describe(item, score))
    return { ...score, isHeldOut: isHeldOut(item) }
  })
  const part = (wanted: boolean) => results.filter((each) => each.isHeldOut === wanted)
  const rows = [rowOf('Tuning', part(false)), rowOf('Held out', part(true)), rowOf('All', results)]
  console.log(markdown([['Cases', ...Object.keys(COLUMNS), 'Median seconds'], ...rows]))
})
