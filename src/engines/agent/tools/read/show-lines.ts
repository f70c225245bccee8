import { z } from 'zod'
import { windowOf } from '../../listing.js'
import { defineTool, type Tool } from '../../tool.js'
import { fileArgument, inFile, type Readable } from './answers.js'

export const showLines = (files: Readable): Tool =>
  defineTool(
    'show_lines',
    'Lines of a file.',
    { file: fileArgument, from: z.coerce.number().optional(), to: z.coerce.number().optional() },
    ({ file, from, to }) =>
      inFile(files.search, file, (path) => {
        const source = files.search.lines(path)
        return source ? windowOf(path, source, from, to) : `${path} is binary, or too large to show.`
      }),
  )
