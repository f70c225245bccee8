import { cpSync } from 'node:fs'
import { groupBy } from '../../../src/core/collections.js'
import { FIX_KINDS, FIX_POLICY } from '../../../src/core/fix-policy.js'
import { diffBytes, diffText, mergePatches } from '../../../src/core/patches/diff.js'
import { Secrets } from '../../../src/core/secrets/secrets.js'
import type { Patch } from '../../../src/core/types.js'
import { GitHub } from '../../../src/github/api/client.js'
import { RemoteFiles } from '../../../src/github/api/remote-files.js'
import { deliver } from '../../../src/github/deliver.js'
import type { Delivered, DeliveryMode } from '../../../src/github/delivery.js'
import { readRunContext } from '../../../src/github/event/run-context.js'
import { findTarget } from '../../../src/github/event/target.js'
import { emptyReport } from '../../../src/report/build.js'
import type { Origin } from '../../../src/report/origin.js'
import { recommendedAmong } from '../../../src/report/patches.js'
import { gather, type JobResult } from '../../../src/report/received/gather.js'
import type { Report, ReportedFix } from '../../../src/report/schema.js'
import { type Files, temporaryFolder, writeFiles } from '../files.js'
import { recordProgress } from '../progress.js'
import { makeProject } from '../project.js'
import { runEnvironment, type WorkflowEvent } from './action.js'
import { FakeGitHub, GITHUB_TOKEN, REPOSITORY } from './github.js'
import type { Pull } from './threads.js'

// Events and results, for tests of what is posted that need no repair of their own.

/** Thirty lines, `line1 = 1` to `line30 = 30`. */
export const NUMBERED = Array.from({ length: 30 }, (_, at) => `line${at + 1} = ${at + 1}\n`).join('')

let template: string | undefined

/** Its main branch has those lines in app.py, and `files`. */
export async function startGitHub(files?: Files): Promise<FakeGitHub> {
  template ??= makeProject({ 'app.py': NUMBERED }).root
  const root = temporaryFolder('origin')
  cpSync(template, root, { recursive: true })
  const github = await FakeGitHub.start({ root })
  if (files) github.store.push('refs/heads/main', files)
  return github
}

const repository = { default_branch: 'main' }

/** A pull request against main, from the repository's own branch or from a fork. */
export function openPull(
  github: FakeGitHub,
  files: Files,
  { branch = 'change', fork = '', mode = '100644' } = {},
): Pull {
  const ref = fork ? `refs/forks/${fork}/${branch}` : `refs/heads/${branch}`
  github.store.push(ref, files, { mode })
  return github.addPull({ branch, ref, repository: fork || REPOSITORY })
}

/** Makes the merge commit that the run checks out, as GitHub does. */
export function pullRequestEvent({ store }: FakeGitHub, pull: Pull): Required<WorkflowEvent> {
  const [head = '', base = ''] = [store.resolve(pull.ref), store.resolve(pull.base)]
  const tree = store.git(['merge-tree', '--write-tree', base, head]) ?? ''
  const sha = store.git(['commit-tree', tree, '-p', base, '-p', head], 'Merge') ?? ''
  const ref = `refs/pull/${pull.number}/merge`
  store.setRef(ref, sha)
  // The payload's base is where the branch stood at some earlier time.
  const pull_request = {
    number: pull.number,
    head: { sha: head },
    base: { sha: store.git(['merge-base', base, head]) },
  }
  return { name: 'pull_request', sha, ref, payload: { repository, pull_request } }
}

export function branchEvent(
  { store }: FakeGitHub,
  name: string,
  branch = 'main',
  payload: object = {},
): Required<WorkflowEvent> {
  const ref = `refs/heads/${branch}`
  return {
    name,
    ref,
    sha: store.resolve(ref) ?? '',
    payload: name === 'schedule' ? { schedule: '0 3 * * *' } : { repository, ...payload },
  }
}

export function labelEvent(
  github: FakeGitHub,
  issue: object,
  { by = 'maintainer', label = 'bug:auto-fix' } = {},
) {
  return branchEvent(github, 'issues', 'main', {
    action: 'labeled',
    issue,
    label: { name: label },
    sender: { login: by },
  })
}

/** What follows a pull request's run. For a fork, it lists no pull request. */
export function workflowRunEvent(github: FakeGitHub, pull: Pull, conclusion = 'failure') {
  const workflow_run = {
    id: 41,
    name: 'CI',
    event: 'pull_request',
    conclusion,
    head_sha: github.store.resolve(pull.ref),
    head_branch: pull.branch,
    head_repository: pull.repository && { full_name: pull.repository },
    pull_requests: pull.repository === REPOSITORY ? [{ number: pull.number }] : [],
  }
  return branchEvent(github, 'workflow_run', 'main', { workflow_run })
}

export interface FixSketch extends Partial<ReportedFix> {
  /** Makes it a proposal, of which only `tests` is recommended. */
  kind?: 'tests' | 'revert'
  /** Replacements in one file, as `{ before: after }`; or the whole patch. */
  replace?: Record<string, string>
  path?: string
  patch?: Patch
}

