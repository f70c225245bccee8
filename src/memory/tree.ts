import { z } from 'zod'
import type { Budget } from '../core/budget.js'
import { clipMiddle } from '../core/text/words.js'
import { askOnce } from '../model/ask-once.js'
import { asData, DATA_RULE } from '../model/messages.js'
import type { Model } from '../model/model.js'
import { describeKind } from './edit-kinds.js'
import { type Lesson, type Level, type Stage, type Tree, treeSchema } from './format.js'

const INSTRUCTIONS = `A failing test of a Python project was repaired. Write down what the repair teaches, for whoever repairs the next failure there. Cover three stages: localization (how the place is found), planning (what was changed, and why) and verification (how to be sure of it). Give each at three levels, one short sentence each:
- action: what was done here, with its names;
- strategy: the way of working, and when it applies, with none of this code's names;
- principle: what holds for any project.
Quote no test output and no data. Call record_lesson once.

${DATA_RULE}`

const levels = z.object({ action: z.string(), strategy: z.string(), principle: z.string() })
const answerSchema = z.object({ localization: levels, planning: levels, verification: levels })

const LONGEST_DIFF = 4000

/**
 * Adds the model's summary of the repair (its `tree`) to the lesson. Without an answer, the lesson is
 * unchanged.
 */
export async function abstractLesson(
  lesson: Lesson,
  { diff, story }: { diff: string; story: string },
  model: Model,
  budget: Budget,
): Promise<Lesson> {
  const places = lesson.edits.map((edit) => `${edit.function} in ${edit.file}`)
  const prompt = [
    asData('failure', [...lesson.failure.errors, ...lesson.failure.words].join(' ')),
    asData('repair', [`Edited: ${places.join(', ') || 'the tests'}`, story].join('\n')),
    asData('patch', clipMiddle(diff, LONGEST_DIFF)),
  ].join('\n\n')
  const question = { purpose: 'lesson', instructions: INSTRUCTIONS, tool: 'record_lesson', prompt }
  const answer = await askOnce(model, question, answerSchema, budget)
  return answer ? { ...lesson, tree: treeSchema.parse(answer) } : lesson
}

/** The model's tree, or else a minimal one built from the failure and the kind of edit. */
export function treeOf({ tree, failure, edits: [edit] }: Lesson): Record<Stage, Partial<Tree[Stage]>> {
  if (tree) return tree
  const error = failure.errors[0] ?? 'a failure'
  const planning: Partial<Record<Level, string>> = edit
    ? {
        action: `In \`${edit.function}\`, ${describeEdit(edit)}.`,
        strategy: `For ${error}, the fix was to ${describeKind(edit.kind).strategy}.`,
        principle: describeKind(edit.kind).principle,
      }
    : { strategy: `For ${error}, the source was right, and the tests were updated.` }
  return {
    localization: edit ? { action: `The fault was in \`${edit.function}\` (${edit.file}).` } : {},
    planning,
    verification: {},
  }
}

export function describeEdit({ from, to }: Lesson['edits'][number]): string {
  if (!from) return `\`${to}\` was added`
  return to ? `\`${from}\` became \`${to}\`` : `\`${from}\` was removed`
}
