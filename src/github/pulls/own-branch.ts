import type { Patch } from '../../core/types.js'
import type { GatheredFix } from '../../report/received/gather.js'
import {
  advance,
  commitPatch,
  createBranch,
  fixesIn,
  isUntouched,
  tipOf,
  writeCommit,
} from '../api/commits.js'
import { statusOf } from '../api/errors.js'
import type { RemoteCommit } from '../api/remote-files.js'
import type { GitHubContext } from '../delivery.js'

/** A branch that Regreen made. Its tip commit is the patch, on a parent that has exactly the base's files. */
export class OwnBranch {
  constructor(
    private readonly context: GitHubContext,
    private readonly name: string,
  ) {}

  async isTakenOver(): Promise<boolean> {
    const tip = await this.tip()
    return !!tip && !isUntouched(tip)
  }

  async holdsNow(patch: Patch, fixes: readonly GatheredFix[]): Promise<boolean> {
    const tip = await this.tip()
    return !!tip && this.holds(tip, patch, fixes)
  }

  /** Creates the branch, replacing a leftover one. If it cannot, returns whose commits are on the branch. */
  async start(
    patch: Patch,
    fixes: readonly GatheredFix[],
    base: string,
  ): Promise<'made' | 'person' | 'other-leg'> {
    const tip = await this.tip()
    if (tip && !isUntouched(tip)) return 'person'
    if (tip?.parents[0] === base) return (await this.update(patch, fixes, base)) ? 'made' : 'person'
    const sha = await commitPatch(this.context, patch, fixes, base)
    if (tip) await this.remove()
    try {
      await createBranch(this.context, this.name, sha)
    } catch (error) {
      // A retry, or another leg, was there first.
      const rival = statusOf(error) === 422 && (await this.tip())
      if (!rival) throw error
      if (!(await this.holds(rival, patch, fixes))) return isUntouched(rival) ? 'other-leg' : 'person'
    }
    return 'made'
  }

  /** Never force-pushes, so a concurrent push cannot be lost. Returns false if a person has pushed. */
  async update(patch: Patch, fixes: readonly GatheredFix[], base: string): Promise<boolean> {
    const { context } = this
    const tip = await this.tip()
    if (!tip || !isUntouched(tip)) return false
    if (await this.holds(tip, patch, fixes)) return true
    const [before, now] = await Promise.all([
      context.files.commit(tip.parents[0] ?? ''),
      context.files.commit(base),
    ])
    // Revert the old patch first, so that a merge, a squash and a rebase all give the same files.
    let parent = await writeCommit(context, 'Take back the earlier fix', before.tree, [tip.sha])
    if (before.tree !== now.tree)
      parent = await writeCommit(context, 'Merge the base branch', now.tree, [parent, base])
    await advance(context, this.name, await commitPatch(context, patch, fixes, base, parent))
    return true
  }

  async remove(): Promise<void> {
    const { github } = this.context
    const tip = await this.tip()
    if (tip && isUntouched(tip))
      await github.api.rest.git.deleteRef({ ...github.repo, ref: `heads/${this.name}` })
  }

  private async holds(tip: RemoteCommit, patch: Patch, fixes: readonly GatheredFix[]): Promise<boolean> {
    if (fixesIn(tip.message).join() !== fixes.map(({ id }) => id).join()) return false
    const there = await Promise.all(patch.map(({ path }) => this.context.files.read(tip.sha, path)))
    return patch.every(({ after }, at) => (after ? there[at]?.equals(after) : there[at] === null))
  }

  private async tip(): Promise<RemoteCommit | undefined> {
    const sha = await tipOf(this.context, this.name)
    return sha === undefined ? undefined : this.context.files.commit(sha)
  }
}
