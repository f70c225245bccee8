// Writes cases/bugs-unseen.yaml. With --list it only prints the commits that are there to be labelled.
import { existsSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { parseArgs } from 'node:util'
import { buildCase } from '../build-case.js'
import { cached, cachePath, digest, withScratch } from '../cache.js'
import { testPython } from '../environment.js'
import { takeBackFix, writeFixedTree } from '../good-tree.js'
import {
  type BugCase,
  type FixedBug,
  fixedBugCase,
  type History,
  loadManifest,
  type Package,
} from '../manifest.js'
import { manifestText } from '../manifest-text.js'
import { baseline, failingIn, runTests, suiteOf, TestsDidNotFinish } from '../suite.js'
import { candidatesOf } from './candidates.js'

const MAX_FROM_A_PROJECT = 9
const MAX_FAILING = 10
const SECONDS = 20

const isFew = (failing: string[]) => failing.length > 0 && failing.length <= MAX_FAILING

/** A run that hangs, or in which pytest cannot start, gives no case. */
function passOver(error: unknown): null {
  if (error instanceof TestsDidNotFinish) return null
  throw error
}

/** Whether a few tests need the fix. Only the changed test files run, or all where only data changed. */
async function screen({ package: subject, bug }: BugCase, git: History, changed: string[]): Promise<boolean> {
  const whole = suiteOf(subject, await testPython(subject))
  return withScratch(async (dir) => {
    await writeFixedTree(git, bug.good, dir)
    const files = changed.filter((file) => /^test.*\.py$/.test(basename(file)) && existsSync(join(dir, file)))
    const suite = {
      ...whole,
      args: whole.args.flatMap((arg) => (arg === git.tests && files[0] ? files : arg)),
    }
    const options = { seconds: SECONDS, args: ['--tb=no', '--assert=plain'] }
    const fixed = await runTests(suite, dir, options)
    if (fixed.passed.length === 0) return false
    await takeBackFix(subject, bug, dir)
    return isFew(failingIn(await runTests(suite, dir, options)).filter((id) => fixed.passed.includes(id)))
  })
}

async function* screened(subject: Package): AsyncGenerator<BugCase> {
  const { name, git, requirements, pytestArgs } = subject
  if (!git) return
  for await (const { tests, ...found } of candidatesOf(git)) {
    if (!git.bugFixes.some((each) => found.good.startsWith(each))) continue
    const item = fixedBugCase(subject, { id: name, package: name, ...found, failing: [] })
    const file = cachePath('mined', name, `${digest([found.good, requirements, pytestArgs])}.json`)
    if (await cached(file, () => screen(item, git, tests).catch(passOver))) yield item
  }
}

/** What fails in the whole suite. Nothing, where too much of it fails with the fix as well. */
async function failingOf(item: BugCase): Promise<string[]> {
  const { leftOut } = await baseline(item.package, item.bug.good)
  return Object.keys(leftOut).length > MAX_FAILING ? [] : failingIn((await buildCase(item)).outcomes)
}

async function bugsOf(subject: Package): Promise<FixedBug[]> {
  const kept: FixedBug[] = []
  for await (const item of screened(subject)) {
    const failing = await failingOf(item).catch(passOver)
    if (!failing || !isFew(failing)) continue
    const id = `${subject.name}-${String(kept.length + 1).padStart(2, '0')}`
    console.error(id)
    if (kept.push({ ...item.bug, id, failing }) === MAX_FROM_A_PROJECT) break
  }
  return kept
}

const { values } = parseArgs({ options: { list: { type: 'boolean' } } })
const subjects = Object.values(loadManifest().packages)
if (values.list) {
  for (const { name, git } of subjects) {
    for await (const { good, file } of git ? candidatesOf(git) : []) console.log(name, good, file)
  }
} else {
  const bugs: FixedBug[] = []
  for (const subject of subjects) bugs.push(...(await bugsOf(subject)))
  const text = manifestText(
    'fixedBugs',
    bugs,
    'Written by npm run bench:unseen:mine. Set aside: do not read it.',
  )
  writeFileSync(new URL('../cases/bugs-unseen.yaml', import.meta.url), text)
}
