import type { Diagnosis } from '../core/diagnosis.js'
import { diffText } from '../core/patches/diff.js'
import { count } from '../core/text/words.js'
import type { Effort } from './results.js'

const MOST_SHOWN = 3

/** Says what the engines did for failures that got no fix. */
export function unrepaired(
  tests: string[],
  { edits, patches, outOfTime, doubtful = [], refused, conflict }: Effort,
  { hasSuspects, hasModel }: { hasSuspects: boolean; hasModel: boolean },
): Diagnosis {
  const failing = count(tests.length, 'failing test')
  const say = (kind: 'no-suspect' | 'not-repaired' | 'ambiguous', summary: string, remedy: string) =>
    ({ kind, confirmed: false, tests, summary, remedy }) as const
  if (conflict) {
    return say(
      'not-repaired',
      `Regreen has a fix for ${failing}, and does not offer it, because it ${conflict}.`,
      'Apply the other fixes, and run Regreen again.',
    )
  }
  if (!hasSuspects && patches === 0 && !outOfTime) {
    return say(
      'no-suspect',
      `${failing} ran none of the source that Regreen may change.`,
      'Look at the tests themselves, their data and the environment, and at protected-files.',
    )
  }
  if (refused?.failed === 'memory') {
    return say(
      'not-repaired',
      `Regreen has a fix for ${failing}, and does not offer it: ${refused.reason}.`,
      'Start from the suspects. With memory: off, the fix is offered again.',
    )
  }
  if (doubtful.length > 0) {
    const which =
      doubtful.length === 1
        ? 'an edit that probably overfits them'
        : 'edits that Regreen cannot choose between'
    return {
      ...say(
        'ambiguous',
        `The tests pass with ${which}, so no patch is offered.`,
        `Take ${doubtful.length === 1 ? 'it as a lead' : 'them as leads'}. A test with other inputs would rule out a wrong one.`,
      ),
      leads: doubtful
        .slice(0, MOST_SHOWN)
        .map(({ explanation, patch }) => ({ explanation, diff: diffText(patch) })),
    }
  }
  const tried = [edits > 0 && count(edits, 'small edit'), patches > 0 && `${patches} of the model's patches`]
    .filter(Boolean)
    .join(' and ')
  const when = outOfTime ? ' before the time ran out' : ''
  const withModel = hasModel ? '' : '. With an api-key or a base-url, a model also tries larger patches'
  const diagnosis = say(
    'not-repaired',
    tried
      ? `Regreen tried ${tried} for ${failing}${when}, and none passed the checks.`
      : `Regreen had no patch to try for ${failing}${when}.`,
    `Start from the suspects${outOfTime ? ', or raise max-minutes' : withModel}.`,
  )
  const cameClose =
    refused?.checks.some(({ name, passed }) => name === 'targets' && passed) &&
    !refused.failed.startsWith('cheat')
  if (!cameClose || !refused?.patch) return diagnosis
  return {
    ...diagnosis,
    leads: [{ explanation: `The closest was refused: ${refused.reason}.`, diff: diffText(refused.patch) }],
  }
}
