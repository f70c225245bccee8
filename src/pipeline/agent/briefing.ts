import { posix } from 'node:path'
import type { Cause, Observe } from '../../core/types.js'
import { cluesIn } from '../../engines/agent/issue-clues.js'
import type { Briefing } from '../../engines/agent/prompt/briefing.js'
import { distinctFailures } from '../../engines/agent/prompt/failures.js'
import type { Issue } from '../../engines/agent/prompt/issue.js'
import { ProjectFiles } from '../../python/project-files.js'
import type { CodeSearch } from '../../source/code-search.js'
import { dataNamedIn, modulesOf } from '../../source/test-source.js'
import type { Checkout } from '../checkout.js'
import type { RunExamination } from '../examine.js'
import type { Services } from '../services.js'
import { briefChange } from './change-briefing.js'

/** Variable values are gathered for this many suspects. */
const MOST_WATCHED = 3

export interface BriefingContext {
  checkout: Checkout
  examination: RunExamination
  services: Pick<Services, 'settings'>
}

export function issueOf({ issueText, paths }: Checkout, search: CodeSearch): Issue | undefined {
  return issueText === undefined ? undefined : { text: issueText, clues: cluesIn(issueText, search, paths) }
}

/** What a model is told about a cause. Without `observe`, no test runs and no values are included. */
export async function brief(
  cause: Cause,
  context: BriefingContext,
  search: CodeSearch,
  observe?: Observe,
): Promise<Briefing> {
  const { checkout, examination } = context
  const { isTestCode, evidence } = examination
  const { sourceOfTest } = evidence
  const shown = distinctFailures(cause.failures)
  const tests = shown.flatMap(({ id }) => sourceOfTest(id) ?? [])
  const watched = [
    ...cause.suspects.slice(0, MOST_WATCHED),
    ...shown.flatMap(({ frames }) => frames.find(({ file }) => isTestCode(file)) ?? []),
  ]
  const ids = shown.map(({ id }) => id)
  return {
    ...cause,
    facts: factsOf(cause, context),
    sourceOfTest,
    isTestCode,
    observed: await observe?.(watched, ids),
    change: briefChange(cause, context),
    issue: issueOf(checkout, search),
    data: dataNamedIn(
      tests.flatMap(({ file }) => modulesOf(file, checkout.index)),
      checkout.trackedFiles,
      checkout.index,
    ),
  }
}

function factsOf({ suspects }: Cause, { checkout, examination, services }: BriefingContext): string[] {
  const { repository } = checkout.workspace
  const files = new ProjectFiles((path) => repository.read(path))
  const oldest = files.oldestPython(suspects[0]?.file ?? posix.join(repository.project, 'any'))
  const { python } = examination.runner.environment
  const { maxAttempts, maxPatchLines } = services.settings
  return [
    python && `The tests run on Python ${python.version}.`,
    oldest && `The code must also work on 3.${oldest.minor}.`,
    `A fix may add and remove ${maxPatchLines} lines in all. Attempts: ${maxAttempts}.`,
  ].flatMap((fact) => fact ?? [])
}
