import type { Budget } from '../../core/budget.js'
import { groupBy, without } from '../../core/collections.js'
import type { Coverage } from '../../core/coverage.js'
import type { Failure } from '../../core/types.js'
import type { TestRunner } from '../../runner/test-runner.js'
import { passedOf } from '../flakiness/reruns.js'
import { type ChangedHunk, revertOf } from './hunks.js'

/** Each guess costs a test process. The search narrows a culprit further, in forks. */
const MOST_GUESSES = 4
const MOST_NARROWED = 3

/** A part of the change. An experiment has shown that these tests pass without it. */
export interface Culprit {
  hunks: ChangedHunk[]
  tests: string[]
}

interface CulpritContext {
  hunks: ChangedHunk[]
  /** Whether the change edits nothing but the source, so that the run on the base has reverted just that. */
  isAllSource: boolean
  coverage?: Coverage
  runner: TestRunner
  budget: Budget
}

/** Takes tests that pass on the base. A test gets no culprit if the change's edit of the tests fails it. */
export async function findCulprits(
  failures: readonly Failure[],
  context: CulpritContext,
): Promise<Culprit[]> {
  const { hunks: all, isAllSource, runner, budget } = context
  const passingWithout = async (hunks: ChangedHunk[], select: string[]) => {
    if (hunks.length === all.length && isAllSource) return select
    if (budget.exhausted) return []
    return passedOf(
      await runner.run({ label: 'hunk-reverted', patch: revertOf(hunks), select }, budget),
      select,
    )
  }
  const culprits: Culprit[] = []
  let open = failures
  const tried = new Set<string>()
  while (open.length > 0 && all.length > 0 && !tried.has(keyOf(all))) {
    const guess =
      tried.size < MOST_GUESSES && guessesFor(open, context).find((each) => !tried.has(keyOf(each)))
    let hunks = guess || all
    tried.add(keyOf(hunks))
    const tests = await passingWithout(
      hunks,
      open.map(({ id }) => id),
    )
    if (tests.length === 0) continue
    for (const hunk of hunks.length > 1 && hunks.length <= MOST_NARROWED ? hunks : []) {
      if (tried.has(keyOf([hunk])) || (await passingWithout([hunk], tests)).length < tests.length) continue
      hunks = [hunk]
      break
    }
    culprits.push({ hunks, tests })
    open = open.filter(({ id }) => !tests.includes(id))
  }
  return culprits
}

export const keyOf = (hunks: ChangedHunk[]) =>
  hunks.map(({ file, hunk }) => `${file}:${hunk.oldStart}`).join()

/** The hunks of each function, and each other hunk, that the tests can have run. The likeliest come first. */
function guessesFor(failures: readonly Failure[], { hunks, coverage }: CulpritContext): ChangedHunk[][] {
  const said = failures.map(({ message }) => message).join('\n')
  const ids = new Set(failures.map(({ id }) => id))
  const weigh = ([{ file, owner, rewrite }]: [ChangedHunk, ...ChangedHunk[]]) => {
    const running = [...(coverage?.testsRunning(file, owner?.lines) ?? [])]
    const failing = running.filter((id) => ids.has(id)).length
    const isNamed = rewrite.oldText.match(/\w{4,}/g)?.some((word) => said.includes(`'${word}'`))
    if (!owner) return isNamed ? 1 : /^(import|from) /.test(rewrite.newText) ? 0.001 : 0.01
    return Number(!!isNamed) / 2 + failing / Math.sqrt(ids.size * Math.max(1, running.length))
  }
  const groups = [...groupBy(hunks, ({ file, owner, line }) => `${file} ${owner?.name ?? line}`).values()]
  const weighed = groups.map((group) => ({ group, weight: weigh(group as [ChangedHunk]) }))
  const likely = weighed.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight)
  const [first, second, ...rest] = likely.map(({ group }) => group)
  // Two functions may have changed in step, so that neither can be reverted alone.
  const together = without(
    hunks,
    without(
      hunks,
      likely.flatMap(({ group }) => group),
    ),
  )
  return [first, second, rest[0], together].flatMap((group) => (group?.length ? [group] : []))
}
