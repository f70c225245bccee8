import { FIX_POLICY, kindOfFix } from '../../core/fix-policy.js'
import { advance, commitPatch, fixesIn, tipOf } from '../api/commits.js'
import type { Delivery } from '../delivery.js'
import { type Offer, unionOf } from './offers.js'

/** The most commits that Regreen makes on one branch. */
const MOST_COMMITS = 3

export type Pushed = { commit: string } | { declined: string } | { isStale: true }

export interface Destination {
  /** Absent if the branch is in a fork. */
  branch?: string
  head: string
  /** What the branch is to be merged into, if not the default branch. */
  base?: string
}

/** Commits the fixes onto the head that was tested, all of them or none. */
export async function pushFixes(
  offers: readonly Offer[],
  { branch, head, base }: Destination,
  delivery: Delivery,
): Promise<Pushed> {
  const { github, gathered, hasRivals } = delivery
  const patch = unionOf(offers)
  if (!branch) return { declined: "Regreen commits only to this repository's own branches" }
  const unasked = offers.find(({ kind }) => !FIX_POLICY[kind].mayCommit)
  if (unasked) return { declined: `an update of ${unasked.kind} is committed only when someone asks for it` }
  if (offers.some((offer) => !FIX_POLICY[kindOfFix(offer)].mayCommit))
    return { declined: 'it undoes part of the change' }
  if (offers.some(({ reverts }) => reverts === null))
    return { declined: 'without a base, it may undo the change' }
  if (offers.some(({ confidence }) => confidence !== 'high'))
    return { declined: 'the confidence is not high' }
  if (gathered.isApart || hasRivals) return { declined: 'the fixes were not tested together' }
  if (!patch) return { declined: 'it cannot be put on the head exactly as it was verified' }

  const pushed = await github.attempt('commit the fix', 'contents: write', async (): Promise<Pushed> => {
    const defaultBranch = await github.defaultBranch()
    if (branch === defaultBranch) return { declined: 'Regreen never commits to the default branch' }
    const declined = await whyItWouldLoop(`${base ?? defaultBranch}...${head}`, offers, delivery)
    if (declined) return { declined }
    const commit = await commitPatch(delivery, patch, offers, head)
    // A fast-forward would also succeed on a branch that was reset to an earlier commit.
    if ((await tipOf(delivery, branch)) !== head) return { isStale: true }
    try {
      await advance(delivery, branch, commit)
    } catch (error) {
      const tip = await tipOf(delivery, branch)
      if (tip === head) throw error
      if (tip !== commit) return { isStale: true }
    }
    return { commit }
  })
  return pushed ?? { declined: "GitHub refused, and the job's log says why" }
}

async function whyItWouldLoop(
  basehead: string,
  offers: readonly Offer[],
  { github }: Delivery,
): Promise<string | undefined> {
  const { data } = await github.api.rest.repos.compareCommitsWithBasehead({ ...github.repo, basehead })
  const history = data.commits.map(({ commit }) => fixesIn(commit.message))
  if (history.at(-1)?.length) return "the last commit is already Regreen's"
  if (offers.some(({ id }) => history.flat().includes(id))) return 'it was committed to this branch before'
  if (history.filter((ids) => ids.length > 0).length >= MOST_COMMITS)
    return `Regreen has already made ${MOST_COMMITS} commits on this branch`
  return undefined
}
