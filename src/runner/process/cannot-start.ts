import { UserError } from '../../core/errors.js'
import { lastLines } from '../../core/text/words.js'
import type { Ending } from './child.js'

/** The test command gave no result at all. */
export class CannotStart extends UserError {
  readonly output: string

  /** `searched` is the folder in which pytest found no tests, if it got that far. */
  constructor(commandLine: string, { code, output }: Ending, searched?: string) {
    const tail = output.trim() ? `\n${lastLines(output, 12).replace(/^/gm, '    ')}` : ''
    const end = code === null ? 'a signal' : `exit code ${code}`
    super(
      searched
        ? `\`${commandLine}\` found no tests in ${searched}.${tail}`
        : `The tests cannot start: \`${commandLine}\` ended with ${end} and gave no test result.${tail}`,
      searched
        ? 'Set working-directory to the project, or test-command to the command that runs its tests.'
        : "Check that the command runs pytest or unittest in that folder, with the project's dependencies installed. Any other runner must write a junit report. Regreen runs it in a private copy of the checkout: if it works only in the checkout itself, as with a container that mounts it, set workspace: in-place.",
    )
    this.output = output
  }
}
