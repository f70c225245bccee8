import { lastName } from '../../../python/syntax/outline.js'
import type { CodeSearch, FoundDefinition } from '../../../source/code-search.js'
import { codeLines, numbered } from '../listing.js'
import { defineTool, type Tool } from '../tool.js'
import { fileArgument, inFile, missingName, nameArgument, showFound } from './answers.js'

const MOST_LINES = 120

export function methodTools(search: CodeSearch): Tool[] {
  const body = ({ file, definition }: FoundDefinition) => {
    const source = search.lines(file) ?? []
    const lines = codeLines(source, definition)
    const cut =
      lines.length > MOST_LINES
        ? `\n[cut: it ends on line ${definition.endLine}; show_lines has the rest]`
        : ''
    return numbered(source, lines.slice(0, MOST_LINES)) + cut
  }
  const answer = (name: string, file?: string) => {
    const files = file ? [file] : undefined
    const found = search.named('function', name, files)
    return found.length > 0
      ? showFound(found, body)
      : missingName(
          `function or method ${name}${file ? ` in ${file}` : ''}`,
          name,
          search.definitions('function', files),
        )
  }
  const inClass = (name: string, className: string) => {
    const lineages = search
      .named('class', className)
      .map((found) => search.lineage(found).map((each) => search.membersOf(each)))
    if (lineages.length === 0)
      return missingName(`class ${className}`, className, search.definitions('class'))
    const isWanted = ({ definition }: FoundDefinition) => lastName(definition.name) === name
    const found = lineages.flatMap(
      (lineage) => lineage.find((members) => members.some(isWanted))?.filter(isWanted) ?? [],
    )
    return found.length > 0
      ? showFound(found, body)
      : missingName(`method ${name} in ${className} or its bases`, name, lineages.flat(2))
  }
  return [
    defineTool('search_method', 'The code of a function or method.', { method_name: nameArgument }, (args) =>
      answer(args.method_name),
    ),
    defineTool(
      'search_method_in_class',
      'The same, in one class or its bases.',
      { method_name: nameArgument, class_name: nameArgument },
      (args) => inClass(args.method_name, args.class_name),
    ),
    defineTool(
      'search_method_in_file',
      'The same, in one file.',
      { method_name: nameArgument, file: fileArgument },
      (args) => inFile(search, args.file, (file) => answer(args.method_name, file)),
    ),
  ]
}
