import { without } from '../../core/collections.js'
import { resembles } from '../../core/text/spelling.js'
import type { Replacement } from '../../python/replacements.js'
import { lastName } from '../../python/syntax/outline.js'
import type { DescribeNames, NameFacts } from '../../runner/python/packages/names.js'
import { hintsIn, saysUnneeded } from './hints.js'
import { mentions, type Subject } from './subjects.js'

/** What can be learned about the two releases. */
export interface Releases {
  installed: DescribeNames
  /** Absent if no good release is known. */
  lastGood?: DescribeNames
  /** The top-level modules of the packages that changed. */
  modules: string[]
  /** The warnings that the failing tests get with the last good release. */
  warnings: string[]
}

/** `isStated` is whether the package itself offers it: by a message, or as another name of the same object. */
export type Candidate = Replacement & { isStated: boolean }

const holderOf = (dotted: string) => dotted.slice(0, Math.max(0, dotted.lastIndexOf('.')))

const isSimilar = (a: string, b: string) => {
  const bare = (name: string) => name.toLowerCase().replaceAll('_', '')
  return bare(a) === bare(b) || resembles(a, b)
}

/** What may replace each subject, likeliest first. `error` is the failure's message. */
export async function candidatesFor(
  subjects: Subject[],
  error: string,
  releases: Releases,
): Promise<Candidate[][]> {
  // An error names the class that a method belongs to, but not its module.
  const owner = /'(\w+)' object|\b([A-Z]\w*)\.\w+/.exec(error)?.slice(1).find(Boolean)
  const lookUps = (subject: Subject) => {
    const name = subject.kind === 'keyword' ? subject.callee : subject.from
    return name.includes('.') ? [name] : owner ? releases.modules.map((top) => `${top}.${owner}.${name}`) : []
  }
  const names = subjects.flatMap(lookUps)
  const [now, earlier = {}] = await Promise.all([
    releases.installed(names, true),
    releases.lastGood?.(names, true),
  ])
  const drafts = subjects.map((subject) => {
    const key = lookUps(subject).find((name) => earlier[name]?.missing === null) ?? lookUps(subject)[0] ?? ''
    const facts = { now: now[key], earlier: earlier[key]?.missing === null ? earlier[key] : undefined }
    const texts = [error, ...(facts.now?.said ?? []), ...(facts.earlier?.said ?? []), ...releases.warnings]
      .filter((text) => mentions(text, subject.from))
      .concat(subject.kind === 'keyword' ? [] : (facts.earlier?.notice ?? []))
    return { subject, facts, texts }
  })
  const guesses = drafts.map(({ subject, facts, texts }) =>
    subject.kind === 'name' ? namesFor(subject.from, facts, texts) : [],
  )
  const existing = await releases.installed([...new Set(guesses.flat().map(({ dotted }) => dotted))])
  return drafts.map(({ subject, facts, texts }, at) => {
    if (subject.kind === 'keyword') {
      const isInherited = error.includes(`${owner}.__init__()`) && owner !== lastName(subject.callee)
      return keywordsFor(subject, facts, texts).map((each) => ({ ...each, isInherited }))
    }
    if (subject.kind === 'member') return membersFor(subject.from, facts, texts)
    const wasModule = facts.earlier ? facts.earlier.module === subject.from : /No module named/.test(error)
    return (guesses[at] ?? []).flatMap(({ dotted, ...how }): Candidate[] => {
      const { missing, isIndirect, module = '', said = [] } = existing[dotted] ?? {}
      const fits = missing === null && !isIndirect && said.length === 0 && (module === dotted) === wasModule
      const to = { module, name: dotted.slice(module.length + 1) }
      return fits ? [{ kind: 'name', from: subject.from, to, ...how }] : []
    })
  })
}

interface Facts {
  now?: NameFacts
  earlier?: NameFacts
}

/** Names that only the new release has, and that look like the old one. */
const similarNewNames = (old: string, { now, earlier }: Facts) =>
  earlier ? without(now?.siblings ?? [], earlier.siblings ?? []).filter((name) => isSimilar(old, name)) : []

function namesFor(from: string, facts: Facts, texts: string[]) {
  const [top = '', holder, last] = [from.split('.', 1)[0], holderOf(from), lastName(from)]
  const hints = hintsIn(texts, last)
  const hinted = hints.flatMap((hint) => [
    // A message may use a common alias of the package, such as `np`.
    ...(hint.includes('.') ? [hint, top + hint.slice(hint.indexOf('.'))] : []),
    ...[holder, top, 'builtins'].map((module) => `${module}.${hint}`),
    `${hint}.${last}`,
    ...hints.filter((other) => other !== hint).map((module) => `${module}.${hint}`),
  ])
  if (texts.some((text) => /\bbuilt-?in\b/.test(text))) hinted.push(`builtins.${last}`)
  const aliases = facts.earlier?.aliases ?? []
  const stated = [...hinted.filter((name) => aliases.includes(name)), ...hinted, ...aliases]
  const found = [
    ...(facts.now?.elsewhere ?? []),
    ...similarNewNames(last, facts).map((name) => `${holder}.${name}`),
  ]
  return [...new Set([...stated, ...(facts.earlier ? found : [])])]
    .filter((dotted) => dotted !== from)
    .map((dotted) => ({ dotted, isExact: aliases.includes(dotted), isStated: stated.includes(dotted) }))
}

function membersFor(from: string, facts: Facts, texts: string[]): Candidate[] {
  const aliases = facts.earlier?.aliases?.map(lastName) ?? []
  const stated = [...aliases, ...hintsIn(texts, from).map(lastName)]
  const members = facts.now?.siblings ?? []
  return [...new Set([...stated, ...similarNewNames(from, facts)])]
    .filter((to) => to !== from && (members.length === 0 || members.includes(to)))
    .map((to) => ({ kind: 'member', from, to, isExact: false, isStated: stated.includes(to) }))
}

function keywordsFor(
  { from, callee }: Subject & { kind: 'keyword' },
  { now, earlier }: Facts,
  texts: string[],
) {
  const [had, has] = [earlier?.parameters ?? [], now?.parameters ?? []]
  const stated = hintsIn(texts, from).map(lastName)
  const added = earlier ? without(has, had) : []
  const inItsPlace = added.filter(
    (name) => has.indexOf(name) === had.indexOf(from) && has.length === had.length,
  )
  const names = [
    ...stated.filter((name) => has.includes(name)),
    ...stated,
    ...added.filter((name) => isSimilar(from, name)),
    ...inItsPlace,
  ]
  return [...new Set([...names, ...(texts.some(saysUnneeded) ? [undefined] : [])])].map(
    (to): Candidate => ({
      kind: 'keyword',
      callee,
      from,
      to,
      isExact: false,
      isStated: !to || stated.includes(to),
    }),
  )
}
