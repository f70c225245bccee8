import { z } from 'zod'
import { clipMiddle } from '../../../../core/text/words.js'
import { asData } from '../../../../model/messages.js'
import type { Runs } from '../../context.js'
import type { Draft } from '../../draft.js'
import { LONGEST_FAILURE } from '../../prompt/failures.js'
import { defineTool, type Tool } from '../../tool.js'

export const runPython = (draft: Draft, run: NonNullable<Runs['python']>): Tool =>
  defineTool(
    'run_python',
    'Runs a snippet on your copy, offline, and shows what it prints. Files that it writes are discarded.',
    { code: z.string().min(1) },
    async ({ code }) => asData('output', clipMiddle(await run(code, draft.patch), LONGEST_FAILURE)),
  )
