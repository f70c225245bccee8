import { z } from 'zod'
import { diffText } from '../../../../core/patches/diff.js'
import { clip } from '../../../../core/text/words.js'
import { type AgentContext, type AgentResult, LONGEST_EXPLANATION, OVER } from '../../context.js'
import { defineTool, type Tool } from '../../tool.js'

const REMEDIES = {
  'outdated-test': 'If the new behaviour is intended, update the tests.',
  environment: "Check the job's environment.",
  dependency: 'Pin the dependency, or adapt the code to it.',
  unknown: 'Start from the suspects.',
}

const SHAPE = {
  reason: z.enum([...(Object.keys(REMEDIES) as (keyof typeof REMEDIES)[]), 'fallback-is-right']),
  explanation: z.string().trim().min(1),
  remedy: z.string().optional(),
  stand_by_patch: z.boolean().optional(),
}

export const giveUp = (result: AgentResult, { failing }: AgentContext): Tool<'over'> =>
  defineTool(
    'give_up',
    'Ends without a patch, and tells the maintainer why.',
    SHAPE,
    ({ reason, explanation, remedy, stand_by_patch }) => {
      if (reason === 'fallback-is-right') return OVER
      const { refused } = result
      const lead = stand_by_patch &&
        refused?.patch &&
        refused.failed !== 'secrets' && {
          explanation: `The model stands by this patch, which was refused because ${refused.reason}. ${refused.explanation}`,
          diff: diffText(refused.patch),
        }
      result.diagnosis = {
        kind: reason === 'unknown' ? 'not-repaired' : reason,
        confirmed: false,
        tests: failing,
        summary: `The model's unconfirmed guess: ${clip(explanation, LONGEST_EXPLANATION)}`,
        remedy: clip(remedy?.trim() || REMEDIES[reason], LONGEST_EXPLANATION),
        ...(lead && { leads: [lead] }),
      }
      return OVER
    },
  )
