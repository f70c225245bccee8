import type { FileSpanEdit } from '../../core/patches/spans.js'
import { textOf } from '../../core/text/text.js'
import { undefinedNames } from '../../python/analysis/undefined-names.js'
import { importSpan, Layout } from '../../python/syntax/layout.js'
import { itemAfter, withoutItem } from '../../python/syntax/lists.js'
import { field, partsOf } from '../../python/syntax/nodes.js'
import { parseDetached } from '../../python/syntax/parser.js'
import { argumentsOf } from '../../python/syntax/signatures.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import type { EditableFiles } from '../../source/editable-files.js'
import { importsOf } from '../../source/imports.js'
import { inFile, type Site } from './completion.js'

export const isStatement = ({ parent }: SyntaxNode) => parent?.type === 'block' || parent?.type === 'module'

/** Adds a statement, or an item of a list with commas, beside another. */
export function insertBeside(
  { file, node }: Site,
  side: 'before' | 'after',
  text: string,
  files: EditableFiles,
) {
  const source = files.text(file)
  if (isStatement(node)) return inFile(file, Layout.of(node, source)?.[side](text.split(/\r?\n/)))
  const after = itemAfter(node, text, source)
  const separator = after.text.slice(0, -text.length)
  return inFile(
    file,
    side === 'after' ? after : { start: node.startIndex, end: node.startIndex, text: text + separator },
  )
}

/** Removes a statement, or an item of a list with commas. The only name of an import takes it along. */
export function remove({ file, node }: Site, files: EditableFiles): FileSpanEdit[] {
  const { parent } = node
  if (!parent) return []
  if (isStatement(node)) return inFile(file, Layout.of(node, files.text(file))?.removed())
  const items = parent.type.startsWith('import') ? parent.childrenForFieldName('name') : partsOf(parent)
  if (items.length > 1) return inFile(file, withoutItem(items, items.indexOf(node)))
  if (isStatement(parent)) return remove({ file, node: parent }, files)
  return [{ file, start: node.startIndex, end: parent.endIndex - 1, text: '' }]
}

/** Adds a keyword argument or a parameter at the end, but before `**kwargs`. */
export function append({ file, node: list }: Site, text: string, files: EditableFiles): FileSpanEdit[] {
  const last = partsOf(list).at(-1)
  if (!last) return [{ file, start: list.endIndex - 1, end: list.endIndex - 1, text }]
  return insertBeside({ file, node: last }, last.text.startsWith('**') ? 'before' : 'after', text, files)
}

export function addArgument({ file, node: call }: Site, text: string, files: EditableFiles): FileSpanEdit[] {
  const list = field(call, 'arguments')
  const isList = list?.type === 'argument_list' || argumentsOf(call).length > 0
  return list && isList ? append({ file, node: list }, text, files) : []
}

/** Adds the name to an import from the same module, if there is one. */
export function addImport(file: string, line: string, files: EditableFiles): FileSpanEdit[] {
  const root = files.root(file)
  const [, module, name = ''] = /^from (\S+) import (.*)/.exec(line) ?? []
  const names = partsOf(root)
    .find((each) => module && field(each, 'module_name')?.text === module && !each.text.endsWith('*'))
    ?.childrenForFieldName('name')
  const next = names?.find(({ text }) => text > name)
  const beside = next ?? names?.at(-1)
  if (beside) return insertBeside({ file, node: beside }, next ? 'before' : 'after', name, files)
  return inFile(file, root.firstChild ? importSpan(line, root.firstChild, files.text(file)) : undefined)
}

/** The edits, with imports for the names that they bring into a file. */
export function withImports(changes: FileSpanEdit[], files: EditableFiles): FileSpanEdit[] {
  const namesIn = (root: SyntaxNode) => new Set(undefinedNames({ root, part: root }).map(({ name }) => name))
  const imports = files.patchOf(changes).flatMap(({ path, after }) => {
    const before = namesIn(files.root(path))
    return [...namesIn(parseDetached(files.parse, textOf(after)))]
      .filter((name) => !before.has(name))
      .flatMap((name) => importsOf(name, path, files.index).slice(0, 1))
      .flatMap((line) => addImport(path, line, files))
  })
  return [...changes, ...imports]
}
