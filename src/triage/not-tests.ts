import { posix } from 'node:path'
import type { Diagnosis } from '../core/diagnosis.js'
import { textOf } from '../core/text/text.js'
import { count } from '../core/text/words.js'
import type { TestRun } from '../core/types.js'
import { PYTEST_SETTINGS } from '../python/project-files.js'
import type { Repository } from '../workspace/repository.js'

const THRESHOLD = /^[^#\n]*fail[-_]under\W{1,4}(\d+(?:\.\d+)?)/m

/** For a run in which every test passes. */
export function notTests({ results }: TestRun, repository: Repository, testCommand = ''): Diagnosis {
  const places = [
    { name: 'the test command', text: testCommand },
    ...PYTEST_SETTINGS.map((file) => ({
      name: `\`${file}\``,
      text: textOf(repository.read(posix.join(repository.project, file))),
    })),
  ]
  const [threshold] = places.flatMap(({ name, text }) => {
    const least = THRESHOLD.exec(text)?.[1]
    return least
      ? `Regreen does not enforce the coverage of ${least}% that ${name} asks for, so check that first. `
      : []
  })
  return {
    kind: 'not-tests',
    confirmed: true,
    tests: [],
    summary: `None of ${count(results.size, 'test')} fails here, so if the job is red, it is for another reason.`,
    remedy: `${threshold ?? ''}Read the log of the step that failed: it may be a linter, a type check, a build or a coverage threshold. If it does show a failing test, give Regreen that step's env: and test-command.`,
  }
}
