// The cases of every benchmark that has a right answer, each judged as its own benchmark judges it.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Report } from '../../src/report/schema.js'
import type { Bundle } from '../bundle.js'
import { readJson } from '../cache.js'
import * as changes from '../changes/manifest.js'
import { measure as measureChange } from '../changes/measure.js'
import { isRight, score } from '../changes/score.js'
import { loadManifest, type Setting, selectCases } from '../manifest.js'
import { measure } from '../measure.js'
import * as releases from '../releases/manifest.js'
import { measure as measureRelease } from '../releases/measure.js'
import { correct } from '../tables.js'
import { fixtureNames, measureFixture } from './fixtures.js'
import type { ModelAccess, Outcome, Trial } from './trial.js'

type Case = [id: string, run: (model: ModelAccess) => Promise<Outcome>]
type Benchmark = (bundle: Bundle, maxMinutes: number) => Case[]

const repairs =
  (subset: string, setting: Setting): Benchmark =>
  (bundle, maxMinutes) =>
    selectCases(loadManifest(), { subset, settings: [setting] }).map((item) => [
      item.id,
      async ({ flags, apiKey }) => {
        const settings = { bundle, maxMinutes, artifacts: true, repairFlags: flags, apiKey }
        const run = await measure(item, 'repair', settings)
        return { out: run.out, seconds: run.seconds, isOffered: !!run.patch, isCorrect: correct(run) }
      },
    ])

export const BENCHMARKS: Record<string, Benchmark> = {
  fixtures: (bundle, minutes) =>
    fixtureNames().map((name) => [name, (model) => measureFixture(name, bundle, minutes, model)]),
  bugs: repairs('all', 'no-history'),
  unseen: repairs('unseen', 'no-history'),
  seeded: repairs('all', 'mutant'),
  changes: (bundle, maxMinutes) =>
    changes.loadCases().map((item) => [
      item.id,
      async (model) => {
        const scored = await score(item, await measureChange(item, { bundle, maxMinutes, model }))
        const { out, seconds, recommended } = scored
        return { out, seconds, isOffered: !!recommended, isCorrect: isRight(scored) }
      },
    ]),
  releases: (bundle) =>
    releases.loadCases('all').map((item) => [
      releases.idOf(item),
      async (model) => {
        const { out, seconds, migration, requirements } = await measureRelease(item, bundle, model)
        const passes = migration ?? requirements
        return { out, seconds, isOffered: passes !== undefined, isCorrect: !!passes }
      },
    ]),
}

async function costIn(out: string): Promise<number | undefined> {
  const file = join(out, 'report.json')
  return existsSync(file) ? ((await readJson<Report>(file)).usage.usd ?? 0) : undefined
}

/** The benchmarks take turns in proportion to their sizes, so that a cost cap cuts them all alike. */
export function trialsOf(names: string[], bundle: Bundle, maxMinutes: number): Trial[] {
  return names
    .flatMap((benchmark) =>
      (BENCHMARKS[benchmark] as Benchmark)(bundle, maxMinutes).map(([id, measureWith], at, all) => ({
        benchmark,
        id,
        position: at / all.length,
        async run(model: ModelAccess) {
          const outcome = await measureWith(model)
          return { ...outcome, usd: await costIn(outcome.out) }
        },
      })),
    )
    .sort((a, b) => a.position - b.position)
}
