import { posix } from 'node:path'
import type { Budget } from '../../core/budget.js'
import { count } from '../../core/text/words.js'
import type { Failure } from '../../core/types.js'
import { Change } from '../../engines/complete/change.js'
import { completionsOf, explain, patchFor } from '../../engines/complete/complete.js'
import { type Update, updateTests } from '../../engines/update-tests/update-tests.js'
import { loadParser } from '../../python/syntax/parser.js'
import { EditableFiles } from '../../source/editable-files.js'
import { protectionOf } from '../../verify/checks/paths.js'
import type { RepairContext } from '../gate.js'

/** Each is tried with rounds of new values after it, which takes several test processes. */
const MOST_ADAPTATIONS = 4

/** Adapts the tests to a new interface if they need it, and then updates the values that they expect. */
export async function draftUpdate(
  failures: Failure[],
  context: RepairContext,
  budget: Budget,
): Promise<Update & { explanation: string }> {
  const { checkout, examination, services } = context
  const { index, trackedFiles, workspace } = checkout
  const { runner, isTestCode, roleOf, baseline, analysis } = examination
  const protection = protectionOf('tests', {
    settings: services.settings,
    project: workspace.repository.project,
    roleOf,
    index,
  })
  const tracked = new Set([...trackedFiles, ...index.files])
  const testFiles = index.files.filter(isTestCode)
  const folders = failures
    .flatMap((failure) => analysis?.context.testFile(failure) ?? [])
    .map((file) => posix.dirname(file))
  const update = (start: Update['patch']) =>
    updateTests(
      failures.map(({ id }) => id),
      start,
      {
        runner,
        testFiles,
        rewrites:
          analysis?.change?.underTest.hunks.map(({ rewrite }) => [rewrite.oldText, rewrite.newText]) ?? [],
        budget,
        progress: services.progress,
        snapshotFiles: trackedFiles.filter(
          (path) =>
            folders.some((folder) => folder === '.' || path.startsWith(`${folder}/`)) &&
            roleOf(path) !== 'workflow',
        ),
        snapshotOptionOf: (id) => analysis?.change?.snapshotOptionOf(id),
        read: (path) => (tracked.has(path) && !protection(path) ? workspace.repository.read(path) : null),
      },
    )

  const files = new EditableFiles(index, await loadParser())
  const targets = testFiles.filter((path) => !protection(path))
  const inputs = { files, targets, isTestCode, failures, coverage: baseline.coverage }
  const completions = completionsOf(new Change(analysis?.change?.underTest.back ?? [], inputs))
  // An edit by example may change what a test passes in, so it is only for a test that cannot run as it is.
  const cannotRun = failures.some((failure) => analysis?.change?.kindOf(failure) !== 'result')
  const adaptations = completions.filter(({ isCertain }) => isCertain || cannotRun).slice(0, MOST_ADAPTATIONS)
  const [certain, guessed] = [true, false].map((wanted) =>
    adaptations.filter(({ isCertain = false }) => isCertain === wanted),
  )

  let best: (Update & { explanation: string }) | undefined
  for (const adaptation of [...(certain ?? []).slice(0, 1), undefined, ...(guessed ?? [])]) {
    const start = adaptation ? patchFor(adaptation, files) : []
    const drafted = await update(start)
    const values = drafted.changes.length > 0 || !adaptation
    const explanation = [
      adaptation && explain(adaptation, start),
      values && `This makes ${count(failures.length, 'test')} expect what the code now gives.`,
    ]
    if (!best || drafted.left.length < best.left.length)
      best = { ...drafted, explanation: explanation.filter(Boolean).join(' ') }
    if (best.left.length === 0 || budget.exhausted) break
  }
  return best as Update & { explanation: string }
}
