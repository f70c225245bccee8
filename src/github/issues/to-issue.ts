import { diffBytes } from '../../core/patches/diff.js'
import { applyCommand } from '../../report/views/apply-command.js'
import { renderMarkdown } from '../../report/views/markdown.js'
import { keepComment, markerOf } from '../comments/comment.js'
import { bodyWith, offeredFix, withOffered } from '../comments/record.js'
import { type Delivered, type Delivery, offersOn, viewOf } from '../delivery.js'
import type { IssueTarget } from '../event/target.js'
import { unionOf } from '../pulls/offers.js'
import { Proposals, type Proposed } from '../pulls/proposals.js'
import { isOnBranch } from '../pulls/to-branch.js'

/** Someone asked for this repair, so always answer: with a pull request, or else a comment. */
export async function deliverToIssue(
  { number, branch }: IssueTarget,
  delivery: Delivery,
): Promise<Delivered> {
  const { github, gathered, subject, deliveryMode } = delivery
  const { report, fixes } = gathered
  const commit = report.tested.commit ?? ''
  const isPlaceable = fixes.length > 0 && (await isOnBranch(commit, branch, delivery))
  const offers = isPlaceable ? await offersOn(commit, delivery) : fixes
  const patch = unionOf(offers)
  // If tests were already failing, the fix repairs those, and the issue may be about something else.
  const bringsTest = report.conclusion === 'fixed' && patch?.some(({ before }) => !before)
  const lead = bringsTest
    ? `Fixes #${number}.`
    : `Asked for in #${number}. It repairs tests that were already failing.`
  const { url, closed, problem }: Proposed =
    patch && deliveryMode !== 'comment'
      ? await new Proposals(delivery, branch, `issue-${number}`).proposeAll(offers, commit, lead)
      : {}

  const notes = [problem, closed && `This fix was [proposed before, and closed](${closed}).`].flatMap(
    (note) => note || [],
  )
  const view = {
    ...viewOf(delivery),
    notes,
    applyCommands: { source: patch && applyCommand(diffBytes(patch), delivery.secrets) },
  }
  const marker = markerOf(subject)
  const record = {
    fixes: withOffered(
      [],
      offers.map((offer) => offeredFix(offer, commit, url ? 'pull-request' : 'diff')),
    ),
  }
  const body = bodyWith(marker, record, (mostBytes) =>
    url ? `### Regreen: there is [a pull request](${url}) for this` : renderMarkdown(report, mostBytes, view),
  )
  // GitHub links the pull request in the issue anyway, so only update an existing comment.
  const comment = await github.attempt('comment on the issue', 'issues: write', () =>
    keepComment(github, number, marker, (earlier) => (url && earlier === undefined ? undefined : body)),
  )
  return { commentUrl: comment?.url, pullRequestUrl: url, unposted: url || comment ? [] : offers }
}
