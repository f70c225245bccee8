import type { Tool } from '../../tool.js'
import type { Readable } from './answers.js'
import { findCallers } from './find-callers.js'
import { findDefinition } from './find-definition.js'
import { listFiles } from './list-files.js'
import { readData } from './read-data.js'
import { searchCode } from './search-code.js'
import { showLines } from './show-lines.js'

/** The tools that only read the repository's tracked files. */
export const searchTools = (files: Readable): Tool[] =>
  [findDefinition, findCallers, searchCode, showLines, listFiles, readData].map((tool) => tool(files))
