import { textOf } from '../core/text/text.js'
import { firstLine } from '../core/text/words.js'
import type { Failure, TestResult } from '../core/types.js'
import type { Workspace } from '../workspace/workspace.js'

/** How many lines a `try` block may have after the line that raised. */
const LONGEST_TRY = 15

/** What a call raises when its callee has another interface. Source code seldom means to catch that. */
const WRONG_INTERFACE = /^TypeError: .*\(\) (got an unexpected|missing \d|takes )|^AttributeError: module /

/** The last exception that the project's code caught with `except`, if the traceback does not show it. */
export function swallowedIn(
  { traceback }: Failure,
  traced: TestResult | undefined,
  { workspace, isTestCode }: { workspace: Workspace; isTestCode: (path: string) => boolean },
): Failure['swallowed'] {
  return traced?.exceptions?.findLast(({ file, line, text }) => {
    const isShown = traceback.includes(firstLine(text).slice(0, 80)) || text.startsWith('AssertionError')
    if (isShown || !(isTestCode(file) || WRONG_INTERFACE.test(text))) return false
    const following = textOf(workspace.repository.read(file))
      .split('\n')
      .slice(line, line + LONGEST_TRY)
    return /^\s*except\b/.test(following.find((each) => /^\s*(except|try|def)\b/.test(each)) ?? '')
  })
}
