import { refusedBy } from '../core/checks.js'
import { isAmong } from '../core/collections.js'
import { confidenceOf } from '../core/doubts.js'
import { diffText } from '../core/patches/diff.js'
import type { Secrets } from '../core/secrets/secrets.js'
import type { Cause, Gate, Patch, Rejection } from '../core/types.js'
import { rejectionOf, withEntries } from '../memory/entries.js'
import type { Entry, Memory } from '../memory/format.js'
import { lessonOf, signatureOf } from '../memory/lesson.js'
import type { Situation } from '../memory/recall.js'
import { recipeOf } from '../memory/recipe.js'
import { readMemory, writeMemory } from '../memory/store.js'
import { abstractLesson } from '../memory/tree.js'
import { loadParser } from '../python/syntax/parser.js'
import { idOfDiff, marksOf, printOf } from '../report/fix-ids.js'
import { type MemoryResult, resolutionsIn, resultsOf, type StageResult } from '../report/results.js'
import type { Checkout } from './checkout.js'
import type { Services } from './services.js'

const MOST_LEADS = 5
const MOST_LINES = 6

/** The model generalizes the lessons of at most this many fixes in a run. */
const MOST_ABSTRACTED = 3

const namesOf = (diff: string) => ({ id: idOfDiff(diff), print: printOf(marksOf(diff)) })

export function situationOf({ failures, suspects }: Cause, { index }: Checkout, secrets: Secrets): Situation {
  const leads = suspects.slice(0, MOST_LEADS).map(({ file, function: name, lines }) => ({
    file,
    function: name,
    lines: lines
      .slice(0, MOST_LINES)
      .map(({ line }) => ({ line, text: index.lines(file)[line - 1]?.trim() ?? '' })),
  }))
  return { failure: signatureOf(failures, secrets), leads }
}

/** Wraps a gate so that it also refuses fixes that reviewers rejected. Memory never accepts a patch. */
export function withoutRejected(gate: Gate, memory: Memory): Gate {
  const refusalOf = (patch: Patch): Rejection | undefined => {
    const rejection = rejectionOf(memory, namesOf(diffText(patch)))
    const reason = `reviewers turned this very fix down in pull request ${rejection?.pull}`
    return rejection && refusedBy('memory', reason)
  }
  return {
    async prove(patch) {
      const verdict = refusalOf(patch) ?? (await gate.prove(patch))
      return (verdict.accepted && verdict.formatted && refusalOf(verdict.formatted)) || verdict
    },
  }
}

/** Makes a lesson from each fix, and saves them if the memory is writable. Runs last, so no repair waits. */
export async function remember(
  results: readonly StageResult[],
  { index }: Checkout,
  services: Services,
): Promise<MemoryResult> {
  const { model, settings, secrets, progress, budget } = services
  const failing = resultsOf('triage', results).at(-1)?.failures ?? []
  const date = new Date().toISOString().slice(0, 10)
  const entries: Entry[] = []
  for (const { patch, tests, engine, explanation, doubts, isMigration } of settings.memory === 'off'
    ? []
    : resolutionsIn(results)) {
    const [diff, isFixed] = [diffText(patch), isAmong(tests)]
    const failures = failing.flatMap(({ id, message = '' }) => (isFixed(id) ? { id, message } : []))
    const plain = lessonOf(signatureOf(failures, secrets), patch, await loadParser(), secrets)
    const lesson =
      model && entries.length < MOST_ABSTRACTED
        ? await abstractLesson(plain, { diff, story: explanation }, model, budget)
        : plain
    // A fix is made again only where no later run could judge it better, and where masking leaves it whole.
    const isRepeatable = /^(search|agent)$/.test(engine) && !isMigration && confidenceOf(doubts) !== 'low'
    const own = doubts
      .filter(({ code }) => code === 'weak-support' || code === 'no-judge')
      .map(({ detail }) => detail)
    const recipe =
      isRepeatable && secrets.mask(diff) === diff
        ? recipeOf({ patch, tests, explanation, doubts: own }, index)
        : undefined
    entries.push({ ...namesOf(diff), engine, fate: 'verified', votes: 0, date, lesson, recipe })
  }
  if (settings.memory === 'write' && entries.length > 0) {
    // Read the file again: a run in another checkout may have written to it meanwhile.
    const memory = withEntries(readMemory(settings.cacheDir, progress), entries)
    writeMemory(settings.cacheDir, memory, secrets, progress)
  }
  return { stage: 'memory', lessons: entries.map(({ lesson }) => lesson) }
}
