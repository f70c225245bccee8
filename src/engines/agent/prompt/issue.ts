import { clipMiddle } from '../../../core/text/words.js'
import { asData } from '../../../model/messages.js'
import type { CodeSearch } from '../../../source/code-search.js'
import type { IssueClues } from '../issue-clues.js'
import { codeLines, fitting, numbered } from '../listing.js'
import { placeOf } from '../tools/read/answers.js'

/** Characters for the text, and for the code that it mentions. */
const ROOM = 5000

export interface Issue {
  text: string
  clues: IssueClues
}

export function issueSection({ text, clues }: Issue, search: CodeSearch, scale: number): string {
  const code = clues.definitions.map((found) => {
    const source = search.lines(found.file) ?? []
    return `${placeOf(found)}\n${numbered(source, codeLines(source, found.definition).slice(0, found.definition.kind === 'class' ? 12 : 60))}`
  })
  const files = clues.files.length > 0 ? [`Files: ${clues.files.join(', ')}`] : []
  const mentioned = [...files, ...fitting(code, ROOM * scale)]
  const named =
    mentioned.length > 0 ? `\n\n## What the issue mentions\n${asData('code', mentioned.join('\n\n'))}` : ''
  return `## The issue\n${asData('issue', clipMiddle(text, ROOM * scale))}${named}`
}
