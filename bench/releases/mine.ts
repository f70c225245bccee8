// Finds the moment at which a released project's tests first fail, by installing the packages of later and later dates.
import { readFileSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { parseArgs } from 'node:util'
import pLimit from 'p-limit'
import { parse, stringify } from 'yaml'
import { stopwatch } from '../../src/core/budget.js'
import { groupBy } from '../../src/core/collections.js'
import { cached, cachePath } from '../cache.js'
import { Environment, isGreen, type Pins } from './environment.js'
import { CASES_FILE, type Case, idOf, type Subject } from './manifest.js'

const DAY = 24 * 3600 * 1000
const END = Date.parse('2026-12-01')
/** The probe needs pytest 7. */
const EARLIEST = Date.parse('2022-03-01')
const LONGEST_SUITE_SECONDS = 25
const MOST_LEFT_OUT = 12
const MOST_OF_ONE_RELEASE = 3

/** Each project is taken as it was on the first of these days that gives a case. */
const DAYS = [
  { day: '2022-09-01', python: '3.10' },
  { day: '2024-01-01', python: '3.11' },
]

const iso = (time: number) => new Date(time).toISOString().replace(/\.\d+/, '')

async function releaseOn(project: string, day: string) {
  const headers = { accept: 'application/vnd.pypi.simple.v1+json' }
  const listing = await fetch(`https://pypi.org/simple/${project}/`, { headers })
  const { files } = (await listing.json()) as {
    files: { filename: string; 'upload-time': string; yanked: unknown }[]
  }
  return files
    .flatMap(({ filename, yanked, 'upload-time': time }) => {
      const version = /-(\d[\d.]*)\.tar\.gz$/.exec(filename)?.[1]
      return version && !yanked && time < day ? { version, released: iso(Date.parse(time)) } : []
    })
    .sort((a, b) => a.released.localeCompare(b.released))
    .at(-1)
}

/** Leaves out the tests that fail from the start. Returns the reason if there is no usable suite. */
async function settle(environment: Environment, pins: Pins | undefined): Promise<string | undefined> {
  if (!pins || !(await environment.install(pins))) return 'it cannot be installed'
  const elapsed = stopwatch()
  const first = await environment.test()
  if (!first || first.passed.length < 5)
    return `too few tests pass ${JSON.stringify(first?.uncollected ?? {}).slice(-150)}`
  if (elapsed() > LONGEST_SUITE_SECONDS) return 'its suite is slow'
  const leftOut = [
    ...Object.keys(first.uncollected).map((id) => `--ignore=${id}`),
    ...new Set(Object.keys(first.failed).map((id) => `--deselect=${id.replace(/\[.*/s, '')}`)),
  ]
  if (leftOut.length > MOST_LEFT_OUT) return 'too many tests fail'
  environment.subject.leftOut = leftOut
  return leftOut.length === 0 || isGreen(await environment.test()) ? undefined : 'its failures vary'
}

async function findBreakage(environment: Environment): Promise<Case | string> {
  const { subject } = environment
  let good = Math.max(Date.parse(subject.released) + DAY, EARLIEST)
  const first = await environment.resolve(iso(good))
  const problem = await settle(environment, first)
  if (problem) return problem
  const verdicts = new Map([[[...(first ?? [])].join(), true]])
  const passes = async (time: number, constraints: string[] = []) => {
    const pins = await environment.resolve(iso(time), constraints)
    const key = [...(pins ?? [])].join()
    if (pins && !verdicts.has(key) && (await environment.install(pins)))
      verdicts.set(key, isGreen(await environment.test(['-x'])))
    return verdicts.get(key)
  }
  if ((await passes(END)) !== false) return 'no release breaks it'
  let bad = END
  while (bad - good > DAY / 24) {
    const middle = (good + bad) / 2
    if (await passes(middle)) good = middle
    else bad = middle
  }

  const [before, after] = [await environment.resolve(iso(good)), await environment.resolve(iso(bad))]
  const causes = []
  for (const [name, version] of after ?? []) {
    if (before?.has(name) && before.get(name) !== version && (await passes(bad, [`${name}<${version}`])))
      causes.push({ package: name, firstBad: version })
  }
  const [cause, other] = causes
  if (!cause || other) return 'no single release is the cause'
  if (cause.package === 'click') return 'the cause is click'
  // A later day is harder, since the installed release is then often not the first bad one.
  for (const time of [bad + 120 * DAY, bad + 20 * DAY, bad].filter((each) => each <= END)) {
    if ((await passes(time)) === false && (await passes(time, [`${cause.package}<${cause.firstBad}`])))
      return { ...subject, date: iso(time), ...cause }
  }
  return 'its failures vary'
}

async function mine(project: string, needs: string[]): Promise<Case | undefined> {
  for (const { day, python } of DAYS) {
    const found = await releaseOn(project, day)
    if (!found) continue
    const subject: Subject = { project, ...found, python, needs, leftOut: [] }
    const folder = cachePath('breakages', 'mining', idOf(subject))
    const result = await cached(`${folder}.json`, async () => {
      const outcome = await Environment.create(subject, folder).then(findBreakage).catch(String)
      await rm(folder, { recursive: true, force: true })
      return outcome
    })
    console.error(idOf(subject), typeof result === 'string' ? result : `${result.package} ${result.firstBad}`)
    if (typeof result !== 'string') return result
  }
  return undefined
}

const { jobs } = parseArgs({ options: { jobs: { type: 'string', default: '1' } } }).values
const projects: Record<string, string[]> = parse(
  readFileSync(new URL('projects.yaml', import.meta.url), 'utf8'),
)
const found = await pLimit(Number(jobs)).map(Object.entries(projects), ([name, needs]) => mine(name, needs))
const byRelease = groupBy(
  found.flatMap((each) => each ?? []),
  (item) => `${item.package} ${item.firstBad}`,
)
const cases = [...byRelease.values()].flatMap((alike) => alike.slice(0, MOST_OF_ONE_RELEASE))
writeFileSync(
  CASES_FILE,
  `# Written by npm run bench:releases:mine.\n${stringify(cases, { aliasDuplicateObjects: false })}`,
)
console.log(`${cases.length} cases.`)
