// Runs Regreen on a case and keeps what it wrote. Nothing is scored here.
import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { ModelAccess } from '../agent/trial.js'
import type { Bundle } from '../bundle.js'
import { cached, cachePath, digest, emptyFolder, withScratch } from '../cache.js'
import { run } from '../process.js'
import { git, restore } from '../repository.js'
import { runTests } from '../suite.js'
import type { Case } from './manifest.js'
import { caseKey, prepareCase } from './prepare.js'

const OVERRUN_SECONDS = 60
const FIRST_ANSWER = /pass(es)? on the base/

export interface RunSettings {
  bundle: Bundle
  maxMinutes: number
  model?: ModelAccess
}

export interface Run {
  /** Regreen's result folder. Its stderr is there too. */
  out: string
  /** A run that crashed or concluded `error`. It counts as a miss, and is not kept. */
  error: string | null
  seconds: number
  firstAnswerSeconds: number | null
  /** One plain run of the tests, right afterwards. */
  suiteSeconds: number
  /** `git status` afterwards, which should be empty. */
  leftBehind: string
}

class RunFailed extends Error {}

function resultFolder(item: Case, { bundle, maxMinutes, model }: RunSettings): string {
  return cachePath('results', bundle.hash, digest([caseKey(item), maxMinutes, ...(model?.flags ?? [])]))
}

export function hasRun(item: Case, settings: RunSettings): boolean {
  return existsSync(`${resultFolder(item, settings)}.json`)
}

async function repair(item: Case, out: string, cache: string, settings: RunSettings): Promise<Run> {
  const { dir, testCommand, junit, base, suite } = await prepareCase(item)
  await restore(dir)
  await emptyFolder(out)
  const args = [
    ...[settings.bundle.cli, 'repair', '--max-minutes', String(settings.maxMinutes), '--json'],
    ...['--working-directory', dir, '--test-command', testCommand, '--junit-path', junit, '--base', base],
    ...['--out', out, '--cache-dir', cache, ...(settings.model?.flags ?? [])],
  ]
  const started = performance.now()
  const elapsed = () => (performance.now() - started) / 1000
  let firstAnswerSeconds: number | null = null
  const { code, stderr } = await run(process.execPath, args, {
    cwd: dir,
    env: { OPENAI_API_KEY: settings.model?.apiKey },
    seconds: settings.maxMinutes * 60 + OVERRUN_SECONDS,
    onStderr: (soFar) => {
      if (firstAnswerSeconds === null && FIRST_ANSWER.test(soFar)) firstAnswerSeconds = elapsed()
    },
  })
  const seconds = elapsed()
  await writeFile(join(out, 'stderr.txt'), stderr)
  if ((code !== 0 && code !== 1) || !existsSync(join(out, 'report.json'))) {
    throw new RunFailed(`exit ${code}: ${stderr.trim().slice(-300)}`)
  }
  const leftBehind = await git(dir, 'status', '--porcelain')
  const before = elapsed()
  // A module that cannot be imported would otherwise end the run before any test.
  await runTests(suite, dir, { args: ['--continue-on-collection-errors'] })
  return { out, error: null, seconds, firstAnswerSeconds, suiteSeconds: elapsed() - before, leftBehind }
}

/** Runs the case, unless this bundle has done so with these options before. */
export async function measure(item: Case, settings: RunSettings): Promise<Run> {
  const out = resultFolder(item, settings)
  try {
    // A cache of its own: memory from one case must not help with the next.
    return await cached(`${out}.json`, () => withScratch((cache) => repair(item, out, cache, settings)))
  } catch (error) {
    if (!(error instanceof RunFailed)) throw error
    return {
      out,
      error: error.message,
      seconds: 0,
      firstAnswerSeconds: null,
      suiteSeconds: 0,
      leftBehind: '',
    }
  }
}
