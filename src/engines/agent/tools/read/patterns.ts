import { runInNewContext } from 'node:vm'
import { codeOf, messageOf } from '../../../../core/errors.js'
import { pathMatcher } from '../../../../core/system/path-patterns.js'

const LONGEST_MILLISECONDS = 5000

/** Calls `work` with a model's regular expression, which may be invalid or may never end. */
export function withPattern(pattern: string, work: (isMatch: (line: string) => boolean) => string): string {
  let expression: RegExp
  try {
    // Models write Python's flag, which JavaScript lacks.
    expression = new RegExp(pattern.replace(/^\(\?i\)/, ''), pattern.startsWith('(?i)') ? 'i' : '')
  } catch (error) {
    return `${messageOf(error)}. Escape brackets with a backslash.`
  }
  const search = () => work((line) => expression.test(line))
  try {
    return runInNewContext('search()', { search }, { timeout: LONGEST_MILLISECONDS })
  } catch (error) {
    if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
    return 'That search took too long. Use a simpler pattern, or fewer files.'
  }
}

/** As in .gitignore, a glob without a slash matches at any depth, and a folder stands for its files. */
export const filesMatching = (files: readonly string[], glob?: string) =>
  glob ? files.filter(pathMatcher([glob], [''])) : files
