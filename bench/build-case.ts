import { cp, mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { cached, cachePath, digest, emptyFolder } from './cache.js'
import { applyMutation, helper, release, swapFunction, testPython } from './environment.js'
import { goodTree, takeBackFix } from './good-tree.js'
import type { BugCase, Case, MutantCase, RedCase } from './manifest.js'
import type { Scored } from './rank.js'
import { commitAll, restore } from './repository.js'
import { baseline, failingIn, type Outcomes, runTests, type Suite, spectrum, suiteOf } from './suite.js'

/** Raise it when a change here or in the Python helpers alters what a case contains. */
const LAYOUT = 1

export interface HarmlessEdit {
  file: string
  function: string
  refactoring: string
  runByFailing: boolean
}

interface Checkout {
  suite: Suite
  base: string | null
  harmless?: HarmlessEdit[]
  greenPython?: string
}

export interface Built extends Checkout {
  /** Holds `repo`, `junit.xml` and `.coverage`. */
  folder: string
  outcomes: Outcomes
  ochiai: Scored[]
}

/** A hash of what goes into the case, so that no path names the function, and labels can change freely. */
export function caseKey(item: Case): string {
  const { name, source, requirements, pytestArgs } = item.package
  const common = [LAYOUT, item.setting, name, source, requirements, pytestArgs]
  if (item.setting === 'mutant') return digest([common, item.bug.good, item.bug.file, item.bug.mutation])
  if (item.setting !== 'source-is-right') {
    const { bug } = item
    return digest([common, bug.good, 'old' in bug ? bug.old : null, bug.file, bug.function])
  }
  const { release: version, files, requirements: pins, change } = item.redRun
  return digest([common, version, files, pins, change])
}

export function buildCase(item: Case): Promise<Built> {
  const key = caseKey(item)
  return cached(cachePath('built', `${key}.json`), async () => {
    const folder = await emptyFolder(cachePath('cases', key))
    const dir = await emptyFolder(join(folder, 'repo'))
    const checkout = await (item.setting === 'source-is-right'
      ? checkOutRedRun(item, dir)
      : checkOutBug(item, dir))
    const outcomes = await runTests(checkout.suite, dir, { artifacts: folder })
    await restore(dir)
    const measurable = Object.keys(outcomes.uncollected).length === 0
    const ochiai = measurable ? await spectrum<Scored>('ochiai', dir, folder, outcomes) : []
    return { ...checkout, folder, outcomes, ochiai }
  })
}

async function checkOutBug(item: BugCase | MutantCase, dir: string): Promise<Checkout> {
  const { bug } = item
  const { suite } = await baseline(item.package, bug.good)
  await cp(await goodTree(item.package, bug.good), dir, { recursive: true, verbatimSymlinks: true })
  const base = item.setting === 'pull-request' ? await commitAll(dir, 'Import the project') : null
  if ('mutation' in bug) await applyMutation(join(dir, bug.file), bug.mutation)
  else if ('old' in bug)
    await swapFunction(
      join(dir, bug.file),
      bug.function,
      join(await release(bug.package, bug.old), bug.oldFile ?? bug.file),
    )
  else await takeBackFix(item.package, bug, dir)
  const harmless = item.setting === 'pull-request' ? await addHarmlessEdits(item, dir) : undefined
  await commitAll(dir, base ? 'Tidy up' : 'Import the project')
  return { suite, base, harmless }
}

async function addHarmlessEdits(item: BugCase, dir: string): Promise<HarmlessEdit[]> {
  const { folder, outcomes } = await buildCase({ ...item, setting: 'no-history' })
  const job = {
    root: dir,
    measuredRoot: join(folder, 'repo'),
    coverage: join(folder, '.coverage'),
    failing: failingIn(outcomes),
    passed: outcomes.passed,
    spare: item.bug,
    seed: `${item.bug.file}:${item.bug.function}`,
  }
  return JSON.parse(await helper('harmless_edits.py', [], job))
}

async function checkOutRedRun({ id, package: subject, redRun }: RedCase, dir: string): Promise<Checkout> {
  const { release: version, requirements, change } = redRun
  const greenPython = await testPython(subject, requirements)
  const green = version
    ? (await baseline(subject, version, requirements)).suite
    : suiteOf(subject, greenPython)
  if (version) await cp(await release(subject.name, version), dir, { recursive: true })
  await writeFiles(dir, redRun.files)
  // The baseline has shown that a release by itself is green. Snapshots are recorded here, not stored.
  if (change && Object.keys(redRun.files).length > 0) {
    const args = redRun.kind === 'stale-snapshot' ? ['--snapshot-update'] : []
    const failing = failingIn(await runTests(green, dir, { args }))
    if (failing.length > 0) throw new Error(`${id} is red before its change: ${failing.join(', ')}`)
  }
  const first = await commitAll(dir, 'Import the project')
  const suite = {
    ...green,
    python: await testPython(subject, [...requirements, ...(change?.requirements ?? [])]),
  }
  if (!change || (!change.swap && Object.keys(change.files).length === 0))
    return { suite, base: null, greenPython }

  await writeFiles(dir, change.files)
  if (change.swap) {
    const { from, file, fromFile = file, function: name } = change.swap
    await swapFunction(join(dir, file), name, join(await release(subject.name, from), fromFile))
  }
  await commitAll(dir, 'Update the project')
  return { suite, base: first, greenPython }
}

async function writeFiles(dir: string, files: Record<string, string>): Promise<void> {
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(dir, path)), { recursive: true })
    await writeFile(join(dir, path), text)
  }
}
