import { range } from '../../../core/collections.js'
import { lastName } from '../../../python/syntax/outline.js'
import type { CodeSearch, FoundDefinition } from '../../../source/code-search.js'
import { docstringLines, numbered } from '../listing.js'
import { defineTool, type Tool } from '../tool.js'
import { fileArgument, inFile, missingName, nameArgument, showFound } from './answers.js'

const DOCSTRING_LINES = 8
const MOST_MEMBERS = 60

export function classTools(search: CodeSearch): Tool[] {
  const outline = (found: FoundDefinition) => {
    const { definition } = found
    const source = search.lines(found.file) ?? []
    const head = [
      ...range(definition.line, Math.max(definition.line, definition.bodyLine - 1)),
      ...docstringLines(source, definition).slice(0, DOCSTRING_LINES),
    ]
    const members = search
      .membersOf(found)
      .map(({ definition: { kind, name, line, parameters = [], decorators = [], async } }) => {
        const words = [
          ...decorators.map((decorator) => `@${decorator}`),
          async && 'async',
          kind === 'class' ? 'class' : 'def',
        ]
        return `${line}|     ${words.filter(Boolean).join(' ')} ${lastName(name)}(${parameters.join(', ')})`
      })
    const cut = members.length > MOST_MEMBERS ? [`[cut: ${members.length - MOST_MEMBERS} more methods]`] : []
    return [numbered(source, head), ...members.slice(0, MOST_MEMBERS), ...cut].join('\n')
  }
  const answer = (name: string, file?: string) => {
    const files = file ? [file] : undefined
    const found = search.named('class', name, files)
    return found.length > 0
      ? showFound(found, outline)
      : missingName(`class ${name}${file ? ` in ${file}` : ''}`, name, search.definitions('class', files))
  }
  return [
    defineTool(
      'search_class',
      "A class's signature, docstring and methods, without their bodies.",
      { class_name: nameArgument },
      (args) => answer(args.class_name),
    ),
    defineTool(
      'search_class_in_file',
      'The same, in one file.',
      { class_name: nameArgument, file: fileArgument },
      (args) => inFile(search, args.file, (file) => answer(args.class_name, file)),
    ),
  ]
}
