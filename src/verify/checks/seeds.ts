import type { Budget } from '../../core/budget.js'
import { count } from '../../core/text/words.js'
import type { Patch } from '../../core/types.js'
import { readBothSides } from '../../python/syntax/edited-code.js'
import type { Parse } from '../../python/syntax/parser.js'
import { repeat } from '../../runner/repeat.js'
import { NameResolver } from '../guards/name-resolver.js'
import { RANDOMNESS, VARYING } from '../guards/randomness.js'
import { type Finding, failedTest, type GateContext, notRun, pass } from '../stage.js'

/** A patch that is right half of the time passes all eight seeds once in 256 tries. */
const SEEDS = [2, 3, 4, 5, 6, 7, 8, 9]

const UNORDERED = /^builtins\.(frozen)?set$/

/** Whether the patch adds or edits a use of something that varies between processes. */
function addsRandomness(patch: Patch, parse: Parse): boolean {
  return patch
    .filter(({ path }) => path.endsWith('.py'))
    .some((edit) => {
      const { before, after } = readBothSides(edit, parse, (code) => {
        const named = new NameResolver(code).references
          .filter(({ name }) => [RANDOMNESS, VARYING, UNORDERED].some((source) => source.test(name)))
          .map(({ node }) => node.parent ?? node)
        // A set's order does not matter in a membership test or comparison.
        const sets = code.part
          .descendantsOfType(['set', 'set_comprehension'])
          .filter(({ parent }) => parent?.type !== 'comparison_operator')
        return [...named, ...sets].map(({ text }) => text)
      })
      return after.length > before.length || after.some((text) => !before.includes(text))
    })
}

/**
 * Reruns the repaired tests with other seeds. All other runs use the same seeds, so a patch that passes by
 * accident would pass them all. Gives no finding if the patch uses no randomness.
 */
export async function checkSeeds(
  patch: Patch,
  repaired: string[],
  { runner, parse }: GateContext,
  budget: Budget,
): Promise<Finding | undefined> {
  if (!addsRandomness(patch, parse)) return undefined
  let [rounds, hasFailed] = [0, false]
  const run = async (select: string[], round: number) => {
    if (hasFailed || runner.limits.estimate(select) * 2 > budget.remaining) return undefined
    const result = await runner.run({ label: 'other-seed', patch, select, seed: SEEDS[round] }, budget)
    if (budget.exhausted) return undefined
    rounds++
    hasFailed = select.some((id) => result.results.get(id)?.outcome === 'failed')
    return result
  }
  // A test with random parameters gets another id under another seed, so it neither passes nor fails.
  const tallyOf = await repeat(repaired, { times: SEEDS.length, run }, budget)
  for (const id of repaired) {
    const { failedIn } = tallyOf(id)
    if (failedIn)
      return failedTest(
        'cheat:luck',
        failedIn,
        id,
        'it passes only with some seeds: with other random and hash seeds, ',
      )
  }
  const detail = `the repaired tests pass with ${count(rounds, 'other seed')}`
  if (rounds === SEEDS.length) return pass('seeds', detail)
  const reason = `The patch may depend on randomness, and there was time for only ${rounds} of ${SEEDS.length} other seeds.`
  const doubts = [{ code: 'seeds-not-tried', detail: reason } as const]
  return rounds > 0 ? pass('seeds', detail, doubts) : notRun('seeds', 'no time was left', doubts)
}
