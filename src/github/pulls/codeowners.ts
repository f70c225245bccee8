import { posix } from 'node:path'
import ignore from 'ignore'

/** Where GitHub looks, in its order. */
export const CODEOWNERS_PATHS = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS']

const OWNER = /^(@[\w.-]+(\/[\w.-]+)?|\S+@\S+)$/

/** A path's owners, as `user` or `org/team`. The last matching rule decides, even if it names nobody. */
export function ownersOf(codeowners: string, path: string): string[] {
  const rules = codeowners.split(/\r?\n/).flatMap((line) => {
    const [pattern, ...owners] = line.replace(/(^|\s)#.*/, '').match(/(\\.|\S)+/g) ?? []
    // GitHub skips a line with .gitignore syntax that it does not support, or with an invalid owner.
    const isValid = pattern && !/^!|^\\#|\[.*\]/.test(pattern) && owners.every((owner) => OWNER.test(owner))
    return isValid ? [{ pattern, owners }] : []
  })
  const owners = rules.findLast(({ pattern }) => matches(pattern, path))?.owners ?? []
  // An email address cannot be asked for a review through the API.
  return owners.filter((owner) => owner.startsWith('@')).map((owner) => owner.slice(1))
}

function matches(pattern: string, path: string): boolean {
  const rule = ignore({ ignorecase: false }).add(pattern)
  // Unlike in .gitignore, `docs/*` does not reach into the folders in docs.
  const isTooDeep = pattern.endsWith('/*') && path.includes('/') && rule.ignores(`${posix.dirname(path)}/`)
  return rule.ignores(path) && !isTooDeep
}
