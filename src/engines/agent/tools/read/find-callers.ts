import { defineTool, type Tool } from '../../tool.js'
import { fileArgument, inFile, missingName, nameArgument, type Readable, showHits } from './answers.js'

export const findCallers = (files: Readable): Tool =>
  defineTool(
    'find_callers',
    'The calls of a function, by its name.',
    { name: nameArgument, file: fileArgument.optional() },
    ({ name, file }) => {
      const { search } = files
      const find = (path?: string) => {
        const hits = search.callsOf(name).filter((hit) => !path || hit.file === path)
        if (hits.length > 0) return showHits(search, hits)
        return search.named('function', name).length > 0
          ? `Nothing${path ? ` in ${path}` : ''} calls ${name} by name.`
          : missingName(`call of ${name}`, name, search.definitions('function'))
      }
      return file ? inFile(search, file, find) : find()
    },
  )
