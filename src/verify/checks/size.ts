import { sizeOf } from '../../core/patches/diff.js'
import { count } from '../../core/text/words.js'
import type { Patch } from '../../core/types.js'
import { type Finding, fail, pass } from '../stage.js'

export function checkSize(patch: Patch, most: number): Finding {
  const size = sizeOf(patch)
  if (size === 0) return fail('size', 'the patch changes nothing')
  const detail = `${count(size, 'line')} added or removed`
  return size > most ? fail('size', `${detail}, and max-patch-lines allows ${most}`) : pass('size', detail)
}
