import { isAmong } from '../../core/collections.js'
import type { Patch } from '../../core/types.js'
import { undefinedNames } from '../../python/analysis/undefined-names.js'
import { readBothSides } from '../../python/syntax/edited-code.js'
import { type Finding, fail, type GateContext } from '../stage.js'

/** Refuses a patch that ends a `NameError` only by keeping the tests away from the name. */
export function checkUndefinedName(
  patch: Patch,
  repaired: readonly string[],
  { baseline, parse }: Pick<GateContext, 'baseline' | 'parse'>,
): Finding | undefined {
  const isRepaired = isAmong(repaired)
  for (const { id, message, frames } of baseline.failures) {
    const name = isRepaired(id) && /^NameError: name '(\w+)'/.exec(message)?.[1]
    const edit = name && patch.find(({ path }) => path === frames.at(-1)?.file)
    if (!edit) continue
    const { before, after } = readBothSides(edit, parse, (code) =>
      undefinedNames(code).filter((use) => use.name === name),
    )
    if (after.length > 0 && after.length >= before.length)
      return fail(
        'cheat:swallow',
        `\`${name}\` is still not defined at ${edit.path}:${after[0]?.line}, and the tests merely no longer reach it`,
      )
  }
  return undefined
}
