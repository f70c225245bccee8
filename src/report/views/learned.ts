import { groupBy } from '../../core/collections.js'
import { count } from '../../core/text/words.js'
import { PERSON } from '../../memory/entries.js'
import type { Entry, Fate } from '../../memory/format.js'
import { codeSpan, prose, tableRow } from './escape.js'

const SHOWN: Fate[] = ['landed', 'altered', 'ignored', 'rejected']

/** The job summary of `learn`. `read` and `left` count pull requests. */
export function renderLearned(
  entries: readonly Entry[],
  { read, left }: Record<'read' | 'left', number>,
): string {
  const judged = entries.filter(({ pull }) => pull !== undefined)
  const offered = judged.filter(({ engine }) => engine !== PERSON)
  const row = (name: string, some: Entry[]) =>
    tableRow(
      [name, some.length, ...SHOWN.map((fate) => some.filter((it) => it.fate === fate).length)].map(String),
    )
  const table = [
    '| Engine | Offered | Landed | Altered | Ignored | Rejected |',
    '|---|---|---|---|---|---|',
    ...[...groupBy(offered, ({ engine }) => engine)].map(([engine, some]) => row(codeSpan(engine), some)),
    row('**All**', offered),
  ]
  const own = judged.length - offered.length
  const sections = [
    `### Regreen: ${prose(`Learned from ${count(read, 'pull request')}`)}`,
    offered.length > 0
      ? `All the fixes in the memory whose pull requests are closed:\n\n${table.join('\n')}`
      : 'No closed pull request holds a fix from Regreen yet.',
    own > 0 && `In ${count(own, 'case')}, the memory also holds what a person did instead.`,
    left > 0 && `That leaves ${count(left, 'pull request')} for the next run.`,
  ]
  return `${sections.filter(Boolean).join('\n\n')}\n`
}
