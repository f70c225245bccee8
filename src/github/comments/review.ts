import { hunkSpans } from '../../core/patches/diff.js'
import type { Secrets } from '../../core/secrets/secrets.js'
import { clip } from '../../core/text/words.js'
import { prose } from '../../report/views/escape.js'
import { shortCommit } from '../../report/views/wording.js'
import type { GitHub } from '../api/client.js'
import type { PullTarget } from '../event/target.js'
import type { Offer } from '../pulls/offers.js'
import { LARGEST_BODY } from './record.js'
import { overlap, type Suggestion, suggestionBlock, suggestionsFor } from './suggestions.js'

/** Holds the id of the job's comment, the id of the fix, and the number of the fix's part. */
const MARKER = /^<!-- regreen:suggestion (\w+) (\w+) (\d+) -->/

/** The id of the fix that a review comment suggests, or did before it was withdrawn. */
export const fixOfSuggestion = (body: string) =>
  /^<!-- regreen:(?:suggestion|withdrawn) \w+ (\w+) /.exec(body)?.[1]

interface Posted {
  id: number
  url: string
  body: string
  subject: string
  fix: string
  part: number
  /** Its last line on the head. */
  line: number
}

interface Part extends Suggestion {
  fix: string
  part: number
  body: string
}

/** The one-click suggestions of one job on one pull request. */
export class Review {
  constructor(
    private readonly github: GitHub,
    private readonly pull: PullTarget,
    private readonly subject: string,
    private readonly secrets: Secrets,
  ) {}

  /** Posts the offers that fit as suggestions, unless already posted. Returns their URLs by fix id. */
  async suggest(offers: readonly Offer[], caution = ''): Promise<Map<string, string>> {
    const parts = await this.partsOf(offers, caution)
    if (parts.length === 0) return new Map()
    let posted = await this.list()
    const isPosted = (part: Part) => posted.some((some) => isSame(some, part))
    const missing = parts.filter((part) => !isPosted(part))
    if (missing.length > 0) {
      await this.github.createOnce<unknown>(
        (once) => this.post(missing, once),
        async () => {
          posted = await this.list()
          return missing.every(isPosted) || undefined
        },
      )
      posted = await this.list()
      // Matrix legs that finish together may each post the same suggestion. Keep the first.
      for (const { id } of missing.flatMap((part) => posted.filter((some) => isSame(some, part)).slice(1)))
        await this.github.api.rest.pulls
          .deleteReviewComment({ ...this.github.repo, comment_id: id })
          .catch(() => {})
    }
    const firstParts = parts.filter(({ part }) => part === 0)
    return new Map(
      firstParts.flatMap((part) =>
        posted
          .filter((some) => isSame(some, part))
          .slice(0, 1)
          .map(({ url }) => [part.fix, url] as const),
      ),
    )
  }

  /** Withdraws this job's suggestions that could still be committed, but are no longer offered. */
  async withdrawAllBut(fixes: readonly string[]): Promise<void> {
    for (const { id, subject, fix } of await this.list()) {
      if (subject !== this.subject || fixes.includes(fix)) continue
      await this.github.api.rest.pulls.updateReviewComment({
        ...this.github.repo,
        comment_id: id,
        body: `<!-- regreen:withdrawn ${subject} ${fix} -->\nRegreen withdrew this suggestion, which its run on ${shortCommit(this.pull.head)} no longer supports.`,
      })
    }
  }

  /** Reassigns the suggestions of those subjects to this job. */
  async takeOver(subjects: readonly string[]): Promise<void> {
    for (const { id, subject, body } of await this.list()) {
      if (!subjects.includes(subject)) continue
      await this.github.api.rest.pulls.updateReviewComment({
        ...this.github.repo,
        comment_id: id,
        body: body.replace(subject, this.subject),
      })
    }
  }

  private async partsOf(offers: readonly Offer[], caution: string): Promise<Part[]> {
    if (!offers.some(({ patch }) => patch)) return []
    const { api, repo } = this.github
    const files = await api.paginate(api.rest.pulls.listFiles, {
      ...repo,
      pull_number: this.pull.number,
      per_page: 100,
    })
    const spans = new Map(files.map(({ filename, patch = '' }) => [filename, hunkSpans(patch)]))
    const parts: Part[] = []
    for (const offer of offers) {
      const suggestions = (offer.patch && suggestionsFor(offer.patch, spans)) ?? []
      const own = suggestions.map((suggestion, part) => {
        const marker = `<!-- regreen:suggestion ${this.subject} ${offer.id} ${part} -->`
        const words = [part === 0 && wordsFor(offer), batchNote(part, suggestions.length), caution]
        const body = `${marker}\n${words.filter(Boolean).join(' ')}\n\n${suggestionBlock(suggestion.text)}`
        return { ...suggestion, fix: offer.id, part, body }
      })
      // An insertion repeats the existing line that it is attached to, which may hold a secret.
      const isUsable = (part: Part) =>
        this.secrets.findStrong(part.text).length === 0 &&
        Buffer.byteLength(part.body) <= LARGEST_BODY &&
        !parts.some((other) => overlap(part, other))
      if (own.every(isUsable)) parts.push(...own)
    }
    return parts
  }

  private post(parts: readonly Part[], once: object): Promise<unknown> {
    return this.github.api.rest.pulls.createReview({
      ...this.github.repo,
      ...once,
      pull_number: this.pull.number,
      commit_id: this.pull.head,
      event: 'COMMENT',
      body: `Regreen has a fix for the tests that fail on ${shortCommit(this.pull.head)}.`,
      comments: parts.map(({ path, first, last, body }) => ({
        path,
        body,
        line: last,
        side: 'RIGHT',
        ...(first < last && { start_line: first, start_side: 'RIGHT' }),
      })),
    })
  }

  /** Our suggestions that are not outdated, oldest first. */
  private async list(): Promise<Posted[]> {
    const { api, repo } = this.github
    const comments = await api.paginate(api.rest.pulls.listReviewComments, {
      ...repo,
      pull_number: this.pull.number,
      per_page: 100,
    })
    const marked = comments.filter(({ body, line }) => line && MARKER.test(body))
    const self = marked.length > 0 && (await this.github.login())
    return marked
      .filter(({ user }) => user?.login === self)
      .map(({ id, html_url: url, body, line = 0 }) => {
        const [, subject = '', fix = '', part] = MARKER.exec(body) ?? []
        return { id: Number(id), url, body, subject, fix, part: Number(part), line }
      })
      .sort((a, b) => a.id - b.id)
  }
}

const isSame = (posted: Posted, { fix, part, last }: Part) =>
  posted.fix === fix && posted.part === part && posted.line === last

function wordsFor({ explanation, confidence, doubts }: Offer): string {
  const sentence = (text: string) => prose(clip(text, 1000))
  return [sentence(explanation), `**Confidence: ${confidence}.**`, ...doubts.slice(0, 5).map(sentence)].join(
    ' ',
  )
}

const batchNote = (part: number, parts: number) =>
  parts > 1 && `Part ${part + 1} of ${parts}, which were verified together: commit them as one batch.`
