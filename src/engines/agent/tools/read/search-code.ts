import { z } from 'zod'
import { defineTool, type Tool } from '../../tool.js'
import { type Readable, showHits } from './answers.js'
import { filesMatching, withPattern } from './patterns.js'

export const searchCode = (files: Readable): Tool =>
  defineTool(
    'search_code',
    'The lines that match a regular expression.',
    { pattern: z.string().min(1), glob: z.string().optional() },
    ({ pattern, glob }) => {
      const { search } = files
      const among = filesMatching(search.files, glob)
      if (among.length === 0) return `The repository tracks no file that matches ${glob}.`
      // Read first, so that only the matching has a time limit.
      for (const file of among) search.bytes(file)
      return withPattern(pattern, (isMatch) => {
        const hits = search.matches(isMatch, among)
        return hits.length > 0 ? showHits(search, hits) : `No line in ${glob || 'the repository'} matches.`
      })
    },
  )
