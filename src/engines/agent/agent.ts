import type { AgentContext, AgentResult } from './context.js'
import { Draft } from './draft.js'
import { converse, type LoopEnding } from './loop.js'
import type { Briefing } from './prompt/briefing.js'
import { firstPrompt } from './prompt/first-prompt.js'
import { INSTRUCTIONS, PLAIN_TEXT_ADVICE } from './prompt/instructions.js'
import type { Tool } from './tool.js'
import { edit } from './tools/act/edit.js'
import { giveUp } from './tools/act/give-up.js'
import { runPython } from './tools/act/run-python.js'
import { runTests } from './tools/act/run-tests.js'
import { showValues } from './tools/act/show-values.js'
import { submitPatch } from './tools/act/submit-patch.js'
import { gitLog } from './tools/read/git-log.js'
import { searchTools } from './tools/read/index.js'
import { readPackage } from './tools/read/read-package.js'
import { editsIn, proseIn } from './written-patch.js'

/** What ended the conversation, if the model did not. */
export type AgentError = Exclude<LoopEnding<unknown>, { result: unknown }>

/** Has the model find the cause and patch it. `news` is what the search has found since it was last asked. */
export async function repairWithAgent(
  briefing: Briefing,
  context: AgentContext,
  news?: () => string | undefined,
): Promise<AgentResult & { error?: AgentError }> {
  const { search, parse, protection } = context
  const result: AgentResult = { attempts: 0 }
  const draft = new Draft(context)
  const ending = await converse(
    {
      purpose: 'repair',
      instructions: INSTRUCTIONS,
      plainTextAdvice: PLAIN_TEXT_ADVICE,
      prompt(scale) {
        // A conversation that starts again knows nothing of earlier edits.
        draft.keep([])
        return firstPrompt(briefing, search, scale)
      },
      tools: agentTools(draft, result, context),
      version: () => draft.version,
      news,
      readText(text) {
        const edits = editsIn(text, briefing.suspects, draft.search, parse, (path) => !protection(path))
        const given = { root_cause: proseIn(text) || 'The model stated no cause.', ...edits }
        return edits && { name: 'submit_patch', arguments: JSON.stringify(given) }
      },
    },
    context,
  )
  return 'error' in ending ? { ...result, error: ending } : result
}

export function agentTools(draft: Draft, result: AgentResult, context: AgentContext): Tool<'over'>[] {
  const { runs, repository, change, packageFolders } = context
  return [
    ...searchTools(draft),
    readPackage(packageFolders),
    gitLog(draft, repository, change),
    showValues(context),
    edit(draft),
    runTests(draft, context),
    ...(runs.python ? [runPython(draft, runs.python)] : []),
    submitPatch(draft, result, context),
    giveUp(result, context),
  ]
}
