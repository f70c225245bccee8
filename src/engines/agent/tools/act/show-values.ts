import { z } from 'zod'
import { asData } from '../../../../model/messages.js'
import type { AgentContext } from '../../context.js'
import { describeValues } from '../../prompt/values.js'
import { defineTool, type Tool } from '../../tool.js'
import { fileArgument, inFile } from '../read/answers.js'

export const showValues = ({ search, failing, runs }: AgentContext): Tool =>
  defineTool(
    'show_values',
    'The variables before a line of the unedited code, in a failing test.',
    { file: fileArgument, line: z.coerce.number(), test: z.string().optional() },
    ({ file, line, test }) =>
      inFile(search, file, async (path) => {
        const id = test || (failing[0] ?? '')
        if (!failing.includes(id))
          return `${id} is not one of the failing tests: ${failing.slice(0, 5).join(', ')}`
        const seen = await runs.observe([{ file: path, line }], [id])
        if (!seen) return 'Values cannot be observed under this test command.'
        const [values] = seen.values
        return values ? asData('values', describeValues(values)) : `${id} does not run ${path}:${line}.`
      }),
  )
