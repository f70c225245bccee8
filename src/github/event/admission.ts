import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import picomatch from 'picomatch'
import { parse } from 'yaml'
import { messageOf, UserError } from '../../core/errors.js'
import type { GitHubContext } from '../delivery.js'

// Whether an event calls for a repair at all. Each function returns the reason why not.

const ISSUE_LABEL = 'bug:auto-fix'

/** Regreen runs a test that a model writes from the issue, so someone with write access must approve it. */
export async function whyNotThisIssue({ run, github }: GitHubContext): Promise<string | undefined> {
  const { label, by = '' } = run.issue?.labelled ?? {}
  if (label?.toLowerCase() !== ISSUE_LABEL)
    return `Only setting the label ${ISSUE_LABEL} starts a repair from an issue.`
  const mayWrite = await github.mayWrite(by).catch((error) => {
    throw new UserError(
      `Regreen could not check that ${by} has write access (${messageOf(error)}).`,
      'Check github-token, and set the label again.',
    )
  })
  return mayWrite ? undefined : `${by} set the label ${ISSUE_LABEL}, but has no write access.`
}

/** A workflow on `push` and `pull_request` runs twice per commit. The pull request's run can do more. */
export async function whyNotThisPush(
  { run, github }: GitHubContext,
  workspace: string,
): Promise<string | undefined> {
  const { branch, commit } = run.tested
  if (run.event !== 'push' || !branch || branch === run.defaultBranch || !run.repository) return undefined
  const { pulls } = github.api.rest
  return github.attempt("look for the branch's pull request", 'pull-requests: read', async () => {
    const open = await pulls.list({ ...github.repo, state: 'open', head: `${github.repo.owner}:${branch}` })
    for (const { number, base } of open.data) {
      if (!runsOnPullRequests(join(workspace, run.workflowFile ?? ''), run.job, base.ref)) continue
      // GitHub starts no run for a pull request that has conflicts.
      if ((await pulls.get({ ...github.repo, pull_number: number })).data.mergeable === false) continue
      return `The run of pull request ${number} repairs ${commit.slice(0, 7)}, so this push's run does not.`
    }
    return undefined
  })
}

/** True if the workflow cannot be read, since most workflows do run on pull requests. */
function runsOnPullRequests(workflowFile: string, job: string, base: string): boolean {
  try {
    const { on, jobs } = parse(readFileSync(workflowFile, 'utf8'))
    const names: string[] = typeof on === 'string' || Array.isArray(on) ? [on].flat() : Object.keys(on)
    const name = names.find((event) => event === 'pull_request' || event === 'pull_request_target')
    // Many workflows avoid the double run themselves, by running this job only for pull requests from forks.
    if (!name || /\bhead\.repo\b|\bevent_name\b/.test(jobs?.[job]?.if ?? '')) return false
    const { branches = ['**'], 'branches-ignore': ignored = [], types = 'synchronize' } = on[name] ?? {}
    return (
      [types].flat().includes('synchronize') &&
      isListed(base, [branches].flat()) &&
      !isListed(base, [ignored].flat())
    )
  } catch {
    return true
  }
}

/** The last pattern that matches decides. */
function isListed(branch: string, patterns: string[]): boolean {
  const last = patterns.findLast((pattern) => picomatch.isMatch(branch, pattern.replace(/^!/, '')))
  return !!last && !last.startsWith('!')
}
