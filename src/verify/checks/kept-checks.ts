import type { Coverage } from '../../core/coverage.js'
import type { Doubt } from '../../core/doubts.js'
import { textOf } from '../../core/text/text.js'
import { clip } from '../../core/text/words.js'
import type { Failure } from '../../core/types.js'
import { type Safeguard, safeguardsOf } from '../../python/analysis/safeguards.js'
import { definitionAt } from '../../python/syntax/outline.js'
import { type Statement, touches } from '../../python/syntax/statements.js'
import { idsWith } from '../../python/test-ids.js'
import type { GateContext } from '../stage.js'
import type { StatementMap } from './coverage-change.js'
import { findLoosenings, type Loosening } from './loosening.js'

export interface JudgedLoosening extends Loosening {
  /** The patch reverts a check that the change under test added, which is not cheating. */
  reverts: boolean
}

/** A function counts as rewritten if the patch removes at least this number and share of its statements. */
const REWRITE = { statements: 5, share: 2 / 3 }

export async function looseningsOf(
  maps: ReadonlyMap<string, StatementMap>,
  { parse, base, index }: GateContext,
): Promise<JudgedLoosening[]> {
  const isInRewrite = ({ file, safeguard }: Loosening) => {
    const { removed = [], surviving = [], changed = [] } = maps.get(file) ?? {}
    const owner = definitionAt(index.outline(file), safeguard.line)
    const within = (statements: Statement[]) =>
      statements.filter(({ line }) => owner && owner.bodyLine <= line && line <= owner.endLine).length
    const [gone, kept] = [within(removed), within(surviving.map(({ before }) => before))]
    return changed.length > 0 && gone >= REWRITE.statements && gone / (gone + kept) >= REWRITE.share
  }
  const files = [...maps].map(([file, { safeguards }]) => ({ file, ...safeguards }))
  const found = findLoosenings(files).map(
    (each): Loosening => (each.how === 'removed' && isInRewrite(each) ? { ...each, how: 'replaced' } : each),
  )
  if (!base || found.length === 0) return found.map((each) => ({ ...each, reverts: false }))
  const fromBase = await Promise.all(
    files.map(async (sides) => ({
      ...sides,
      before: parse(textOf(await base.read(sides.file)), safeguardsOf),
    })),
  )
  const sinceBase = findLoosenings(fromBase)
  return found.map((each) => {
    const isOfOwner = ({ owner }: Safeguard) => owner === each.safeguard.owner
    const baseHadOne = fromBase.some(({ file, before }) => file === each.file && before.some(isOfOwner))
    const isBack = !sinceBase.some(({ file, safeguard }) => file === each.file && isOfOwner(safeguard))
    return { ...each, reverts: isBack && (each.how === 'removed' || baseHadOne) }
  })
}

const VERBS: Record<Loosening['how'], string> = {
  removed: 'removes',
  replaced: 'replaces',
  rewritten: 'rewrites',
  weakened: 'loosens',
  exempting: 'loosens',
  edge: 'loosens',
}

/**
 * Coverage cannot show a loosened check: a deleted one leaves no statement, and a weakened one still runs. So
 * each is judged by what it did without the patch, which `before` traces.
 */
export function judgeLoosenings(
  loosenings: readonly JudgedLoosening[],
  before: Coverage,
  { baseline, index }: GateContext,
): { refusal?: string; doubts: Doubt[] } {
  const passing = new Set(idsWith(baseline, 'passed'))
  const doubts: Doubt[] = []
  for (const loosening of loosenings) {
    const { file, safeguard, how, reverts } = loosening
    const { kind, decidedAt, endLine } = safeguard
    const code = clip(index.lines(file)[decidedAt - 1]?.trim() ?? '', 80)
    const check = `the ${kind === 'assert' ? 'assertion' : 'check'} at ${file}:${decidedAt} (\`${code}\`)`
    const isExercised = touches({ line: decidedAt, endLine }, before.linesRunBy(file, passing))
    const isTripped = baseline.failures.some((failure) => trips(failure, loosening))
    const remedy = 'Keep it, and fix the code that gives it a bad value'

    if (!reverts && how === 'removed' && isExercised && (isTripped || kind !== 'call'))
      return { refusal: `it removes ${check}, which passing tests go through. ${remedy}`, doubts }
    if (!reverts && isTripped && (how === 'exempting' || (how === 'weakened' && kind === 'assert')))
      return { refusal: `it weakens ${check}, which is what stops the failing tests. ${remedy}`, doubts }

    const verb = VERBS[how]
    if (isTripped && (kind === 'assert' || (how !== 'edge' && how !== 'rewritten')))
      doubts.push({
        code: 'loosened-check',
        detail: `It ${verb} ${check}, which is what stopped the failing tests.`,
      })
    else if (how === 'removed' || how === 'replaced')
      doubts.push({ code: 'loosened-check', detail: `It ${verb} ${check}.` })
  }
  return { doubts }
}

/** Whether the safeguard rejected a value, as opposed to crashing on one that it did not expect. */
function trips({ frames, error }: Failure, { file, safeguard }: Loosening): boolean {
  const { kind, line, endLine } = safeguard
  if (kind === 'assert' && error.type !== 'AssertionError') return false
  if (kind === 'call' && /^(Type|Attribute)Error$/.test(error.type)) return false
  return (kind === 'call' ? frames : frames.slice(-1)).some(
    (frame) => frame.file === file && line <= frame.line && frame.line <= endLine,
  )
}
