import { z } from 'zod'
import { range } from '../../../core/collections.js'
import { asData } from '../../../model/messages.js'
import { lastName } from '../../../python/syntax/outline.js'
import { type CodeSearch, nearNames } from '../../../source/code-search.js'
import { numbered } from '../listing.js'
import { defineTool, type Tool } from '../tool.js'
import { fileArgument, inFile, miss, missingName, nameArgument, showHits } from './answers.js'

const USUAL_RADIUS = 15
const WIDEST_RADIUS = 60

export function codeTools(search: CodeSearch): Tool[] {
  const find = (code: string, file?: string) => {
    const files = file ? [file] : undefined
    const hits = search.occurrences(code, files)
    if (hits.length > 0) return showHits(search, hits)
    const names = [...search.definitions('function', files), ...search.definitions('class', files)].map(
      ({ definition }) => lastName(definition.name),
    )
    return miss(`That text is nowhere in ${file ?? 'the Python files'}.`, nearNames(code, names))
  }
  const around = (file: string, line: number, radius = USUAL_RADIUS) => {
    const source = search.lines(file)
    if (!source) return `${file} is binary, or too large to show.`
    if (line < 1 || line > source.length) return `${file} has lines 1 to ${source.length}.`
    const reach = Math.min(Math.abs(radius), WIDEST_RADIUS)
    const cut = radius > reach ? `\n[cut to ${reach} lines each way]` : ''
    return asData(
      'code',
      `${file}, of ${source.length} lines\n${numbered(source, range(line - reach, line + reach))}${cut}`,
    )
  }
  const callers = (name: string) => {
    const hits = search.callsOf(name)
    if (hits.length > 0) return showHits(search, hits)
    return search.named('function', name).length > 0
      ? `Nothing calls ${name} by name.`
      : missingName(`call of ${name}`, name, search.definitions('function'))
  }
  const whole = z.coerce.number()
  return [
    defineTool('search_code', 'The lines of Python that contain a text.', { code: nameArgument }, (args) =>
      find(args.code),
    ),
    defineTool(
      'search_code_in_file',
      'The same, in one file of any kind.',
      { code: nameArgument, file: fileArgument },
      (args) => inFile(search, args.file, (file) => find(args.code, file)),
    ),
    defineTool(
      'show_lines',
      'The lines around a place.',
      { file: fileArgument, line: whole, radius: whole.optional() },
      (args) =>
        inFile(search, args.file, (file) =>
          around(file, Math.round(args.line), args.radius && Math.round(args.radius)),
        ),
    ),
    defineTool('find_callers', 'The places that call a function or method.', { name: nameArgument }, (args) =>
      callers(args.name),
    ),
  ]
}
