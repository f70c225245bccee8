import type { Diagnosis, Failure } from '../core/types.js'
import { count } from '../core/words.js'
import type { Attempt } from './engines.js'
import type { Project } from './project.js'

const MOST_SHOWN = 3

/** Says what the engines did for failures that got no fix. */
export function unrepaired(
  failures: Failure[],
  { suspects, edits, patches, outOfTime, doubtful = [], refused }: Attempt,
  { model }: Project,
): Diagnosis {
  const tests = failures.map(({ id }) => id)
  const failing = count(tests.length, 'failing test')
  if (suspects.length === 0 && patches === 0 && !outOfTime) {
    return {
      kind: 'no-suspect',
      confirmed: false,
      tests,
      summary: `Regreen saw ${failing} run none of the source that it may change.`,
      remedy: 'Look at the tests themselves, their data and the environment, and at protected-files.',
    }
  }
  if (refused?.failed === 'memory') {
    return {
      kind: 'not-repaired',
      confirmed: false,
      tests,
      summary: `Regreen has a fix for ${failing}, and does not offer it: ${refused.reason}.`,
      remedy: 'Start from the suspects. With memory: off, the fix is offered again.',
    }
  }
  if (doubtful.length > 0) {
    const which =
      doubtful.length === 1
        ? 'an edit that is more likely chance than the fix'
        : 'edits that Regreen cannot choose between'
    const shown = doubtful.slice(0, MOST_SHOWN).map(({ explanation }) => explanation)
    return {
      kind: 'ambiguous',
      confirmed: false,
      tests,
      summary: `The tests pass with ${which}, so no patch is offered. ${shown.map((each, at) => (shown.length > 1 ? `(${at + 1}) ${each}` : each)).join(' ')}`,
      remedy: 'Take these as leads. A test with other inputs would rule out the wrong ones.',
    }
  }
  const tried = [edits > 0 && count(edits, 'small edit'), patches > 0 && `${patches} of the model's patches`]
    .filter(Boolean)
    .join(' and ')
  const when = outOfTime ? ' before the time ran out' : ''
  const further = outOfTime
    ? ', or raise max-minutes'
    : model
      ? ''
      : '. With an api-key or a base-url, a model also tries larger patches'
  return {
    kind: 'not-repaired',
    confirmed: false,
    tests,
    summary: tried
      ? `Regreen tried ${tried} for ${failing}${when}, and none held.`
      : `Regreen had no patch to try for ${failing}${when}.`,
    remedy: `Start from the suspects${further}.`,
  }
}
