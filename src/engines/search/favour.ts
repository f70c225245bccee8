import type { Advice } from '../../memory/advice.js'
import { kindOfEdit } from '../../memory/edit-kinds.js'
import type { Files } from './files.js'
import type { Change, Work } from './proposal.js'
import { isProposal } from './queue.js'

/** By how much the memory's advice hurries a piece of work. */
export function favourOf({ kinds, places }: Advice, files: Files): (work: Work) => number {
  const kindOf = ({ file, start, end, text: added }: Change) => {
    const text = files.text(file)
    const head = text.slice(text.lastIndexOf('\n', start - 1) + 1, start)
    const tail = text.slice(end, Math.max(end, text.indexOf('\n', end)))
    return kindOfEdit(head + text.slice(start, end) + tail, head + added + tail)
  }
  const hasKinds = Object.keys(kinds).length > 0
  return (work) => {
    const [change] = isProposal(work) && hasKinds ? work.changes : []
    return (places[work.functions?.[0] ?? ''] ?? 1) * ((change && kinds[kindOf(change)]) ?? 1)
  }
}
