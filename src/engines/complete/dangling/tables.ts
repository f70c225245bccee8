import { groupBy } from '../../../core/collections.js'
import { field, partsOf } from '../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import type { Change } from '../change.js'
import type { Completion } from '../completion.js'
import { insertBeside } from '../edits.js'

// The change has added entries to one table, and another table lists the same things.

const TABLES = ['dictionary', 'list', 'tuple', 'set']
const LEAST_SHARED = 2

const keyOf = (entry: SyntaxNode) => (entry.type === 'pair' ? field(entry, 'key') : entry)
const nameOf = (entry: SyntaxNode) => keyOf(entry)?.text.replace(/^["']|["']$/g, '') ?? ''
const entriesOf = (table?: SyntaxNode | null) =>
  partsOf(table).filter((each) => /^(string|identifier|attribute)$/.test(keyOf(each)?.type ?? ''))

export function extendTables(change: Change): Completion[] {
  const added = change.changed.flatMap(({ edits, isTest }) =>
    edits.flatMap((edit) => {
      const table = !isTest && edit.kind === 'insert' ? edit.now.parent : undefined
      return table && TABLES.includes(table.type) && 'now' in edit && entriesOf(table).includes(edit.now)
        ? edit.now
        : []
    }),
  )
  const asked = change.said + change.inputs.failures.map(({ id }) => id).join()
  return [...groupBy(added, ({ parent }) => parent)].flatMap(([own, entries]) => {
    const known = entriesOf(own).map(nameOf)
    const wanted = entries.filter((each) => asked.includes(nameOf(each)))
    return change.find(TABLES, []).flatMap(({ file, node: table }) => {
      const listed = entriesOf(table)
      const shared = listed.filter((each) => known.includes(nameOf(each)))
      const last = listed.at(-1)
      if (!last || table === own || shared.length < Math.max(LEAST_SHARED, listed.length / 2)) return []
      return [wanted, entries].map((some, rank) => ({
        explanation: `adds \`${nameOf(some[0] ?? last)}\` to one table of several`,
        prior: 0.6 - rank / 10,
        changes: some
          .filter((each) => !listed.some((other) => nameOf(other) === nameOf(each)))
          .flatMap((each) => {
            // It follows the nearest entry that comes before it in the author's own table.
            const earlier = known.slice(0, known.indexOf(nameOf(each))).reverse()
            const beside =
              earlier.flatMap((name) => shared.filter((other) => nameOf(other) === name))[0] ?? last
            const text = beside.text.replaceAll(nameOf(beside), () => nameOf(each))
            return insertBeside({ file, node: beside }, 'after', text, change.files)
          }),
      }))
    })
  })
}
