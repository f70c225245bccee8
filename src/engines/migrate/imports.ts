import { groupBy } from '../../core/collections.js'
import type { TextEdit } from '../../core/patches/spans.js'
import type { Importable } from '../../python/replacements.js'
import { Layout } from '../../python/syntax/layout.js'
import { field } from '../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import type { ImportedItem } from './uses.js'

export const replacing = ({ startIndex, endIndex }: SyntaxNode, text: string): TextEdit => ({
  start: startIndex,
  end: endIndex,
  text,
})

/** An item of an import statement, and what it should import from now on. Null drops it. */
export type ImportChange = [ImportedItem, Importable | null | undefined]

/** Edits one import statement. What now comes from another module gets a line of its own below it. */
export function editImport(changes: ImportChange[], text: string): TextEdit[] {
  const [[{ statement, module, node: first }] = [] as never] = changes
  const written = ([{ name, alias }, to]: ImportChange) =>
    (to ? to.name || to.module : name) + (alias && alias !== to?.name ? ` as ${alias}` : '')
  const byModule = groupBy(
    changes.filter(([, to]) => to !== null),
    ([, to]) => (to ? (to.name ? to.module : '') : module),
  )
  const namesOf = (from: string) => [...new Set(byModule.get(from)?.map(written))]
  const lineOf = (from: string) => `${from && `from ${from} `}import ${namesOf(from).join(', ')}`
  const layout = Layout.of(statement, text)
  const [stays, ...others] = [...byModule.keys()].sort((a, b) => Number(b === module) - Number(a === module))
  if (stays === undefined) return [layout?.removed() ?? replacing(statement, 'pass')]
  const added = others.length > 0 && layout ? [layout.after(others.map(lineOf))] : []
  if (!stays !== !module) return [replacing(statement, lineOf(stays)), ...added]

  const moduleName = field(statement, 'module_name')
  const nodes = changes.map(([{ node }]) => node)
  const names = namesOf(stays)
  // Names are replaced one by one where none goes, which keeps the comments between them.
  const gap = /\r?\n[ \t]*$/.exec(text.slice(0, nodes[1]?.startIndex))?.[0] ?? ' '
  const ofNames =
    names.length === nodes.length
      ? nodes.map((node, at) => replacing(node, names[at] ?? ''))
      : [{ start: first.startIndex, end: nodes.at(-1)?.endIndex ?? 0, text: names.join(`,${gap}`) }]
  return [...(moduleName ? [replacing(moduleName, stays)] : []), ...ofNames, ...added]
}
