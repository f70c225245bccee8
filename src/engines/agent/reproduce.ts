import { z } from 'zod'
import { clip } from '../../core/text/words.js'
import type { Patch } from '../../core/types.js'
import { asData, DATA_RULE } from '../../model/messages.js'
import { buildPatch, type EditContext } from './edits/build-patch.js'
import { numbered } from './listing.js'
import { converse, type LoopContext, type LoopEnding } from './loop.js'
import { type Issue, issueSection } from './prompt/issue.js'
import { defineTool } from './tool.js'
import { searchTools } from './tools/read/index.js'
import { codeBlocksIn } from './written-patch.js'

const INSTRUCTIONS = `An issue reports a bug in a Python project, and no test shows it yet. Write one small test file, in the style of the project's own tests, that asserts the right behaviour, so that it fails now for the reason that the issue reports and will pass once the bug is fixed. Do not fix the bug.

Search the code as you need, then call submit_test. The test must not use the network or write outside a temporary folder. If the issue is unclear, or the code already does what it asks, call cannot_reproduce.

${DATA_RULE}`

const EXAMPLE_LINES = 25

export interface ReproduceContext<Proof> extends LoopContext, EditContext {
  maxAttempts: number
  /** Where the new test goes, and a neighbour to take the imports and style from. */
  testFile: string
  exampleFile?: string
  /** Runs the new test. A string says why it does not reproduce the issue. */
  tryTest: (patch: Patch) => Promise<Proof | string>
}

export type Reproduction<Proof> = { test: Patch; proof: Proof } | { reason: string }

/** Has the model write a test that fails because of the reported bug. */
export function reproduce<Proof>(
  issue: Issue,
  context: ReproduceContext<Proof>,
): Promise<LoopEnding<Reproduction<Proof>>> {
  const { search, testFile, exampleFile, progress } = context
  let attempts = 0
  const submit = defineTool<{ code: z.ZodString }, Reproduction<Proof>>(
    'submit_test',
    `Runs the code as the new file ${testFile}.`,
    { code: z.string().min(1) },
    async ({ code }) => {
      const test = buildPatch({ edits: [{ file: testFile, search: '', replace: code }] }, context)
      if (typeof test === 'string') return test
      progress.step("Running the model's test for the issue")
      const proof = await context.tryTest(test)
      if (typeof proof !== 'string') return { result: { test, proof } }
      if (++attempts >= context.maxAttempts)
        return {
          result: { reason: `The last test that the model wrote did not show it: ${clip(proof, 300)}` },
        }
      return `That test does not reproduce the issue:\n${asData('test output', proof)}`
    },
  )
  const giveUp = defineTool<{ explanation: z.ZodString }, Reproduction<Proof>>(
    'cannot_reproduce',
    'Ends without a test, and tells the maintainer why.',
    { explanation: z.string() },
    ({ explanation }) => ({
      result: { reason: `The model says: ${clip(explanation, 600)}` },
    }),
  )
  const source = (exampleFile && search.lines(exampleFile)) || []
  const example = `## How ${exampleFile} begins\n${asData(
    'tests',
    numbered(
      source,
      source.slice(0, EXAMPLE_LINES).map((_, at) => at + 1),
    ),
  )}`
  return converse(
    {
      purpose: 'reproduce',
      instructions: INSTRUCTIONS,
      plainTextAdvice:
        'To send the test without a tool call: write the whole file, imports included, in one ```python block.',
      prompt: (scale) =>
        [issueSection(issue, search, scale), ...(source.length > 0 ? [example] : [])].join('\n\n'),
      tools: [...searchTools({ search }), submit, giveUp],
      readText(text) {
        const code = codeBlocksIn(text).findLast((block) => /def test/.test(block))
        return code ? { name: 'submit_test', arguments: JSON.stringify({ code }) } : undefined
      },
    },
    context,
  )
}
