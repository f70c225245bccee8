import { renderMarkdown, type View } from '../../report/views/markdown.js'
import { isIdleShard, isOutdatedTest, shortCommit } from '../../report/views/wording.js'
import { describeApiError, isDenied } from '../api/errors.js'
import { keepComment, markerOf, ownComments, subjectId } from '../comments/comment.js'
import { composeComment, standingFixes, suggestedFixes, takesComment } from '../comments/pull-comment.js'
import { offeredFix } from '../comments/record.js'
import { Review } from '../comments/review.js'
import { type Delivered, type Delivery, offersOn, publisherOf, viewOf } from '../delivery.js'
import { repositoryUrl } from '../event/run-context.js'
import { isOfRun, type PullTarget } from '../event/target.js'
import { describeOffers, type Sent } from './offer-notes.js'
import type { Offer } from './offers.js'
import { BRANCH_PREFIX } from './own-pulls.js'
import { Proposals } from './proposals.js'
import { pushFixes } from './push.js'

const FROM_THE_FORK =
  "The proof comes from this pull request's own run, which its author controls. Read the patch before you take it."

/** Makes a commit or a pull request if asked to, and otherwise suggestions. A comment shows every diff. */
export async function deliverToPullRequest(pull: PullTarget, delivery: Delivery): Promise<Delivered> {
  const { github, gathered, subject, progress } = delivery
  const stale = () => {
    progress.step(`The pull request has moved on from ${pull.head.slice(0, 7)}, so nothing is posted.`)
    return {}
  }
  if (pull.isStale) return stale()
  if (isIdleShard(gathered.report)) return {}
  const news = { subject, gathered, head: pull.head, publisher: publisherOf(delivery) }
  const marker = markerOf(subject)
  const commenting = <T>(work: () => Promise<T>) =>
    github.attempt('comment on the pull request', 'pull-requests: write', work)

  const { offers, alternatives, head } = await offersOnHead(pull, delivery)
  const comments = await commenting(() => ownComments(github, pull.number, marker))
  const earlier = comments?.[0]?.body
  if (comments && earlier === undefined && !takesComment(earlier, news)) return {}

  const review = new Review(github, pull, subjectId(subject), delivery.secrets)
  const view = viewOf(delivery)
  const caution = delivery.isRelayed && !pull.ownBranch ? FROM_THE_FORK : undefined
  const sent: Sent = { ways: new Map(), notes: [] }
  if (offers.length > 0 && takesComment(earlier, news)) {
    const ofSource = offers.filter(({ kind }) => kind === 'source')
    if (
      delivery.deliveryMode === 'commit' &&
      (await commit(ofSource.length > 0 ? ofSource : offers, pull, delivery, sent)) === 'stale'
    )
      return stale()
    if (delivery.deliveryMode === 'pull-request') await stack(offers, pull, delivery, sent)
    if (sent.ways.size === 0) await suggest(offers, review, delivery, sent, caution)
  }

  const offered = offers.map((offer) => offeredFix(offer, pull.head, sent.ways.get(offer.id)?.way ?? 'diff'))
  const { patches, ...notes } = describeOffers([...offers, ...alternatives], sent, delivery.secrets)
  const fullView: View = {
    ...view,
    ...notes,
    takesCommands: !!pull.ownBranch && patches.length > 0,
    head,
    cautions: [...view.cautions, ...(caution ? [caution] : [])],
  }
  const render = (mostBytes: number) => renderMarkdown(gathered.report, mostBytes, fullView)
  const comment =
    comments &&
    (await commenting(() =>
      keepComment(github, pull.number, marker, (body) =>
        composeComment(body, news, { offered, patches }, render),
      ),
    ))
  const standing = standingFixes(comment?.body)
  if (comment) {
    if (earlier !== undefined || offers.some(({ id }) => !standing.includes(id)))
      await github.attempt('withdraw an old suggestion', 'pull-requests: write', () =>
        review.withdrawAllBut(suggestedFixes(comment.body)),
      )
    if (
      delivery.deliveryMode === 'pull-request' &&
      gathered.report.conclusion === 'green' &&
      standing.length === 0
    )
      await github.attempt('close the pull request of the fix', 'pull-requests: write', async () =>
        stackOn(pull, delivery)?.closeAll(),
      )
  }
  return {
    commentUrl: comment?.url,
    pullRequestUrl: sent.pullRequestUrl,
    unposted: offers.filter(({ id }) => !sent.ways.has(id) && !standing.includes(id)),
  }
}

