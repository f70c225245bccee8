import { z } from 'zod'
import { count } from '../../../../core/text/words.js'
import { asData } from '../../../../model/messages.js'
import { defineTool, type Tool } from '../../tool.js'
import { fileArgument, inFile, type Readable } from './answers.js'

const WINDOW = 3000
const MOST_PLACES = 10

/** Reads by characters and not by lines, since a saved page or response is often one long line. */
export function readData(files: Readable): Tool {
  const read = (file: string, find: string | undefined, offset = 0) => {
    const text = files.search.text(file)
    if (text === undefined) return `${file} is binary, or too large to show.`
    const from = Math.max(0, Math.round(offset))
    const places: number[] = []
    while (find && places.length <= MOST_PLACES) {
      const at = text.indexOf(find, (places.at(-1) ?? from - 1) + 1)
      if (at < 0) break
      places.push(at)
    }
    const [first, ...others] = places
    if (find && first === undefined)
      return `That text is not in ${file}${from > 0 ? ' after that offset' : ''}.`
    const start = first === undefined ? from : Math.max(0, first - WINDOW / 3)
    if (start >= text.length) return `${file} has only ${count(text.length, 'character')}.`
    const end = Math.min(text.length, start + WINDOW)
    const more = others.length > 0 ? `; the text is also at ${others.join(', ')}` : ''
    const title = `${file}, characters ${start} to ${end} of ${text.length}${more}`
    return asData('file', `${title}\n${text.slice(start, end).toWellFormed()}`)
  }
  return defineTool(
    'read_data',
    'Part of a data file with long lines, from an offset or around a text.',
    { file: fileArgument, find: z.string().optional(), offset: z.coerce.number().optional() },
    (args) => inFile(files.search, args.file, (file) => read(file, args.find, args.offset)),
  )
}
