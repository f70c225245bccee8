import { listSome } from '../../../core/text/words.js'
import type { Change } from '../change.js'
import type { Completion } from '../completion.js'
import { reshapesIn } from './members.js'
import { followModule, followName, movedModules } from './names.js'
import { followParameters } from './parameters.js'
import { followAsync, followProperty, followResult } from './results.js'

const FOLLOWERS = [followName, followParameters, followProperty, followAsync, followResult]

/** Adapts the uses of whatever the change has renamed, moved or given another shape. */
export function byReshape(change: Change): Completion[] {
  const modules = movedModules(change)
  const isWithModule = (from: string, to?: string) =>
    modules.some(([gone, added]) => gone.path === from && added.path === to)
  const each = [
    ...modules.flatMap((pair) => followModule(pair, change)),
    ...reshapesIn(change).flatMap(({ old, now }) => {
      const reshape = { old: now && isWithModule(old.file, now.file) ? { ...old, file: now.file } : old, now }
      return FOLLOWERS.flatMap((follow) => follow(reshape, change))
    }),
  ]
  const certain = each.filter(({ isCertain }) => isCertain)
  if (certain.length < 2) return each
  const together = {
    changes: certain.flatMap(({ changes }) => changes),
    explanation: listSome(certain.map(({ explanation }) => explanation)),
    prior: 1,
    isCertain: true,
  }
  return [together, ...each.map((one) => ({ ...one, prior: one.prior * 0.99 }))]
}
