// Runs Regreen on a breakage, and checks its patches in an environment of their own.
import { existsSync, readFileSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { delimiter, join } from 'node:path'
import { eq } from '@renovatebot/pep440'
import { stopwatch } from '../../src/core/budget.js'
import type { Report } from '../../src/report/schema.js'
import type { ModelAccess } from '../agent/trial.js'
import type { Bundle } from '../bundle.js'
import { cached, cachePath, digest, emptyFolder, readJson, withScratch } from '../cache.js'
import { run, shellQuote } from '../process.js'
import { git, restore } from '../repository.js'
import { Environment, isGreen, uvFolder } from './environment.js'
import { type Case, idOf, usesUv } from './manifest.js'

export interface Score {
  out: string
  seconds: number
  isRightPackage: boolean
  isRightRelease: boolean
  /** Whether the suite passes with the patches. Absent if there is none. */
  migration?: boolean
  requirements?: boolean
  /** A patch of the search, which is no migration. */
  hasOtherFix: boolean
}

interface Program {
  cli: string
  model?: ModelAccess
}

const PATCHES = ['fix.patch', 'tests.patch', 'requirements.patch']

const migrates = ({ engine }: { engine: string }) => engine === 'migrate' || engine === 'agent'

async function open(item: Case, folder: string): Promise<Environment> {
  const environment = await Environment.create(item, folder)
  await environment.commit()
  return environment
}

async function repair(item: Case, { cli, model }: Program, out: string, scratch: string): Promise<number> {
  const environment = await open(item, join(scratch, 'case'))
  const pins = await environment.resolve(item.date)
  if (!usesUv(item)) pins?.set('pip', '24.3.1')
  if (!pins || !(await environment.install(pins)) || isGreen(await environment.test(['-x'])))
    throw new Error(`${idOf(item)} does not fail as it did.`)
  await git(environment.dir, 'checkout', '--quiet', '.')
  const args = [
    '--test-command',
    shellQuote(environment.testCommand),
    '--cache-dir',
    join(scratch, 'cache'),
    ...(model?.flags ?? []),
  ]
  const PATH = [...(usesUv(item) ? [await uvFolder()] : []), process.env.PATH].join(delimiter)
  const elapsed = stopwatch()
  const { stderr, stdout } = await run(process.execPath, [cli, ...args, '--out', await emptyFolder(out)], {
    cwd: environment.dir,
    env: { PATH, OPENAI_API_KEY: model?.apiKey },
    seconds: 360,
  })
  await writeFile(join(out, 'output.txt'), stderr + stdout)
  return elapsed()
}

/** Applies the patches to a new checkout, and installs the packages of the case's date within their bounds. */
async function passesWith(files: string[], report: Report, item: Case, scratch: string): Promise<boolean> {
  const environment = await open(item, join(scratch, 'check'))
  await restore(environment.dir)
  for (const file of files) await git(environment.dir, 'apply', file)
  const added = files
    .filter((file) => file.endsWith('requirements.patch'))
    .flatMap((file) => readFileSync(file, 'utf8').match(/^\+(?!\+\+).*/gm) ?? [])
  const explanation = report.proposals.find(({ kind }) => kind === 'requirements')?.explanation ?? ''
  const names = [...explanation.matchAll(/`([\w.-]+)[<>=!]/g)].map(([, name = '']) => name)
  const bounds = names.flatMap((name) => {
    const declared = new RegExp(
      `(?<![\\w-])${name.replaceAll('-', '[-_.]')}(?:\\[.*?\\])?(?: = ")? ?\\(?((?:[<>=!~]=? ?[\\w.*]+,? ?)+)`,
      'i',
    )
    return added
      .flatMap((line) => declared.exec(line)?.[1]?.replace(/,? ?$/, '') ?? [])
      .map((each) => name + each)
  })
  // An upgrade may be newer than the case.
  const pins =
    (await environment.resolve(item.date, bounds)) ?? (await environment.resolve(item.date, bounds, names))
  return !!pins && (await environment.install(pins)) && isGreen(await environment.test())
}

async function score(item: Case, program: Program, out: string, scratch: string): Promise<Score> {
  const seconds = await repair(item, program, out, scratch)
  const report = await readJson<Report>(join(out, 'report.json'))
  const blamed = report.diagnoses.flatMap(({ confirmed, packages = [] }) => (confirmed ? packages : []))
  const isRightPackage = blamed.length > 0 && blamed.every(({ name }) => name === item.package)
  const edits = [...report.fixes, ...report.proposals.filter(({ kind }) => kind === 'tests')]
  const hasBound = report.proposals.some(({ kind }) => kind === 'requirements')
  const isAccompanied = report.proposals.some(
    ({ kind, accompanies }) => kind === 'requirements' && accompanies,
  )
  const check = (names: string[]) =>
    passesWith(names.map((name) => join(out, name)).filter(existsSync), report, item, scratch)
  return {
    out,
    seconds,
    isRightPackage,
    isRightRelease: isRightPackage && blamed.some(({ firstBad }) => firstBad && eq(firstBad, item.firstBad)),
    migration: edits.some(migrates) ? await check(PATCHES.slice(0, isAccompanied ? 3 : 2)) : undefined,
    requirements: hasBound && !isAccompanied ? await check(PATCHES.slice(2)) : undefined,
    hasOtherFix: report.fixes.some((fix) => !migrates(fix)),
  }
}

/** Runs the case, unless this bundle has done so before. */
export function measure(item: Case, { cli, hash }: Bundle, model?: ModelAccess): Promise<Score> {
  const out = cachePath('results', hash, `${idOf(item)}-${digest([item, model?.flags])}`)
  return cached(`${out}.json`, () => withScratch((scratch) => score(item, { cli, model }, out, scratch)))
}
