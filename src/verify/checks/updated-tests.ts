import { textOf } from '../../core/text/text.js'
import type { Patch } from '../../core/types.js'
import { field, partsOf } from '../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import { fileOfTest, idsWith, notPassed, withoutParameters } from '../../python/test-ids.js'
import { type Finding, fail, type GateContext, pass, whatHappened } from '../stage.js'
import { vanishedTests } from './suite.js'

const ASSERTING_CALL = /(^|\.)(assert\w*|raises|warns|fail)$/

/** An assertion that cannot fail counts as removed. */
function canFail(condition: SyntaxNode | undefined): boolean {
  if (!condition) return false
  const parts = partsOf(condition)
  if (condition.type === 'parenthesized_expression') return canFail(parts[0])
  if (condition.type === 'boolean_operator')
    return field(condition, 'operator')?.type === 'or' ? parts.every(canFail) : parts.some(canFail)
  if (condition.type === 'comparison_operator' && parts[0]?.text === parts[1]?.text) return false
  return (
    condition.type !== 'tuple' &&
    (condition.type === 'identifier' || condition.descendantsOfType('identifier').length > 0)
  )
}

export function countAssertions(root: SyntaxNode): number {
  const statements = root.descendantsOfType('assert_statement').filter((node) => canFail(partsOf(node)[0]))
  const calls = root
    .descendantsOfType('call')
    .filter((call) => ASSERTING_CALL.test(field(call, 'function')?.text ?? ''))
  return statements.length + calls.length
}

/** An update of outdated tests must make them pass, and must not remove tests or assertions. */
export async function checkUpdatedTests(
  patch: Patch,
  failing: string[],
  context: GateContext,
): Promise<Finding> {
  const problem = await findProblem(patch, failing, context)
  return problem
    ? fail('updated-tests', problem)
    : pass('updated-tests', 'they pass, and no assertion is lost')
}

async function findProblem(
  patch: Patch,
  failing: string[],
  context: GateContext,
): Promise<string | undefined> {
  const { parse, runner, baseline, budget } = context
  for (const { path, before, after } of patch) {
    if (!before || path.endsWith('conftest.py')) return `${path} is not an existing test or its data`
    const assertions = (bytes: Buffer | null) =>
      path.endsWith('.py') ? parse(textOf(bytes), countAssertions) : 0
    if (assertions(after) < assertions(before)) return `it removes an assertion from ${path}`
  }

  // Compare by function, since new expected values give a parametrized test new ids.
  const files = new Set(failing.map(fileOfTest))
  const isInFiles = (id: string) => files.has(fileOfTest(id))
  const run = await runner.run({ label: 'test-update', patch, select: [...files] }, budget)
  const [gone] = vanishedTests(baseline.collected.filter(isInFiles), run.collected)
  if (gone) return `it removes ${gone}`
  const wanted = new Set(failing.map(withoutParameters))
  const expected = [
    ...run.collected.filter((id) => wanted.has(withoutParameters(id))),
    ...idsWith(baseline, 'passed').filter((id) => run.collected.includes(id)),
  ]
  const [stillFailing] = run.complete && expected.length > 0 ? notPassed(run, expected) : failing
  return stillFailing && whatHappened(run, stillFailing)
}
