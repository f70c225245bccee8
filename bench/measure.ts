import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { caseKey } from './build-case.js'
import type { Bundle } from './bundle.js'
import { cached, cachePath, digest, emptyFolder, withScratch } from './cache.js'
import { judgePatch } from './judge-patch.js'
import type { Case } from './manifest.js'
import type { Judgement } from './oracle.js'
import { type PreparedCase, prepareCase } from './prepare.js'
import { run } from './process.js'
import { rankOf } from './rank.js'
import { git } from './repository.js'
import { runTests } from './suite.js'

/** Raise it when the oracle changes, so that stored patches are judged again. */
const ORACLE = 1
const LOCATE_MINUTES = 5
/** Less than a user's five, for the sake of the runs that find nothing. Seeded faults may fail hundreds of tests. */
const repairMinutes = ({ setting, split }: Case) => (setting === 'mutant' ? 2 : split === 'unseen' ? 1 : 0.75)
const OVERRUN_SECONDS = 60

export const CONFIDENCES = ['high', 'medium', 'low'] as const
export type Command = 'locate' | 'repair'

// Only what is scored, and not the product's own schema: the benchmark stands where a user does.
const reportSchema = z.object({
  conclusion: z.string(),
  suspects: z.array(z.object({ file: z.string(), function: z.string(), score: z.number() })).default([]),
  diagnoses: z.array(z.object({ kind: z.string() })).default([]),
  fixes: z.array(z.object({ confidence: z.enum(CONFIDENCES), reverts: z.boolean().nullish() })).default([]),
  stopped: z.string().nullish(),
  usage: z.object({
    seconds: z.number(),
    candidates: z.number(),
    inputTokens: z.number(),
    outputTokens: z.number(),
    usd: z.number().nullish(),
  }),
})

interface Ran {
  report: z.infer<typeof reportSchema>
  seconds: number
  /** One plain run of the tests, right after a repair that offered a patch. */
  suiteSeconds: number
  /** `git status` afterwards, which should be empty. */
  leftBehind: string
}

export interface RunSettings {
  bundle: Bundle
  artifacts: boolean
  /** In place of the setting's own limit. */
  maxMinutes?: number
  /** Further flags for `repair`, such as the model. */
  repairFlags: string[]
  apiKey?: string
}

export interface Measurement {
  item: Case
  command: Command
  /** Regreen's result folder. */
  out: string
  /** A run that crashed or concluded `error`. It counts as a miss. */
  error: string | null
  conclusion: string
  seconds: number
  suiteSeconds: number
  /** The share of its time limit that a repair used, if its report says that the time ran out. */
  limitUsed: number | null
  candidates: number
  tokens: number
  usd: number
  rank: number | null
  ochiaiRank: number | null
  diagnoses: string[]
  patch: { confidence: (typeof CONFIDENCES)[number]; reverts: boolean; judgement: Judgement | null } | null
  leftBehind: string
}

class RunFailed extends Error {}

async function runRegreen(flags: string[], prepared: PreparedCase, folder: string, settings: RunSettings) {
  const { dir, testCommand, junit, coverage, base } = prepared
  await emptyFolder(folder)
  // A cache of its own: memory from one case must not help with the next.
  return withScratch(async (cache): Promise<Ran> => {
    const args = [
      ...flags,
      ...['--json', '--working-directory', dir, '--test-command', testCommand],
      ...(settings.artifacts ? ['--junit-path', junit, '--coverage-path', coverage] : []),
      ...(base ? ['--base', base] : []),
      ...['--out', join(folder, 'out'), '--cache-dir', cache],
    ]
    const minutes = flags[0] === 'repair' ? Number(flags[2]) : LOCATE_MINUTES
    const started = performance.now()
    const { code, stdout, stderr } = await run(process.execPath, [settings.bundle.cli, ...args], {
      cwd: dir,
      env: { OPENAI_API_KEY: settings.apiKey },
      seconds: minutes * 60 + OVERRUN_SECONDS,
    })
    const seconds = (performance.now() - started) / 1000
    await writeFile(join(folder, 'stderr.txt'), stderr)
    if (code !== 0 && code !== 1) throw new RunFailed(`exit ${code}: ${stderr.trim().slice(-300)}`)
    const leftBehind = await git(dir, 'status', '--porcelain')
    const isOffered = existsSync(join(folder, 'out', 'fix.patch'))
    const suiteSeconds = isOffered ? await timeSuite(prepared) : 0
    return { report: parseReport(stdout), seconds, leftBehind, suiteSeconds }
  })
}

export async function timeSuite({ suite, dir }: PreparedCase): Promise<number> {
  const started = performance.now()
  await runTests(suite, dir)
  return (performance.now() - started) / 1000
}

function parseReport(stdout: string): Ran['report'] {
  try {
    return reportSchema.parse(JSON.parse(stdout))
  } catch (error) {
    throw new RunFailed(
      `no report on stdout: ${error instanceof z.ZodError ? z.prettifyError(error) : error}`,
    )
  }
}

async function offeredPatch(item: Case, prepared: PreparedCase, out: string, { fixes }: Ran['report']) {
  const file = join(out, 'fix.patch')
  if (!existsSync(file)) return null
  const key = digest([ORACLE, caseKey(item), await readFile(file, 'utf8')])
  return {
    // The patch is the union of the fixes, so it is as sure as the least sure of them.
    confidence: CONFIDENCES.findLast((level) => fixes.some((fix) => fix.confidence === level)) ?? 'low',
    reverts: fixes.some((fix) => fix.reverts),
    judgement:
      item.setting === 'source-is-right'
        ? null
        : await cached(cachePath('judgements', `${key}.json`), () => judgePatch(item, prepared, file)),
  }
}

/** Runs one command on one case, unless this bundle has done so with these options before. */
export async function measure(item: Case, command: Command, settings: RunSettings): Promise<Measurement> {
  const prepared = await prepareCase(item)
  const { truth, ochiai } = prepared
  const minutes = settings.maxMinutes ?? repairMinutes(item)
  const flags =
    command === 'repair' ? [command, '--max-minutes', String(minutes), ...settings.repairFlags] : [command]
  const folder = cachePath(
    'results',
    settings.bundle.hash,
    digest([caseKey(item), flags, settings.artifacts]),
  )
  const out = join(folder, 'out')
  const known = { item, command, out, ochiaiRank: truth && rankOf(ochiai, truth) }
  try {
    const { report, ...ran } = await cached(`${folder}.json`, () =>
      runRegreen(flags, prepared, folder, settings),
    )
    const ranOut = command === 'repair' && report.stopped === 'time'
    return {
      ...known,
      error: null,
      conclusion: report.conclusion,
      ...ran,
      limitUsed: ranOut ? report.usage.seconds / (minutes * 60) : null,
      candidates: report.usage.candidates,
      tokens: report.usage.inputTokens + report.usage.outputTokens,
      usd: report.usage.usd ?? 0,
      rank: truth && rankOf(report.suspects, truth, ochiai),
      diagnoses: report.diagnoses.map(({ kind }) => kind),
      patch: await offeredPatch(item, prepared, out, report),
    }
  } catch (error) {
    if (!(error instanceof RunFailed)) throw error
    const nothing = {
      seconds: 0,
      suiteSeconds: 0,
      limitUsed: null,
      candidates: 0,
      tokens: 0,
      usd: 0,
      rank: null,
      diagnoses: [],
      patch: null,
      leftBehind: '',
    }
    return { ...known, ...nothing, error: error.message, conclusion: 'error' }
  }
}
