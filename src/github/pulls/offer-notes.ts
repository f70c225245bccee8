import { groupBy } from '../../core/collections.js'
import { diffBytes } from '../../core/patches/diff.js'
import { readFileDiffs, writeFileDiffs } from '../../core/patches/file-diffs.js'
import type { Secrets } from '../../core/secrets/secrets.js'
import { clip } from '../../core/text/words.js'
import { hashOf } from '../../report/earlier-result.js'
import { applyCommand } from '../../report/views/apply-command.js'
import type { View } from '../../report/views/markdown.js'
import type { OfferedFix } from '../comments/record.js'
import type { Shown } from '../comments/shown-patches.js'
import { type Offer, unionOf } from './offers.js'

const MOST_DESCRIBED = 5

/** Where the fixes went before the comment is written. */
export interface Sent {
  /** By the fix's id. A fix that is not listed appears only as a diff in the comment. */
  ways: Map<string, { way: OfferedFix['way']; note: string }>
  notes: string[]
  pullRequestUrl?: string
}

/** What a comment says about its patches: where each went, and the command that applies each kind. */
export function describeOffers(
  offers: readonly Offer[],
  { ways, notes }: Sent,
  secrets: Secrets,
): View & Pick<Shown, 'patches'> {
  const open = offers.filter(({ id }) => ways.get(id)?.way !== 'commit')
  const applyCommands: View['applyCommands'] = {}
  const patches: Shown['patches'] = []
  const leftOut: Offer[] = []
  for (const [kind, alike] of groupBy(open, (offer) => offer.kind)) {
    const fitting: Offer[] = []
    for (const offer of alike) if (unionOf([...fitting, offer])) fitting.push(offer)
    const patch = unionOf(fitting)
    // Without the head's files, the diffs are still right for the tree that was tested.
    const diff = patch
      ? diffBytes(patch)
      : Buffer.from(writeFileDiffs(alike.flatMap(({ diff }) => readFileDiffs(diff) ?? [])))
    if (diff.length > 0) applyCommands[kind] = applyCommand(diff, secrets)
    if (!patch) continue
    leftOut.push(...alike.filter((offer) => !fitting.includes(offer)))
    const fixes = fitting.slice(0, MOST_DESCRIBED).map(({ id, explanation, tests }) => ({
      id,
      explanation: clip(explanation, 200),
      tests: tests.slice(0, MOST_DESCRIBED).map((test) => clip(test, 150)),
      total: tests.length,
    }))
    if (applyCommands[kind]) patches.push({ kind, hash: hashOf(secrets.narrowPatch(diff)), fixes })
  }
  const noteOn = (offer: Offer) => {
    const isLeftOut = leftOut.includes(offer)
    const reason = offer.needsMerge
      ? 'It applies once the base branch is merged in.'
      : isLeftOut && offer.patch && 'It edits the same lines as another fix.'
    return [ways.get(offer.id)?.note, reason, isLeftOut && 'The command below leaves it out.']
      .filter(Boolean)
      .join(' ')
  }
  return {
    notes,
    patchNotes: new Map(offers.map((offer) => [offer.diff, noteOn(offer)])),
    applyCommands,
    patches,
  }
}
