import { groupBy, sum } from '../src/core/collections.js'
import { SPLITS } from './manifest.js'
import { type Measurement, measure, type RunSettings } from './measure.js'
import { correct, describeRun, markdown } from './tables.js'

type Pair = [without: Measurement, remembering: Measurement]

/**
 * Runs the cases that were repaired once more, in order and package by package, each with the memory that the
 * earlier ones left. Pull requests stay out, since they hold the same bugs again.
 */
export async function compareWithMemory(runs: Measurement[], settings: RunSettings): Promise<string> {
  const repaired = runs.filter((run) => run.item.setting !== 'pull-request' && correct(run))
  const pairs: Pair[] = []
  for (const ofPackage of groupBy(repaired, ({ item }) => item.package.name).values()) {
    let memory: string | undefined
    for (const without of ofPackage) {
      const remembering = await measure(without.item, 'repair', { ...settings, memory })
      console.error(`With memory: ${describeRun(remembering)}`)
      pairs.push([without, remembering])
      memory = remembering.memory ?? memory
    }
  }
  const groups: [string, Pair[]][] = [
    ...groupBy(pairs, ([{ item }]) => item.package.name),
    ...SPLITS.map((split): [string, Pair[]] => [
      `**${split}**`,
      pairs.filter(([{ item }]) => item.split === split),
    ]),
    ['**all**', pairs],
  ]
  const head = [
    '',
    'repairs without',
    'with',
    'candidates without',
    'with',
    'until one passes, without',
    'with',
  ]
  return `## Memory\n\n${markdown([head, ...groups.map(([name, some]) => [name, ...cellsOf(some)])])}`
}

function cellsOf(pairs: Pair[]): string[] {
  const figures = [
    (run: Measurement) => Number(correct(run)),
    (run: Measurement) => run.candidates,
    (run: Measurement) => run.untilPassing,
  ]
  return figures.flatMap((figureOf) => [
    String(sum(pairs.map(([without]) => figureOf(without)))),
    String(sum(pairs.map(([, remembering]) => figureOf(remembering)))),
  ])
}
