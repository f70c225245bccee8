import { isDenied } from '../api/errors.js'
import type { GitHubContext } from '../delivery.js'

export interface PullTarget {
  kind: 'pull'
  number: number
  /** The commit that the run was started for. */
  head: string
  /** Absent if the branch is a fork's, or if that is not known. */
  ownBranch?: string
  baseBranch?: string
  /** It was closed, or pushed to, since the run started. */
  isStale: boolean
}

export interface BranchTarget {
  kind: 'branch'
  branch: string
  isDefault: boolean
}

export interface IssueTarget {
  kind: 'issue'
  number: number
  branch: string
}

/** What a run's result is about. It comes from the event and from GitHub, and never from a result folder. */
export type Target = PullTarget | BranchTarget | IssueTarget

interface PullData {
  number: number
  state: string
  head: { sha: string; ref: string; repo: { full_name: string } | null }
  base: { ref: string }
}

export const isUnattended = (event: string) => event === 'schedule' || event === 'workflow_dispatch'

/** Undefined where the result has nowhere to go but the job summary. */
export async function findTarget(context: GitHubContext): Promise<Target | undefined> {
  const { run, github, deliveryMode } = context
  const { event, branch } = run.tested
  if (!run.repository || deliveryMode === 'none') return undefined
  if (run.pullRequest) return pullOfEvent(run.pullRequest, context)
  if (run.issue) return { kind: 'issue', number: run.issue.number, branch: await github.defaultBranch() }
  // A fork's branch may be called main too.
  if (run.upstream && (event.startsWith('pull_request') || !github.isThisRepository(run.upstream.repository)))
    return pullOfBranch(context, run.upstream.repository)
  if (!branch || event === 'merge_group' || (deliveryMode === 'auto' && !isUnattended(event)))
    return undefined
  const isDefault = branch === (await github.defaultBranch())
  const findPull = () => pullOfBranch(context, github.fullName)
  const pull =
    !isDefault &&
    deliveryMode !== 'auto' &&
    (await github.attempt("look for the branch's pull request", 'pull-requests: read', findPull))
  return pull || { kind: 'branch', branch, isDefault }
}

async function pullOfEvent(
  { number, head }: { number: number; head: string },
  context: GitHubContext,
): Promise<PullTarget> {
  const { api, repo } = context.github
  const pull = await api.rest.pulls.get({ ...repo, pull_number: number }).catch((error) => {
    // Posting the comment will report a denial. After any other error, the head may have moved.
    if (!isDenied(error)) throw error
  })
  return pull ? targetOf(pull.data, head, context) : { kind: 'pull', number, head, isStale: false }
}

/** The payload of a fork's run lists no pull request, and that of a deleted fork names no owner either. */
async function pullOfBranch(
  context: GitHubContext,
  repository: string | undefined,
): Promise<PullTarget | undefined> {
  const { github, run } = context
  const { commit, branch } = run.tested
  const open = await github.api.paginate(github.api.rest.pulls.list, {
    ...github.repo,
    state: 'open',
    per_page: 100,
    ...(repository && { head: `${repository.split('/')[0]}:${branch}` }),
  })
  const pulls = open.filter(
    ({ head }) =>
      head.ref === branch &&
      (head.repo ? head.repo.full_name.toLowerCase() === repository?.toLowerCase() : head.sha === commit),
  )
  const pull = pulls.find(({ number }) => run.upstream?.pullNumbers.includes(number)) ?? pulls[0]
  return pull && targetOf(pull, commit, context)
}

function targetOf(pull: PullData, head: string, { github }: GitHubContext): PullTarget {
  return {
    kind: 'pull',
    number: pull.number,
    head,
    ownBranch: github.isThisRepository(pull.head.repo?.full_name) ? pull.head.ref : undefined,
    baseBranch: pull.base.ref,
    isStale: pull.state !== 'open' || pull.head.sha !== head,
  }
}

/** Whether a commit is the one that the run was started for, or GitHub's merge of it into its base. */
export async function isOfRun(commit: string | null, { run, files }: GitHubContext): Promise<boolean> {
  const head = run.pullRequest?.head ?? run.tested.commit
  if (!commit) return false
  if (commit === head || (run.event === 'pull_request' && commit === run.tested.commit)) return true
  if (!run.tested.event.startsWith('pull_request')) return false
  const { parents } = await files.commit(commit)
  return parents.length === 2 && parents[1] === head
}
