import { z } from 'zod'
import { asData } from '../../../../model/messages.js'
import { defineTool, type Tool } from '../../tool.js'
import type { Readable } from './answers.js'
import { filesMatching } from './patterns.js'

const MOST_FILES = 200

export const listFiles = (files: Readable): Tool =>
  defineTool('list_files', 'The tracked files.', { glob: z.string().optional() }, ({ glob }) => {
    const found = filesMatching(files.search.files, glob)
    if (found.length === 0) return `The repository tracks no file that matches ${glob}.`
    const cut = found.length > MOST_FILES ? [`[cut: ${found.length - MOST_FILES} more; narrow the glob]`] : []
    return asData('files', [...found.slice(0, MOST_FILES), ...cut].join('\n'))
  })
