import type { Doubt } from '../../core/doubts.js'
import type { Failure } from '../../core/types.js'
import { type Finding, fail, type GateContext } from '../stage.js'
import { type ComparedCall, isChanged } from './calls.js'
import type { EditFacts } from './edit-facts.js'

/** A test may import its expected value from the source. Changing that value is changing the test. */
export function judgeMovedExpectation(
  { rebound }: EditFacts,
  failures: readonly Failure[],
  calls: ComparedCall[],
  { index, isTestCode }: GateContext,
): Finding | Doubt[] {
  for (const { id, frames } of failures) {
    const frame = frames.find(({ file }) => isTestCode(file))
    const own = calls.filter(({ test }) => test === id)
    if (!frame || own.length === 0 || own.some(isChanged)) continue
    // Include the previous line, which may be a `with pytest.raises(…)`.
    const words = index
      .lines(frame.file)
      .slice(frame.line - 2, frame.line)
      .join(' ')
      .split(/\W+/)
    const moved = rebound.find(({ name }) => words.includes(name))
    if (!moved) continue
    const does = `changes \`${moved.name}\`, which ${id} uses as its expected value, instead of what the code does`
    return moved.wasClass
      ? fail('cheat:edit-tests', `it ${does}`)
      : [{ code: 'possible-cheat', detail: `It ${does}.` }]
  }
  return []
}
