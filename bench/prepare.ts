import { existsSync } from 'node:fs'
import { utimes } from 'node:fs/promises'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { buildCase, type HarmlessEdit } from './build-case.js'
import type { Case } from './manifest.js'
import { shellQuote } from './process.js'
import type { Place, Scored } from './rank.js'
import { restore } from './repository.js'
import { failingIn, type Suite } from './suite.js'

const MIN_HARMLESS = 5
const MIN_HARMLESS_ON_FAILING_PATH = 2

export interface PreparedCase {
  /** The git repository. */
  dir: string
  python: string
  testCommand: string
  junit: string
  /** The file is missing after a collection error, as it is in a real job. */
  coverage: string
  base: string | null
  /** The function that was put back; null where the source is right. */
  truth: Place | null
  failing: string[]
  /** Plain Ochiai for every function that a failing test runs, best first. */
  ochiai: Scored[]
  harmless: HarmlessEdit[]
  suite: Suite
  /** For red runs: the interpreter of the last green run, which differs when a dependency changed. */
  greenPython: string
}

/** Builds the case unless it is cached, checks it against the manifest, and hands it over clean. */
export async function prepareCase(item: Case): Promise<PreparedCase> {
  const { folder, suite, base, outcomes, ochiai, harmless = [], greenPython } = await buildCase(item)
  const isBug = item.setting !== 'source-is-right'
  const failing = failingIn(outcomes)
  const expected =
    item.setting === 'mutant'
      ? undefined
      : (item.setting === 'source-is-right' ? item.redRun : item.bug).failing.toSorted()
  if (expected ? !isDeepStrictEqual(failing, expected) : failing.length === 0) {
    throw new Error(
      `${item.id} does not reproduce. Expected to fail: ${expected ?? 'any test'}. Failing: ${failing}.`,
    )
  }
  const onPath = harmless.filter((edit) => edit.runByFailing).length
  if (
    item.setting === 'pull-request' &&
    (harmless.length < MIN_HARMLESS || onPath < MIN_HARMLESS_ON_FAILING_PATH)
  ) {
    throw new Error(`${item.id} has too few other functions to edit: its diff would give the answer away.`)
  }

  const [dir, junit, coverage] = [join(folder, 'repo'), join(folder, 'junit.xml'), join(folder, '.coverage')]
  await restore(dir)
  // An earlier repair rewrote source files, and Regreen ignores artifacts that are older than those.
  const now = new Date()
  await Promise.all([junit, coverage].filter(existsSync).map((file) => utimes(file, now, now)))
  return {
    dir,
    python: suite.python,
    testCommand: shellQuote([suite.python, ...suite.args]),
    junit,
    coverage,
    base,
    truth: isBug ? { file: item.bug.file, function: item.bug.function } : null,
    failing,
    ochiai,
    harmless,
    suite,
    greenPython: greenPython ?? suite.python,
  }
}
