import { satisfies, validRange } from '@renovatebot/pep440'

export const normalName = (name: string) => name.toLowerCase().replace(/[-_.]+/g, '-')

/** A limit on a package's versions, to be added to what the project asks for. */
export interface Bound {
  name: string
  /** Such as `<2`. */
  clauses: string[]
  /** The release that an exact pin should name. */
  version: string
  installed: string
  /** Whether declared limits that exclude `version` may go. */
  overrides: boolean
}

/** PEP 440 clauses, also for Poetry's `^1.2`, `~1.2`, `1.2` and `*`. */
export function clausesOf(specifiers: string): string[] {
  return specifiers
    .replace(/(?<=[\w*])\s+(?=[<>=!~^])/g, ',')
    .replace(/\s/g, '')
    .split(',')
    .filter((clause) => clause && clause !== '*')
    .flatMap((clause) => {
      const [, sign, version = ''] = /^(\^|~(?!=))(.*)/.exec(clause) ?? []
      if (!sign) return clause.replace(/^=?(?=\d)/, '==')
      const parts = version.split('.').map((part) => Number.parseInt(part, 10))
      const fixed = sign === '~' ? 1 : parts.findIndex((part) => part > 0)
      const last = Math.min(fixed < 0 ? parts.length : fixed, parts.length - 1)
      return [`>=${version}`, `<${[...parts.slice(0, last), (parts[last] ?? 0) + 1].join('.')}`]
    })
}

export const allows = (specifiers: string, version: string) =>
  clausesOf(specifiers).every(
    (clause) => validRange(clause) && satisfies(version, clause, { prereleases: true }),
  )

/** The specifiers with the bound, in their own style. Undefined if they contradict it. */
export function withBound(specifiers: string, { clauses, version, overrides }: Bound): string | undefined {
  const own = clausesOf(specifiers)
  if (own.some((clause) => /^==[^*]*$/.test(clause))) return specifiers.replace(/\d[\w.+!]*/, version)
  if (!overrides && !allows(specifiers, version)) return undefined
  const isSuperseded = (clause: string) =>
    /^[<>]/.test(clause) && clauses.some((each) => each[0] === clause[0])
  const kept = own.filter((clause) => allows(clause, version) && !isSuperseded(clause))
  const lowerFirst = [...kept, ...clauses].sort(
    (a, b) => Number(a.startsWith('<')) - Number(b.startsWith('<')),
  )
  return lowerFirst.join(/, /.test(specifiers) ? ', ' : ',')
}

/** `2.0.0` as people write it in a bound: `2`. */
export const shortVersion = (version: string) => version.replace(/^([\d.]+?)(\.0)+$/, '$1')
