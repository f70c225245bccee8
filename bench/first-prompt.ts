import { encode } from 'gpt-tokenizer'
import { agentTools } from '../src/engines/agent/agent.js'
import type { AgentContext } from '../src/engines/agent/context.js'
import { Draft } from '../src/engines/agent/draft.js'
import { codeLines, numbered } from '../src/engines/agent/listing.js'
import { firstPrompt } from '../src/engines/agent/prompt/first-prompt.js'
import { INSTRUCTIONS } from '../src/engines/agent/prompt/instructions.js'
import { brief } from '../src/pipeline/agent/briefing.js'
import { editContextOf } from '../src/pipeline/agent/edit-context.js'
import { observerOf } from '../src/pipeline/agent/model-runs.js'
import type { Checkout } from '../src/pipeline/checkout.js'
import type { RunExamination } from '../src/pipeline/examine.js'
import type { Services } from '../src/pipeline/services.js'
import type { Place } from './index.js'

export interface FirstPrompt {
  holdsTruth: boolean
  /** Of the first message. */
  tokens: number
  /** Of the instructions and the tools, which are the same in every request. */
  fixedTokens: number
}

/** The prompt holds the true function if every line of its code is there; a long docstring may be cut. */
export async function measureFirstPrompt(
  examination: RunExamination,
  checkout: Checkout,
  services: Services,
  truth: Place,
): Promise<FirstPrompt> {
  const { failures } = examination.baseline
  const editing = await editContextOf(checkout, examination.isTestCode)
  const briefing = await brief(
    { failures, suspects: examination.suspectsFor(failures) },
    { checkout, examination, services },
    editing.search,
    observerOf(examination.runner, services.budget),
  )
  const prompt = firstPrompt(briefing, editing.search)
  // Only their descriptions are read, so they need nothing to act on.
  const idle = { ...editing, runs: { python: async () => '' } } as unknown as AgentContext
  const tools = agentTools(new Draft(editing), { attempts: 0 }, idle).map(({ spec }) => spec)

  const source = checkout.index.lines(truth.file)
  const shown = new Set(prompt.split('\n').map((line) => line.replace(/^(\d+)>/, '$1|')))
  const holdsTruth = checkout.index
    .outline(truth.file)
    .definitions.filter(({ name }) => name === truth.function)
    .some((definition) => codeLines(source, definition).every((line) => shown.has(numbered(source, [line]))))
  const fixedTokens = encode(INSTRUCTIONS + JSON.stringify(tools)).length
  return { holdsTruth, tokens: encode(prompt).length, fixedTokens }
}
