import { diffText } from '../../core/patches/diff.js'
import type { Secrets } from '../../core/secrets/secrets.js'
import { PERSON } from '../../memory/entries.js'
import type { Entry, Fate, Lesson } from '../../memory/format.js'
import { lessonOf, signatureOf } from '../../memory/lesson.js'
import type { Parse } from '../../python/syntax/parser.js'
import { idOfDiff, printOf } from '../../report/fix-ids.js'
import type { OfferedFix } from '../comments/record.js'
import type { GitHubContext } from '../delivery.js'
import { type MergeOutcome, mergeOutcomeOf } from './merge-outcome.js'
import type { PastPull, Post } from './past-pulls.js'
import { shownLast, type Votes } from './votes.js'

/** An entry for the memory, with the code that was merged, where there is any. */
export interface Learned {
  entry: Entry
  diff?: string
}

export interface VerdictQuery extends GitHubContext {
  votes: Votes
  parse: Parse
  secrets: Secrets
}

const NO_LESSON: Lesson = { failure: { errors: [], words: [] }, edits: [] }

/** What became of each fix that was offered on a pull request, and what people did in its place. */
export async function verdictsOn(pull: PastPull, query: VerdictQuery): Promise<Learned[]> {
  const { parse, secrets } = query
  const votes = await query.votes.on(pull)
  const offers = new Map(pull.posts.flatMap((post) => post.fixes.map((fix) => [fix.id, { fix, post }])))
  const judged = []
  for (const { fix, post } of offers.values()) {
    // A very large fix has no hunks in the record.
    const outcome = pull.isMerged && fix.hunks.length > 0 ? await mergeOutcomeOf(fix, pull, query) : undefined
    judged.push({ fix, post, outcome, fate: fateOf(fix, post, pull, outcome, votes.get(fix.id)) })
  }
  const repaired = judged.flatMap(({ fix, fate }) => (fate === 'landed' ? fix.tests : []))

  return judged.flatMap(({ fix, post, outcome, fate }): Learned[] => {
    // A fork can forge its record. Otherwise trust merged pull requests, and Regreen's own on merged code.
    const isTrusted = !pull.isFork && (pull.isMerged || !post.commentId)
    const recorded = isTrusted ? fix.lesson : undefined
    const named = fix.tests.map((id) => ({ id, message: '' }))
    const failure = recorded?.failure ?? signatureOf(named, secrets)
    const { patch = [] } = outcome ?? {}
    const isOfTests = outcome?.isOfTests || (fix.kind === 'tests' && outcome?.fate !== 'ignored')
    const merged = patch.length > 0 ? diffText(patch) : undefined
    const plain = merged && lessonOf(failure, isOfTests ? [] : patch, parse, secrets)
    const shown = plain && isOfTests ? { ...plain, updatedTests: true as const } : plain
    const common = { pull: pull.number, date: pull.closedAt.slice(0, 10) }
    const entry: Entry = {
      ...common,
      id: fix.id,
      print: printOf(fix.hunks),
      engine: fix.engine,
      fate,
      votes: votes.get(fix.id) ?? 0,
      lesson: recorded ?? ((fate === 'landed' && shown) || NO_LESSON),
    }
    if (fate === 'landed') return [{ entry, diff: merged }]
    if (!merged || !shown || fix.tests.some((id) => repaired.includes(id))) return [{ entry }]
    const own: Entry = {
      ...common,
      id: idOfDiff(merged),
      engine: PERSON,
      fate: 'landed',
      votes: 0,
      lesson: shown,
    }
    return [{ entry }, { entry: own, diff: merged }]
  })
}

function fateOf(fix: OfferedFix, post: Post, pull: PastPull, outcome?: MergeOutcome, votes = 0): Fate {
  const isLast = shownLast(post).includes(fix)
  if (outcome ? outcome.fate === 'landed' : pull.isMerged && isLast && !post.commentId) return 'landed'
  if (votes < 0 || (post.isTurnedDown && isLast)) return 'rejected'
  return outcome?.fate ?? 'ignored'
}
