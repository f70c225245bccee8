import { range } from '../../../../core/collections.js'
import { lastName } from '../../../../python/syntax/outline.js'
import type { CodeSearch, FoundDefinition } from '../../../../source/code-search.js'
import { codeLines, docstringLines, numbered } from '../../listing.js'
import { defineTool, type Tool } from '../../tool.js'
import { fileArgument, inFile, missingName, nameArgument, type Readable, showFound } from './answers.js'

const MOST_LINES = 150
const DOCSTRING_LINES = 8
const MOST_MEMBERS = 60

export const findDefinition = (files: Readable): Tool =>
  defineTool(
    'find_definition',
    "A function's code, or a class's outline.",
    { name: nameArgument, class: nameArgument.optional(), file: fileArgument.optional() },
    ({ name, class: holder, file }) => {
      const { search } = files
      const find = (path?: string) =>
        holder ? inClass(search, name, holder, path) : anywhere(search, name, path)
      return file ? inFile(search, file, find) : find()
    },
  )

function anywhere(search: CodeSearch, name: string, file?: string): string {
  const among = file ? [file] : undefined
  const kinds = ['class', 'function'] as const
  const found = kinds.flatMap((kind) => search.named(kind, name, among))
  if (found.length > 0) return showFound(found, (one) => show(search, one))
  const all = kinds.flatMap((kind) => search.definitions(kind, among))
  return missingName(`function or class ${name}${file ? ` in ${file}` : ''}`, name, all)
}

function inClass(search: CodeSearch, name: string, holder: string, file?: string): string {
  const lineages = search
    .named('class', holder, file ? [file] : undefined)
    .map((found) => search.lineage(found).map((each) => search.membersOf(each)))
  if (lineages.length === 0) return missingName(`class ${holder}`, holder, search.definitions('class'))
  const isWanted = ({ definition }: FoundDefinition) => lastName(definition.name) === lastName(name)
  const found = lineages.flatMap(
    (lineage) => lineage.find((members) => members.some(isWanted))?.filter(isWanted) ?? [],
  )
  return found.length > 0
    ? showFound(found, (one) => show(search, one))
    : missingName(`method ${name} in ${holder} or its bases`, name, lineages.flat(2))
}

function show(search: CodeSearch, found: FoundDefinition): string {
  const { definition } = found
  const source = search.lines(found.file) ?? []
  if (definition.kind !== 'class') {
    const lines = codeLines(source, definition)
    const cut = `\n[cut: it ends on line ${definition.endLine}; show_lines has the rest]`
    return numbered(source, lines.slice(0, MOST_LINES)) + (lines.length > MOST_LINES ? cut : '')
  }
  const head = [
    ...range(definition.line, Math.max(definition.line, definition.bodyLine - 1)),
    ...docstringLines(source, definition).slice(0, DOCSTRING_LINES),
  ]
  const members = search
    .membersOf(found)
    .map(({ definition: { kind, name, line, parameters = [], decorators = [], async } }) => {
      const words = [
        ...decorators.map((each) => `@${each}`),
        async && 'async',
        kind === 'class' ? 'class' : 'def',
      ]
      return `${line}|     ${words.filter(Boolean).join(' ')} ${lastName(name)}(${parameters.join(', ')})`
    })
  const cut = members.length > MOST_MEMBERS ? [`[cut: ${members.length - MOST_MEMBERS} more methods]`] : []
  return [numbered(source, head), ...members.slice(0, MOST_MEMBERS), ...cut].join('\n')
}
