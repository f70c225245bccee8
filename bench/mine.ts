// Proposes cases: swaps each function of a release for its earlier forms, and prints those that break a
// few tests. Whether one is a true bug is decided by reading it; see README.md.
import { cp } from 'node:fs/promises'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import pLimit from 'p-limit'
import { readJson, withScratch, writeJson } from './cache.js'
import { helper, release, swapFunction, versionsOf } from './environment.js'
import { loadManifest, type Package } from './manifest.js'
import { baseline, runTests, type Suite, TestsDidNotFinish } from './suite.js'

const MAX_FAILING = 5
const DOWNLOADS = 2
const DRIFT = /NameError|ImportError|ModuleNotFoundError|unexpected keyword|positional argument/

interface Candidate {
  file: string
  function: string
  version: string
  donorFile: string
  diff: string
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    manifest: { type: 'string' },
    release: { type: 'string' },
    // Takes functions from later releases instead, which finds intended changes under outdated tests.
    newer: { type: 'boolean', default: false },
    donors: { type: 'string', default: '12' },
  },
})
const limit = pLimit(DOWNLOADS)

async function findCandidates(name: string, version: string, files: string[]): Promise<Candidate[]> {
  const versions = await versionsOf(name)
  const at = versions.indexOf(version)
  const nearestFirst = values.newer ? versions.slice(at + 1) : versions.slice(0, at).reverse()
  const donors = await limit.map(nearestFirst.slice(0, Number(values.donors)), async (each) => ({
    version: each,
    root: await release(name, each),
  }))
  return JSON.parse(
    await helper('swap_candidates.py', [], { root: await release(name, version), files, donors }),
  )
}

type Failures = Record<string, string>
type Job = Candidate & { donor: string; tests: string[] }

function screen(root: string, suite: Suite, jobs: Job[]): Promise<(Failures | null)[]> {
  return withScratch(async (scratch) => {
    const [dir, file] = [join(scratch, 'repo'), join(scratch, 'jobs.json')]
    await cp(root, dir, { recursive: true })
    await writeJson(file, jobs)
    const args = ['-p', 'bench_screen', '--assert=plain', '--tb=native']
    await runTests(suite, dir, { args, env: { BENCH_SCREEN: file }, seconds: 3600 })
    return readJson(file)
  })
}

function tryFresh(root: string, suite: Suite, job: Job): Promise<Failures> {
  return withScratch(async (dir) => {
    await cp(root, dir, { recursive: true })
    await swapFunction(join(dir, job.file), job.function, job.donor)
    const files = new Set(job.tests.map((id) => id.replace(/::.*/s, '')))
    const others = suite.args.filter((arg) => ![...files].some((file) => file.startsWith(`${arg}/`)))
    try {
      const args = [`--maxfail=${MAX_FAILING + 1}`, '--assert=plain', ...files]
      return (await runTests({ ...suite, args: others }, dir, { args, seconds: 30 })).failed
    } catch (error) {
      if (error instanceof TestsDidNotFinish) return {}
      throw error
    }
  })
}

async function mine(subject: Package, version: string): Promise<void> {
  const root = await release(subject.name, version)
  const { suite, covered } = await baseline(subject, version)
  const jobs: Job[] = []
  for (const each of await findCandidates(subject.name, version, [
    ...new Set(covered.map(({ file }) => file)),
  ])) {
    const tests = covered.find(
      ({ file, function: name }) => file === each.file && name === each.function,
    )?.tests
    if (tests)
      jobs.push({ ...each, tests, donor: join(await release(subject.name, each.version), each.donorFile) })
  }
  console.error(`${subject.name} ${version}: ${jobs.length} swaps`)
  const screened = await screen(root, suite, jobs)
  // Once one form of a function fails, more distant forms only add other differences to it.
  const settled = new Set<string>()
  for (const [index, job] of jobs.entries()) {
    const { tests: _tests, donor: _donor, ...candidate } = job
    if (settled.has(job.file + job.function)) continue
    const failed = screened[index] ?? (await tryFresh(root, suite, job))
    const errors = Object.values(failed)
    if (errors.length === 0) continue
    settled.add(job.file + job.function)
    if (errors.length <= MAX_FAILING && !errors.some((error) => DRIFT.test(error))) {
      console.log(JSON.stringify({ package: subject.name, release: version, ...candidate, failed }))
    }
  }
}

const { packages } = loadManifest(values.manifest)
for (const name of positionals.length > 0 ? positionals : Object.keys(packages)) {
  const subject = packages[name]
  if (!subject) throw new Error(`The manifest has no package "${name}".`)
  const version = values.release ?? subject.release
  if (version) await mine(subject, version)
}