/** What a job that tested `commit` would have found. */
export function resultOf(
  { store }: FakeGitHub,
  commit: string,
  sketches: FixSketch[],
  { report: more = {}, origin = {} }: { report?: Partial<Report>; origin?: Partial<Origin> } = {},
): JobResult {
  const patches = sketches.map(({ patch, path = 'app.py', replace = {} }) => {
    const before = store.bytes(['cat-file', 'blob', `${commit}:${path}`]) ?? Buffer.alloc(0)
    const after = Object.entries(replace).reduce(
      (text, [from, to]) => text.replace(from, () => to),
      before.toString('latin1'),
    )
    return patch ?? [{ path, before, after: Buffer.from(after, 'latin1') }]
  })
  const all = sketches.map(({ replace: _, path: __, patch: ___, ...fix }, at) => ({
    diff: diffText(patches[at] ?? []),
    engine: 'search',
    confidence: 'high' as const,
    reverts: false,
    explanation: 'The bound is off by one.',
    tests: [`tests/test_app.py::test_${at}`],
    doubts: [],
    ...fix,
  }))
  const checks = [{ name: 'suite', passed: true, detail: 'no new failure' }]
  const fixes = all.filter(({ kind }) => !kind)
  const proposals = all.flatMap(({ kind, reverts: _, ...fix }) =>
    kind ? { ...fix, kind, recommended: kind === 'tests', confidence: 'medium' as const, checks } : [],
  )
  const failures = [...new Set(all.flatMap(({ tests }) => tests))].map((id) => ({
    id,
    status: fixes.some(({ tests }) => tests.includes(id)) ? ('fixed' as const) : ('unfixed' as const),
  }))
  const report: Report = {
    ...emptyReport(),
    conclusion: fixes.length > 0 ? 'fixed' : proposals.length > 0 ? 'proposed' : 'green',
    recommended: recommendedAmong(fixes, proposals),
    tested: { commit, python: '3.12.8', ran: 9, total: 9, complete: true },
    checks: fixes.length > 0 ? checks : [],
    fixes,
    proposals,
    ...more,
    failures: [...failures, ...(more.failures ?? [])],
  }
  const byKind = groupBy([...patches.entries()], ([at]) => sketches[at]?.kind ?? 'source')
  const files = [...byKind].map(([kind, alike]) => [
    kind,
    diffBytes(mergePatches(alike.map(([, patch]) => patch)) ?? []),
  ])
  return {
    report,
    patches: Object.fromEntries(files),
    origin: { job: 'test', directory: '', leg: '', attempt: 1, ...origin },
  }
}

/** The part of a report that says that a test fails and why there is no fix. */
export function unfixed(kind: string, test = 'tests/test_app.py::test_0'): Partial<Report> {
  return {
    conclusion: 'no-fix',
    failures: [{ id: test, status: 'unfixed' }],
    diagnoses: [{ kind, tests: [test], summary: `It is a case of ${kind}.`, remedy: 'Look into it.' }],
  }
}

/** The part of a report that says that the failures are all in other shards. */
export function idle(shard: string): Partial<Report> {
  const summary = `Shard ${shard} has none of them.`
  return { shard, conclusion: 'no-fix', diagnoses: [{ kind: 'other-shard', tests: [], summary, remedy: '' }] }
}

/** A folder as actions/download-artifact leaves it. */
export function resultFolders(...results: JobResult[]): string {
  const root = temporaryFolder('results')
  for (const [at, { report, origin, patches }] of results.entries()) {
    writeFiles(root, {
      [`regreen-${at}/report.json`]: JSON.stringify(report),
      [`regreen-${at}/origin.json`]: JSON.stringify({ version: 1, ...origin }),
      ...Object.fromEntries(
        FIX_KINDS.filter((kind) => patches[kind]).map((kind) => [
          `regreen-${at}/${FIX_POLICY[kind].file}`,
          patches[kind],
        ]),
      ),
    })
  }
  return root
}

/** The action's means to post, in this process and without its waits. */
export function channelTo(
  fake: FakeGitHub,
  event: WorkflowEvent,
  { deliveryMode = 'auto' as DeliveryMode, token = GITHUB_TOKEN } = {},
) {
  const run = readRunContext(runEnvironment(fake, event))
  const progress = recordProgress()
  const github = new GitHub(run, { token, progress, second: 5 })
  return { run, github, deliveryMode, progress, secrets: new Secrets([]), files: new RemoteFiles(github) }
}

export async function post(
  fake: FakeGitHub,
  event: WorkflowEvent,
  results: JobResult | JobResult[],
  options: Parameters<typeof channelTo>[2] = {},
): Promise<Delivered & { warnings: string[] }> {
  const channel = channelTo(fake, event, options)
  const gathered = gather([results].flat())
  const { job = '', directory = '' } = gathered.results[0]?.origin ?? {}
  const target = await channel.github.attempt('look up the target', 'pull-requests: read', () =>
    findTarget(channel),
  )
  const delivered = await deliver(target, {
    ...channel,
    gathered,
    subject: { workflow: 'CI', job, directory },
  })
  if (fake.violations.length > 0) throw new Error(fake.violations.join('\n'))
  return { ...delivered, warnings: channel.progress.warnings }
}