/** A workflow may check out any commit. Fixes are applied to the head, and name it, only if it was tested. */
async function offersOnHead(
  pull: PullTarget,
  delivery: Delivery,
): Promise<{ offers: Offer[]; alternatives: Offer[]; head?: string }> {
  const { fixes, alternatives, report } = delivery.gathered
  if (report.conclusion === 'green') return { offers: [], alternatives: [] }
  const isOfHead = await delivery.github.attempt('look up the commit that was tested', 'contents: read', () =>
    isOfRun(report.tested.commit, delivery),
  )
  if (!isOfHead) return { offers: fixes, alternatives }
  const place = (some: Offer[]) => offersOn(pull.head, delivery, some)
  return { offers: await place(fixes), alternatives: await place(alternatives), head: pull.head }
}

async function commit(
  offers: Offer[],
  pull: PullTarget,
  delivery: Delivery,
  sent: Sent,
): Promise<'stale' | undefined> {
  const pushed = await pushFixes(
    offers,
    { branch: pull.ownBranch, head: pull.head, base: pull.baseBranch },
    delivery,
  )
  if ('isStale' in pushed) return 'stale'
  if ('declined' in pushed) {
    delivery.progress.step(`Not committed: ${pushed.declined}.`)
    sent.notes.push(`Not committed: ${pushed.declined}.`)
    return undefined
  }
  const note = `Committed as [${shortCommit(pushed.commit)}](${repositoryUrl(delivery.run)}/commit/${pushed.commit}).`
  for (const { id } of offers) sent.ways.set(id, { way: 'commit', note })
  return undefined
}

/** Proposals against the pull request's branch. None on a fork, or on Regreen's own, to avoid a loop. */
function stackOn({ ownBranch, number }: PullTarget, delivery: Delivery): Proposals | undefined {
  return ownBranch && !ownBranch.startsWith(BRANCH_PREFIX)
    ? new Proposals(delivery, ownBranch, `pull-${number}`)
    : undefined
}

async function stack(offers: Offer[], pull: PullTarget, delivery: Delivery, sent: Sent): Promise<void> {
  const { url } = (await stackOn(pull, delivery)?.proposeAll(offers, pull.head, `For #${pull.number}.`)) ?? {}
  if (!url) return
  sent.pullRequestUrl = url
  for (const { id } of offers)
    sent.ways.set(id, { way: 'pull-request', note: `[Merge it into this branch](${url}).` })
}

async function suggest(
  offers: Offer[],
  review: Review,
  { gathered, progress }: Delivery,
  sent: Sent,
  caution = '',
): Promise<void> {
  // Do not offer a one-click revert of a change that looks intended.
  const looksIntended = gathered.report.diagnoses.some(isOutdatedTest)
  const wanted = offers.filter(({ reverts }) => !(reverts && looksIntended))
  const apart = gathered.isApart ? 'It was not tested together with the other fixes.' : ''
  try {
    for (const [id, url] of await review.suggest(wanted, `${apart} ${caution}`.trim()))
      sent.ways.set(id, { way: 'suggestion', note: `[Commit the suggestion](${url}).` })
  } catch (error) {
    // The comment needs the same permission, and its warning will name it.
    if (!isDenied(error))
      progress.warn(
        describeApiError(
          'post the fix as a suggestion, so it is a diff in the comment',
          'pull-requests: write',
          error,
        ),
      )
  }
}
