import { Budget } from '../core/budget.js'
import { UserError } from '../core/errors.js'
import { cancelSignal } from '../core/system/cancel.js'
import { apiError, statusOf } from '../github/api/errors.js'
import { writePage } from '../github/comments/summary.js'
import { type PastPull, pastPulls } from '../github/learning/past-pulls.js'
import { type Learned, verdictsOn } from '../github/learning/verdicts.js'
import { Votes } from '../github/learning/votes.js'
import { PERSON, withEntries } from '../memory/entries.js'
import type { Entry, Memory } from '../memory/format.js'
import { readMemory, writeMemory } from '../memory/store.js'
import { abstractLesson } from '../memory/tree.js'
import { Model } from '../model/model.js'
import { loadParser } from '../python/syntax/parser.js'
import { renderLearned } from '../report/views/learned.js'
import { cachedMemory, mayTeach } from './caches.js'
import { type Step, setOutput } from './step.js'

/** Each takes about ten requests, and a workflow's token has a thousand an hour. */
const MOST_PULLS = 50

/** Reactions may come after the close. */
const REREAD_DAYS = 7

/** Updates the memory from closed pull requests. It needs no checkout, and runs nothing. */
export async function learn(step: Step): Promise<void> {
  const { settings, secrets, progress, github } = step
  if (!(await mayTeach(step))) {
    throw new UserError(
      `learn can write the memory only in a schedule, a push or a manual run on the default branch, and this is ${step.run.event} on ${step.run.tested.branch ?? 'no branch'}.`,
      'Run it in a workflow with on: schedule.',
    )
  }
  const budget = Budget.of(settings.maxMinutes * 60, cancelSignal())
  const cached = cachedMemory(step)
  await cached.restore()
  let memory = readMemory(settings.cacheDir, progress)
  const due = dueAmong(await listPulls(step), memory)
  const model = settings.model && new Model(settings.model, secrets, progress)
  const query = { ...step, votes: new Votes(github), parse: await loadParser() }

  let read = 0
  for (const pull of due.slice(0, MOST_PULLS)) {
    if (budget.exhausted) break
    const verdicts = await github.attempt(
      `read ${pull.url}`,
      'contents: read, pull-requests: read and issues: read',
      () => verdictsOn(pull, query),
    )
    // An error such as a rate limit would fail the next pull request too.
    if (!verdicts) break
    const entries = await withTrees(verdicts, memory, model, budget)
    memory = withEntries(memory, entries)
    memory.pulls = [...new Set([...memory.pulls, pull.number])]
    for (const { engine, fate } of entries)
      progress.step(
        `${pull.url}: ${engine === PERSON ? "a person's own fix" : `a fix by ${engine}`}, ${fate}`,
      )
    read++
  }
  if (writeMemory(settings.cacheDir, memory, secrets, progress)) await cached.save()
  setOutput('conclusion', 'learned')
  await writePage(secrets.mask(renderLearned(memory.entries, { read, left: due.length - read })), progress)
}

function listPulls({ github, options }: Step): Promise<PastPull[]> {
  return pastPulls(github, options.directory).catch((error) => {
    throw statusOf(error) ? apiError('list the closed pull requests', 'pull-requests: read', error) : error
  })
}

/** Those that were never read come first. */
function dueAmong(pulls: PastPull[], memory: Memory): PastPull[] {
  const isRead = ({ number }: PastPull) => memory.pulls.includes(number)
  const isRecent = ({ closedAt }: PastPull) => Date.now() - Date.parse(closedAt) < REREAD_DAYS * 86_400_000
  return [...pulls.filter((pull) => !isRead(pull)), ...pulls.filter((pull) => isRead(pull) && isRecent(pull))]
}

/** Has the model generalize the lessons of the merged fixes that have no abstraction tree yet. */
async function withTrees(verdicts: Learned[], memory: Memory, model: Model | undefined, budget: Budget) {
  const entries: Entry[] = []
  for (const { entry, diff } of verdicts) {
    const hasTree =
      entry.lesson.tree || memory.entries.some(({ id, lesson }) => id === entry.id && lesson.tree)
    const story =
      entry.engine === PERSON ? 'A person did this in place of the fix that was offered.' : 'It was merged.'
    const lesson =
      model && diff && !hasTree
        ? await abstractLesson(entry.lesson, { diff, story }, model, budget)
        : entry.lesson
    entries.push({ ...entry, lesson })
  }
  return entries
}
