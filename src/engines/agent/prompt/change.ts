import { groupBy } from '../../../core/collections.js'
import { clip, clipMiddle, count, listSome } from '../../../core/text/words.js'
import { asData } from '../../../model/messages.js'
import type { CodeSearch } from '../../../source/code-search.js'
import { fitting } from '../listing.js'
import type { ChangeBriefing } from './briefing.js'

const ROOM = { intent: 1500, diff: 4000, callers: 3000 }

/** What the change under test is for, what it edits, and who calls what it has reshaped. */
export function changeSections(
  { stated, hunks, reshaped }: ChangeBriefing,
  search: CodeSearch,
  scale: number,
) {
  const texts = hunks.map(
    ({ file, diff, isCulprit }) =>
      `${file}${isCulprit ? ', without which tests pass' : ''} ${clipMiddle(diff, (ROOM.diff * scale) / 2)}`,
  )
  const shown = fitting(texts, ROOM.diff * scale)
  const left = hunks.filter((_, at) => !shown.includes(texts[at] ?? ''))
  const files = [...groupBy(left, ({ file }) => file).keys()]
  const cut = `[cut: ${count(left.length, 'more hunk')} in ${listSome(files, 8)}; git_log has them]`
  const callers = reshaped.flatMap((name) =>
    search
      .callsOf(name)
      .map(({ file, line }) => `${file}:${line} ${clip(search.lines(file)?.[line - 1]?.trim() ?? '', 120)}`),
  )
  const listed = fitting([...new Set(callers)], ROOM.callers * scale)
  const more = listed.length < new Set(callers).size ? ['[cut; find_callers has the rest]'] : []
  const intent = stated
    .map((text) => text.trim())
    .filter(Boolean)
    .join('\n---\n')
  return [
    intent &&
      `## What the author says that the change is for\n${asData('intent', clip(intent, ROOM.intent * scale))}`,
    hunks.length > 0 &&
      `## The change under test\n${asData('diff', [...shown, ...(left.length > 0 ? [cut] : [])].join('\n'))}`,
    listed.length > 0 &&
      `## The callers of functions whose signature or result it changes\n${asData('code', [...listed, ...more].join('\n'))}`,
  ]
}
