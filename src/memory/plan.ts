import { z } from 'zod'
import type { Budget } from '../core/budget.js'
import { clip, listSome } from '../core/text/words.js'
import { askOnce } from '../model/ask-once.js'
import { asData, DATA_RULE } from '../model/messages.js'
import type { Model } from '../model/model.js'
import { describeKind } from './edit-kinds.js'
import { LEVELS, STAGES, type Stage } from './format.js'
import { type Lead, pullOf, type Recalled, type Situation } from './recall.js'
import { describeEdit, treeOf } from './tree.js'

const INSTRUCTIONS = `Tests of a Python project fail, and notes from earlier repairs there may bear on it. Turn the notes into a plan for this failure: at most five short steps that say where to look, what change to consider and what to check, in this failure's own names. Leave out the notes that do not fit, and keep any warning that does. Call give_plan once.

${DATA_RULE}`

const answerSchema = z.object({ steps: z.array(z.string()) })

const MOST_STEPS = 5
const LONGEST_STEP = 300
const MOST_WARNINGS = 2

const TITLES: Record<Stage, string> = {
  localization: 'Find it',
  planning: 'Mend it',
  verification: 'Check it',
}

/** A plan for this failure: `draftPlan`'s steps, adapted by the model if it answers. */
export async function adaptPlan(
  recalled: readonly Recalled[],
  situation: Situation,
  model: Model,
  budget: Budget,
): Promise<string[]> {
  const draft = draftPlan(recalled, situation)
  if (draft.length === 0) return draft
  const { failure, leads } = situation
  const code = leads.map(
    (lead) =>
      `${lead.function} in ${lead.file}\n${lead.lines.map(({ line, text }) => `${line}| ${text}`).join('\n')}`,
  )
  const prompt = [
    asData('failure', [...failure.errors, ...failure.words].join(' ')),
    asData('suspects', code.join('\n\n')),
    asData('notes', draft.join('\n')),
  ].join('\n\n')
  const question = { purpose: 'plan', instructions: INSTRUCTIONS, tool: 'give_plan', prompt }
  const answer = await askOnce(model, question, answerSchema, budget)
  return answer?.steps.slice(0, MOST_STEPS).map((step) => clip(step, LONGEST_STEP)) ?? draft
}

/**
 * For each stage, the best advice of each level, tied to the suspects. Then warnings about unwanted fixes.
 */
export function draftPlan(recalled: readonly Recalled[], { leads }: Situation): string[] {
  const helpful = recalled.filter((each) => pullOf(each) > 0).sort((a, b) => pullOf(b) - pullOf(a))
  const steps = STAGES.flatMap((stage) => {
    const nodes = LEVELS.flatMap(
      (level) =>
        helpful.flatMap(
          (each) => (each.level === level && treeOf(each.entry.lesson)[stage][level]) || [],
        )[0] ?? [],
    )
    const here = nodes.length > 0 && stage === 'planning' ? whereItFits(helpful, leads) : []
    return nodes.length > 0 ? `${TITLES[stage]}: ${[...nodes, ...here].join(' ')}` : []
  })
  const unwanted = recalled.filter((each) => each.level === 'strategy' && pullOf(each) < 0)
  return [...steps, ...unwanted.flatMap(warningOf).slice(0, MOST_WARNINGS)]
}

function whereItFits([best]: readonly Recalled[], leads: readonly Lead[]): string[] {
  const [edit] = best?.entry.lesson.edits ?? []
  const fits = edit && describeKind(edit.kind).fits
  const lines = leads.flatMap(({ file, lines }) =>
    lines.filter(({ text }) => fits?.test(text)).map(({ line }) => `${file}:${line}`),
  )
  return lines.length > 0 ? [`Here, such an edit could be made at ${listSome(lines.slice(0, 3))}.`] : []
}

function warningOf({ entry: { fate, lesson } }: Recalled): string[] {
  const verdict = fate === 'rejected' ? 'turned down' : 'did not take'
  return lesson.edits
    .slice(0, 1)
    .map(
      (edit) => `Beware: reviewers ${verdict} a fix of \`${edit.function}\` in which ${describeEdit(edit)}.`,
    )
}
