import { z } from 'zod'
import { count, listSome } from '../../../../core/text/words.js'
import { asData } from '../../../../model/messages.js'
import { idsWith } from '../../../../python/test-ids.js'
import type { AgentContext } from '../../context.js'
import type { Draft } from '../../draft.js'
import { LONGEST_FAILURE, trimTraceback } from '../../prompt/failures.js'
import { defineTool, type Tool } from '../../tool.js'

const MOST_SHOWN = 3

export const runTests = (draft: Draft, { failing, runs }: AgentContext): Tool =>
  defineTool(
    'run_tests',
    'Runs test ids or files on your copy; by default, the failing tests.',
    { tests: z.array(z.string()).optional() },
    async ({ tests }) => {
      const run = await runs.tests(tests?.length ? tests : failing, draft.patch)
      if (typeof run === 'string') return run
      if (run.results.size === 0) return `No test ran. An id looks like ${failing[0]}.`
      const failed = [...run.results.values()].filter(({ outcome }) => outcome === 'failed')
      const shown = [...new Map(failed.map((each) => [each.message, each])).values()].slice(0, MOST_SHOWN)
      const summary = `${count(idsWith(run, 'passed').length, 'test')} passed, and ${failed.length} failed.`
      const output = [
        `Failed: ${listSome(idsWith(run, 'failed'), 20)}`,
        ...shown.map((each) => `${each.id}\n${trimTraceback(each, LONGEST_FAILURE / shown.length)}`),
      ]
      const cut = run.complete ? '' : ' The run ended early.'
      return summary + cut + (failed.length > 0 ? `\n${asData('test output', output.join('\n\n'))}` : '')
    },
  )
