import { posix } from 'node:path'
import picomatch from 'picomatch'

interface Rule {
  isException: boolean
  matches(path: string): boolean
}

/**
 * Matches paths as .gitignore does, with three additions that the `ignore` package lacks: braces and extended
 * globs, backslashes as separators, and exceptions inside a listed folder. A pattern with a slash is relative
 * to any folder in `starts`. Case is ignored, as on macOS and Windows.
 */
export function pathMatcher(
  patterns: readonly string[],
  starts: readonly string[],
): (path: string) => boolean {
  const rules = patterns.filter((pattern) => pattern !== '!').map(ruleOf)
  return (path) => {
    const parts = path.split('/')
    const levels = ['', ...parts.map((_, at) => parts.slice(0, at + 1).join('/'))].map((level) =>
      starts.map((start) => posix.relative(`/${start}`, `/${level}`)),
    )
    // The levels at which the path, or a folder above it, is listed.
    let listed: number[] = []
    for (const { isException, matches } of rules) {
      const deepest = levels.findLastIndex((spellings) => spellings.some(matches))
      // An exception for a folder does not cancel a pattern that names something inside it.
      if (isException) listed = listed.filter((level) => level > deepest)
      else if (deepest >= 0) listed.push(deepest)
    }
    return listed.length > 0
  }
}

function ruleOf(pattern: string): Rule {
  // `!(a|b)` is an extended glob.
  const isException = /^!(?!\()/.test(pattern)
  const text = pattern.slice(Number(isException)).replaceAll('\\', '/')
  const glob = posix.normalize(text).replace(/^\/|\/$/g, '')
  if (glob === '' || glob === '.') return { isException, matches: (path) => path === '' }
  const isAnchored = text.replace(/\/+$/, '').includes('/')
  const isMatch = picomatch(glob, { dot: true, nocase: true, nonegate: true })
  return { isException, matches: (path) => isMatch(isAnchored ? path : posix.basename(path)) }
}
