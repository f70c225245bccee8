// The index on Django's sdist and the coverage reader on a million rows, each beside its yardstick in one run.
import { readFileSync } from 'node:fs'
import { cp, mkdir } from 'node:fs/promises'
import { availableParallelism } from 'node:os'
import { join, resolve } from 'node:path'
import { sum } from '../src/core/collections.js'
import { CoverageReader } from '../src/evidence/coverage-contexts.js'
import { PathMapper } from '../src/evidence/path-mapper.js'
import { SourceIndex } from '../src/source/source-index.js'
import { Repository } from '../src/workspace/repository.js'
import { withScratch } from './cache.js'
import { helper, release } from './environment.js'
import { output } from './process.js'

const DJANGO = '5.2.7'
const TESTS = 20_000
const FILES_A_TEST = 50

type Figures = Record<'cpu' | 'wall' | 'megabytes' | 'pairs' | 'bytes', number>

const python = async (...args: (string | number)[]): Promise<Figures> =>
  JSON.parse(await helper('scale.py', args.map(String)))
const row = (what: string, figure: string) => console.log(`| ${what} | ${figure} |`)
const seconds = (value: number) => `${value.toFixed(2)} s`

/** Reads the file and counts the tests of every line, which is what `contexts_by_lineno` gives. */
async function readCoverage(root: string, files: string[], file: string) {
  const start = process.cpuUsage()
  const reader = new CoverageReader(new PathMapper(root, '', files), [])
  await reader.read(file)
  const { coverage } = reader
  const tests = new Set(coverage.tests)
  const pairs = sum(coverage.files.map((path) => sum(coverage.counts(path, tests))))
  const { user, system } = process.cpuUsage(start)
  return { cpu: (user + system) / 1e6, pairs }
}

/** This process's CPU time and that of the children it has waited for, from Linux's 10 ms ticks. */
const cpuSeconds = () =>
  sum(readFileSync('/proc/self/stat', 'utf8').split(') ')[1]?.split(' ').slice(11, 15).map(Number) ?? []) /
  100

/** Listing the files with git, and having the outline of each at hand. With `decoded`, all are unpacked too. */
async function buildIndex(root: string, cacheDir: string, { decoded = false } = {}): Promise<number> {
  const start = cpuSeconds()
  const repository = await Repository.open(root)
  const index = await SourceIndex.build(repository, await repository.files(), { cacheDir, progress: console })
  for (const file of decoded ? index.files : []) index.outline(file)
  return cpuSeconds() - start
}

await withScratch(async (scratch) => {
  const [root, small, large] = ['django', 'small', 'large'].map((name) => join(scratch, name)) as [
    string,
    string,
    string,
  ]
  await cp(await release('django', DJANGO), root, { recursive: true })
  await output('git', ['init', '--quiet'], { cwd: root })
  // Git reads a file again if it is as new as the index, which a checkout's files are only for a moment.
  await new Promise((later) => setTimeout(later, 1100))
  await output('git', ['add', '--all'], { cwd: root })
  await Promise.all([mkdir(small), mkdir(large)])
  await python('artifacts', root, small, 400, 2)
  const { bytes } = await python('artifacts', root, large, TESTS, FILES_A_TEST)
  const files = (await (await Repository.open(root)).files()).map(({ path }) => path)

  const locate = (artifacts: string, cache: string) =>
    python(
      'usage',
      ...[
        process.execPath,
        resolve('dist/cli.js'),
        'locate',
        '--working-directory',
        root,
        '--out',
        join(scratch, 'out'),
      ],
      ...[
        '--junit-path',
        join(artifacts, 'junit.xml'),
        '--coverage-path',
        join(artifacts, '.coverage'),
        '--cache-dir',
        join(scratch, cache),
      ],
    )
  console.log('| Measure | Figure |\n|---|---|')
  const cold = await locate(small, 'cache')
  const warm = await locate(small, 'cache')
  const ast = await python('ast', root)
  row(`Django ${DJANGO}, Python files`, String(files.filter((path) => path.endsWith('.py')).length))
  row('`locate` with a cold index, CPU', seconds(cold.cpu))
  row('The same, cores in use', `${(cold.cpu / cold.wall).toFixed(2)} of ${availableParallelism()}`)
  row(
    '`locate` with a warm index, CPU',
    `${seconds(warm.cpu)}, 1/${(cold.cpu / warm.cpu).toFixed(1)} of cold`,
  )
  const indexCache = join(scratch, 'index-cache')
  const coldIndex = await buildIndex(root, indexCache)
  row('The index alone, cold, CPU', seconds(coldIndex))
  for (const decoded of [false, true]) {
    const cpu = await buildIndex(root, indexCache, { decoded })
    row(
      `The index alone, warm${decoded ? ', every outline unpacked' : ''}, CPU`,
      `${seconds(cpu)}, 1/${(coldIndex / cpu).toFixed(0)} of cold`,
    )
  }
  row("Python's `ast.parse` on the same files, CPU", seconds(ast.cpu))

  const ours = await readCoverage(root, files, join(large, '.coverage'))
  const theirs = await python('contexts', join(large, '.coverage'))
  if (ours.pairs !== theirs.pairs)
    throw new Error(`The readers disagree: ${ours.pairs} and ${theirs.pairs} pairs of test and line.`)
  row(
    'Coverage data',
    `${(TESTS * FILES_A_TEST).toLocaleString('en-US')} rows, ${Math.round(bytes / 1e6)} MB`,
  )
  row("coverage.py's `contexts_by_lineno`, CPU", seconds(theirs.cpu))
  row("Regreen's reader, CPU", `${seconds(ours.cpu)}, ${(theirs.cpu / ours.cpu).toFixed(1)} times as fast`)
  for (const [state, cache] of [
    ['warm', 'cache'],
    ['cold', 'empty-cache'],
  ] as const) {
    const { megabytes, cpu } = await locate(large, cache)
    row(`\`locate\` on both, ${state} index`, `${Math.round(megabytes)} MB at most, ${seconds(cpu)} CPU`)
  }
})
