import { z } from 'zod'
import { compareText, groupBy } from '../../core/collections.js'
import { clip, listSome } from '../../core/text/words.js'
import { idOfDiff } from '../../report/fix-ids.js'
import { isAdvised, migrationKinds } from '../../report/patches.js'
import { type Gathered, legOf } from '../../report/received/gather.js'
import type { Report, ReportedDiagnosis } from '../../report/schema.js'
import { codeSpan } from '../../report/views/escape.js'
import { isIdleShard, shortCommit } from '../../report/views/wording.js'
import { type CommentSubject, markerOf, subjectSchema } from './comment.js'
import { bodyWith, type OfferedFix, offeredFixSchema, recordIn, textIn, withOffered } from './record.js'
import { hashOfText, type Shown, shownSchema } from './shown-patches.js'

// The legs of a matrix share one comment, which shows the best result and lists the other red legs.

const MOST_LEGS = 30
const LONGEST_LEG = 80
const LEGS_MARKER = '\n\n<!-- regreen:legs -->\n'
const LEGS_BYTES = 3000

/** The comment's text, without the line on the other legs. */
export const shownTextOf = (body: string) => textIn(body).replaceAll('\r\n', '\n').split(LEGS_MARKER)[0] ?? ''

/** Diagnoses that the pull request's author can act on. The others do not justify a notification. */
const ACTIONABLE = new Set(['outdated-test', 'dependency', 'environment', 'native-code'])

const legSchema = z.object({
  name: z.string(),
  worth: z.number(),
  /** Its fixes' ids, with spaces between them. */
  fixes: z.string(),
  isShown: z.boolean(),
})

const commentRecordSchema = z.object({
  subject: subjectSchema,
  /** A hash of the workflow and job that posted it. */
  publisher: z.string(),
  head: z.string(),
  /** The legs that are red on the head. */
  legs: z.array(legSchema),
  fixes: z.array(offeredFixSchema),
  shown: shownSchema.optional().catch(undefined),
})

type Leg = z.infer<typeof legSchema>

export const commentRecordIn = (body = '') => recordIn(body, commentRecordSchema)

/** A result that is to be put into the comment. */
export interface News {
  subject: CommentSubject
  publisher: string
  head: string
  gathered: Gathered
}

const isActionable = ({ kind, testPatch }: ReportedDiagnosis) => ACTIONABLE.has(kind) || !!testPatch

/** Ranks results that compete for the comment. A result with 0 never creates one. */
function worthOf({ conclusion, diagnoses, proposals }: Report): number {
  if (conclusion === 'fixed') return 3
  if (conclusion === 'partial') return 2
  if (conclusion === 'proposed') return 1.5
  return Number(proposals.length > 0 || diagnoses.some(isActionable))
}

function otherRedLegs(body: string | undefined, { head, gathered }: News): Leg[] {
  const record = commentRecordIn(body)
  const names = gathered.results.map((result) => clip(legOf(result), LONGEST_LEG))
  if (record?.head !== head || names.includes('')) return []
  return record.legs.filter(({ name }) => !names.includes(name))
}

/** Whether this result replaces the one that the comment shows, which may be another leg's. */
export function takesComment(body: string | undefined, news: News): boolean {
  const { report } = news.gathered
  if (body === undefined) return worthOf(report) > 0
  const others = otherRedLegs(body, news)
  if (report.conclusion === 'green') return others.length === 0
  return !others.some(({ isShown, worth }) => isShown && worth >= worthOf(report))
}

/** The comment's next body. Undefined if there is none and should be none. */
export function composeComment(
  body: string | undefined,
  news: News,
  { offered, patches }: { offered: readonly OfferedFix[]; patches: Shown['patches'] },
  render: (mostBytes: number) => string,
): string | undefined {
  const isShown = takesComment(body, news)
  if (body === undefined && !isShown) return undefined
  const { subject, publisher, head, gathered } = news
  const own = gathered.results
    .filter(({ report }) => report.conclusion !== 'green' && !isIdleShard(report))
    .map((result) => ({
      name: clip(legOf(result), LONGEST_LEG),
      worth: worthOf(gathered.report),
      fixes: [...result.report.fixes, ...result.report.proposals.filter(isAdvised)]
        .map(({ diff }) => idOfDiff(diff))
        .slice(0, 10)
        .join(' '),
      isShown,
    }))
  const others = otherRedLegs(body, news).map((leg) => ({ ...leg, isShown: leg.isShown && !isShown }))
  const legs = [...own, ...others]
    .sort((a, b) => Number(b.isShown) - Number(a.isShown) || compareText(a.name, b.name))
    .slice(0, MOST_LEGS)
  const fixes = withOffered(commentRecordIn(body)?.fixes ?? [], isShown ? offered : [])
  const bodyOf = (shown: Shown | undefined, textFor: (mostBytes: number) => string) =>
    bodyWith(markerOf(subject), { subject, publisher, head, legs, fixes, shown }, textFor)
  if (!isShown)
    return bodyOf(commentRecordIn(body)?.shown, () => shownTextOf(body ?? '').trimEnd() + legsLine(legs))
  if (gathered.report.conclusion === 'green')
    return bodyOf(
      undefined,
      () => `### Regreen: resolved\n\nNo test fails on commit ${shortCommit(head)}.${legsLine(legs)}`,
    )

  // The record holds the text's hash, so the text is first fitted beside a record of the same length.
  const shownWith = (text: string) => ({
    text: hashOfText(text),
    recommended: gathered.report.recommended,
    together: migrationKinds(gathered.report),
    patches,
  })
  // Leave room for what other legs will add to the record and the last line.
  const spare = LEGS_BYTES + (gathered.results.some(legOf) ? 12_000 : 0)
  const text = textIn(bodyOf(shownWith(''), (mostBytes) => render(mostBytes - spare)))
  return bodyOf(shownWith(text), () => text + legsLine(legs))
}

/** The ids of the fixes that a comment currently offers. */
export function standingFixes(body: string | undefined): string[] {
  const legs = commentRecordIn(body)?.legs ?? []
  const shown = legs.filter(({ isShown }) => isShown)
  return (shown.length > 0 ? shown : legs).flatMap(({ fixes }) => fixes.split(' ').filter(Boolean))
}

/** The comment's current fixes, without those that it offers as a diff, a commit or a pull request. */
export function suggestedFixes(body: string): string[] {
  const others = commentRecordIn(body)?.fixes.filter(({ way }) => way !== 'suggestion') ?? []
  return standingFixes(body).filter((standing) => !others.some(({ id }) => id === standing))
}

function legsLine(legs: readonly Leg[]): string {
  const agrees = (leg: Leg) =>
    leg.fixes !== '' && legs.some(({ isShown, fixes }) => isShown && fixes === leg.fixes)
  const sentences = [
    ...groupBy(
      legs.filter(({ isShown }) => !isShown),
      agrees,
    ),
  ].map(([isAgreed, some]) => {
    const names = listSome(
      some.map(({ name }) => codeSpan(name)),
      4,
    )
    return isAgreed
      ? `Also verified on ${names}.`
      : `Also red, with a result of its own in the job summary: ${names}.`
  })
  return sentences.length > 0 ? `${LEGS_MARKER}<sub>${sentences.join(' ')}</sub>` : ''
}
