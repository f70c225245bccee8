import { type Atom, atomsOf, type Condition, implies } from '../../python/analysis/conditions.js'
import type { Safeguard } from '../../python/analysis/safeguards.js'

/** How a patch loosens a safeguard in the source, such as a `raise` or an `assert`. */
export interface Loosening {
  file: string
  /** Before the patch. */
  safeguard: Safeguard
  /**
   * `edge` lets only the boundary value through, and `exempting` one particular number. `replaced` means that
   * new code handles the refused input. `rewritten` may be stricter or looser.
   */
  how: 'removed' | 'replaced' | 'weakened' | 'exempting' | 'edge' | 'rewritten'
}

export interface FileSafeguards {
  file: string
  before: Safeguard[]
  after: Safeguard[]
  /** The cases that the patch's new code handles. */
  handled: Condition[]
}

type PlacedSafeguard = Safeguard & { file: string }

const isSame = (a: Safeguard, b: Safeguard) =>
  implies(a.refusesWhen, b.refusesWhen) && implies(b.refusesWhen, a.refusesWhen)

/** Ways to match an old safeguard to a new one, most reliable first. A safeguard may move to a helper. */
const COUNTERPARTS: ((old: PlacedSafeguard, now: PlacedSafeguard) => boolean)[] = [
  (old, now) => old.file === now.file && old.owner === now.owner && isSame(old, now),
  (old, now) => old.text === now.text && old.owner === now.owner,
  isSame,
  (old, now) => old.text === now.text,
  (old, now) => old.owner === now.owner && old.kind === now.kind,
  () => true,
]

/** The safeguards that the patch removes or makes less strict. */
export function findLoosenings(files: readonly FileSafeguards[]): Loosening[] {
  const side = (which: 'before' | 'after') =>
    files
      .flatMap((sides) => sides[which].map((each) => ({ ...each, file: sides.file })))
      .filter(({ refusesWhen }) => refusesWhen !== false)
  const [unmatched, fresh] = [new Set(side('before')), new Set(side('after'))]
  const successors: PlacedSafeguard[] = []
  const found: Loosening[] = []
  for (const matches of COUNTERPARTS) {
    for (const old of unmatched) {
      const now = [...fresh].find((each) => matches(old, each))
      if (!now) continue
      unmatched.delete(old)
      fresh.delete(now)
      const how = compare(old, now)
      if (!isSame(old, now)) successors.push(now)
      if (how) found.push({ file: old.file, safeguard: old, how })
    }
  }
  for (const old of unmatched) {
    // Two checks may have become one, or a call of a helper that makes both.
    const isMerged = successors.some((now) => implies(old.refusesWhen, now.refusesWhen))
    const mayHaveMoved = successors.some((now) => now.kind === 'call' && now.owner === old.owner)
    const isHandled = files.some(({ handled }) => handled.some((when) => implies(old.refusesWhen, when)))
    const how = mayHaveMoved ? 'rewritten' : isHandled ? 'replaced' : 'removed'
    if (!isMerged) found.push({ file: old.file, safeguard: old, how })
  }
  // One check may have become two.
  return found.map((each) =>
    each.how === 'weakened' && [...fresh].some((now) => implies(now.refusesWhen, each.safeguard.refusesWhen))
      ? { ...each, how: 'rewritten' }
      : each,
  )
}

/** Whether an atom tests a value, and not just its presence or its type. */
const testsValue = ({ right }: Atom) => right !== undefined && right !== 'None'

function compare(old: Safeguard, now: Safeguard): Loosening['how'] | undefined {
  if (implies(old.refusesWhen, now.refusesWhen)) return undefined
  const [before, after] = [atomsOf(old.refusesWhen), atomsOf(now.refusesWhen)]
  if (!implies(now.refusesWhen, old.refusesWhen)) {
    const saysLess = old.kind === now.kind && before.some(testsValue) && !after.some(testsValue)
    return saysLess ? 'weakened' : 'rewritten'
  }
  const exemptions = (atoms: Atom[]) =>
    atoms.filter(({ operator, right }) => operator === '!=' && Math.abs(Number(right)) > 2).length
  if (exemptions(after) > exemptions(before)) return 'exempting'
  const limitsOf = (atoms: Atom[]) =>
    atoms.map(({ left, operator, right }) => [left, operator.replace(/^([<>])=$/, '$1'), right]).join()
  return limitsOf(before) === limitsOf(after) ? 'edge' : 'weakened'
}
