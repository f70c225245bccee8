import type { CodeSearch } from '../../../source/code-search.js'
import type { Tool } from '../tool.js'
import { classTools } from './classes.js'
import { codeTools } from './code.js'
import { dataTool } from './data.js'
import { methodTools } from './methods.js'

/** The tools that only read the repository's tracked files. */
export function searchTools(search: CodeSearch): Tool[] {
  return [...classTools(search), ...methodTools(search), ...codeTools(search), dataTool(search)]
}
