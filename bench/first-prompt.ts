import type { Budget } from '../src/core/budget.js'
import { type AgentContext, agentTools, INSTRUCTIONS } from '../src/engines/agent/agent.js'
import { codeLines, numbered } from '../src/engines/agent/listing.js'
import { firstPrompt } from '../src/engines/agent/prompt.js'
import { brief, editContextOf, observerOf } from '../src/pipeline/briefing.js'
import type { Checkout } from '../src/pipeline/checkout.js'
import type { RunExamination } from '../src/pipeline/examine.js'
import type { Place } from './index.js'

/**
 * All that the agent's first request would hold: instructions, tools and prompt. It holds the true function
 * if every line of its code is there, numbered; the middle of a long docstring may be cut.
 */
export async function measureFirstPrompt(
  examination: RunExamination,
  checkout: Checkout,
  budget: Budget,
  truth: Place,
): Promise<{ text: string; holdsTruth: boolean }> {
  const { failures } = examination.baseline
  const editing = await editContextOf(checkout, examination.isTestCode)
  const cause = { failures, suspects: examination.suspectsFor(failures) }
  const briefing = await brief(
    cause,
    examination,
    checkout,
    editing.search,
    observerOf(examination.runner, budget),
  )
  const prompt = firstPrompt(briefing, editing.search)
  // Only their descriptions are read, so they need nothing to act on.
  const tools = agentTools([], { attempts: 0 }, editing as AgentContext).map(({ spec }) => spec)

  const source = checkout.index.lines(truth.file)
  const shown = new Set(prompt.split('\n').map((line) => line.replace(/^(\d+)>/, '$1|')))
  const holdsTruth = checkout.index
    .outline(truth.file)
    .definitions.filter(({ name }) => name === truth.function)
    .some((definition) => codeLines(source, definition).every((line) => shown.has(numbered(source, [line]))))
  return { text: [INSTRUCTIONS, JSON.stringify(tools), prompt].join('\n'), holdsTruth }
}
