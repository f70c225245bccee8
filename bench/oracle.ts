import { cp, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { digest, readJson, withScratch, writeJson } from './cache.js'
import { HELPERS } from './environment.js'
import { output } from './process.js'
import type { Place } from './rank.js'
import { type CoveredFunction, failingIn, runTests, type Suite, TestsDidNotFinish } from './suite.js'

const MAX_CALLS = 120
const PERTURBED_IN_ALL = 800
const MAX_PERTURBED_EACH = 150

export interface Trial {
  suite: Suite
  /** The tree that is right by definition, and the tree with the patch applied. */
  reference: string
  patched: string
  /** Every file that may differ between the two. */
  files: string[]
  truth: Place
  /** The tests that expose the bug; their calls are replayed first. */
  failing: string[]
  /** Which tests run which functions of the reference. Without it every test runs. */
  covered?: CoveredFunction[]
  /** About how many perturbed calls to make in all. */
  perturbations?: number
  /** The processor time after which a call of the reference counts as hanging, in place of two seconds. */
  referenceSeconds?: number
}

export interface Judgement {
  /** `unproven` means that no call could be compared; it does not count as correct. */
  verdict: 'same-tree' | 'same-behaviour' | 'different' | 'unproven'
  detail: string
}

interface Digest {
  hash: string
  text: string
}
type Observation = { given: Digest; outcome: Digest; crashed: boolean } | 'hangs' | null
type Observations = Record<string, Observation>

export function isCorrect({ verdict }: Judgement): boolean {
  return verdict === 'same-tree' || verdict === 'same-behaviour'
}

export async function compareSyntax(python: string, before: string, after: string, files: string[]) {
  const input = JSON.stringify({ before, after, files })
  const answer = await output(python, [join(HELPERS, 'compare_syntax.py')], { input })
  return JSON.parse(answer) as { changed: string[]; literals: (string | number)[] }
}

export async function judge(trial: Trial): Promise<Judgement> {
  const { changed, literals } = await compareSyntax(
    trial.suite.python,
    trial.reference,
    trial.patched,
    trial.files,
  )
  if (changed.length === 0) return { verdict: 'same-tree', detail: 'The syntax tree is the same.' }
  return withScratch(async (scratch) => {
    const job = watchJob(trial, changed)
    const calls = await watch<string[]>(trial.suite, trial.reference, scratch, job)
    const replay = { ...job, literals, plan: planReplays(calls.answer, trial) }
    const observe = (tree: string, own: object) =>
      watch<Observations>(trial.suite, tree, scratch, { ...replay, ...own })
    const observeReference = () => observe(trial.reference, { seconds: trial.referenceSeconds })

    const expected = await observeReference()
    const plan = withoutHangs(replay.plan, expected.answer)
    const actual = await observe(trial.patched, { plan }).catch((error) => {
      if (error instanceof TestsDidNotFinish) return null
      throw error
    })
    if (!actual) return { verdict: 'different', detail: 'The tests do not finish with the patch.' }
    const broken = actual.failing.find((id) => !expected.failing.includes(id))
    if (broken) return { verdict: 'different', detail: `${broken} fails with the patch.` }

    const first = compare(expected.answer, actual.answer)
    if (first.differing.length === 0) return agreement(first.agreeing)
    // What the reference does not repeat (clocks, random numbers, object ids) proves nothing.
    const stable = compare(expected.answer, (await observeReference()).answer).agreeing
    const key = first.differing.find((each) => stable.includes(each))
    if (key === undefined) return agreement(first.agreeing)
    return { verdict: 'different', detail: describe(key, expected.answer[key], actual.answer[key]) }
  })
}

function watchJob({ suite, truth, covered, failing }: Trial, changed: string[]) {
  const own = `${truth.file}:${truth.function}`
  // Any call may read a changed constant.
  const watched = changed.some((each) => each.endsWith(':<module>')) ? null : [own, ...changed]
  const reaching = covered?.filter((each) => watched?.includes(`${each.file}:${each.function}`))
  return {
    source: suite.source,
    watched,
    // A patch in several functions may move work between them, so only their callers can judge it.
    direct: changed.every((each) => each === own),
    tests: watched && reaching ? [...new Set([...failing, ...reaching.flatMap((each) => each.tests)])] : null,
  }
}

/** Both trees run from one path, because paths end up in values. */
async function watch<T>(suite: Suite, tree: string, scratch: string, job: object) {
  const [root, file] = [join(scratch, 'repo'), join(scratch, 'job.json')]
  await rm(root, { recursive: true, force: true })
  await cp(tree, root, { recursive: true })
  await writeJson(file, { ...job, root })
  const outcomes = await runTests(suite, root, {
    args: ['-p', 'bench_calls', '--assert=plain', `--basetemp=${join(scratch, 'tmp')}`],
    env: { BENCH_CALLS: file, PYTHONHASHSEED: '0' },
  })
  return { failing: failingIn(outcomes), answer: await readJson<T>(file) }
}

/** How often to perturb each chosen call. Up to half come from the failing tests, the rest from all over. */
function planReplays(
  keys: string[],
  { failing, perturbations = PERTURBED_IN_ALL }: Trial,
): Record<string, number> {
  const byHash = keys.map((key) => ({ key, hash: digest(key) })).sort((a, b) => a.hash.localeCompare(b.hash))
  const mixed = byHash.map(({ key }) => key)
  const exposing = mixed.filter((key) => failing.some((id) => key.endsWith(` ${id}`))).slice(0, MAX_CALLS / 2)
  const others = mixed.filter((key) => !exposing.includes(key)).slice(0, MAX_CALLS - exposing.length)
  const share = (group: string[]) => {
    const each = Math.min(MAX_PERTURBED_EACH, Math.ceil(perturbations / 2 / group.length))
    return group.map((key) => [key, each] as const)
  }
  return Object.fromEntries([...share(exposing), ...share(others)])
}

/** A call in which the reference hangs is not compared, so it is not worth waiting for again. */
function withoutHangs(plan: Record<string, number>, expected: Observations): Record<string, number> {
  const shortened = { ...plan }
  for (const [key, seen] of Object.entries(expected)) {
    const at = key.lastIndexOf('#')
    if (seen === 'hangs') shortened[key.slice(0, at)] = Number(key.slice(at + 1)) - 1
  }
  return shortened
}

function compare(expected: Observations, actual: Observations) {
  const agreeing: string[] = []
  const differing: string[] = []
  for (const [key, want] of Object.entries(expected)) {
    const got = actual[key]
    // Input that makes the reference crash or hang is outside what it was written for.
    if (!want || want === 'hangs' || !got || (want.crashed && !isRecorded(key))) continue
    if (got === 'hangs') differing.push(key)
    // Inner calls are paired by their order, which a patch is free to change.
    else if (key.startsWith('direct') && got.given.hash !== want.given.hash) continue
    else (got.outcome.hash === want.outcome.hash ? agreeing : differing).push(key)
  }
  return { agreeing, differing }
}

function isRecorded(key: string): boolean {
  return key.endsWith('#0')
}

function agreement(keys: string[]): Judgement {
  if (keys.length === 0) return { verdict: 'unproven', detail: 'No call could be compared.' }
  const recorded = keys.filter(isRecorded).length
  return {
    verdict: 'same-behaviour',
    detail: `${recorded} recorded and ${keys.length - recorded} perturbed calls agree.`,
  }
}

function describe(key: string, want: Observation | undefined, got: Observation | undefined): string {
  const show = (seen: Observation | undefined, part: 'given' | 'outcome') =>
    seen && seen !== 'hangs' ? seen[part].text : 'no answer'
  return `${key}: given ${show(want, 'given')}, the release: ${show(want, 'outcome')}, the patch: ${show(got, 'outcome')}`
}
