import { misspelt } from '../../core/text/spelling.js'
import { code } from '../../core/text/words.js'
import type { Failure } from '../../core/types.js'
import { lineOf } from '../../python/syntax/nodes.js'
import { definitionAt, MODULE_SCOPE } from '../../python/syntax/outline.js'
import { programNotFound } from '../../python/tracebacks.js'
import type { Files } from './context/files.js'
import { type Proposal, proposalOf } from './proposal.js'

/**
 * Candidates really start the program, with arguments that may have been written for another. So only these
 * common programs are tried, and not everything on PATH: `srm` must not become `rm`.
 */
const PROGRAMS = `git python python3 pip node npm java cargo gcc clang make cmake echo printf cat grep head tail
  diff date uname hostname whoami which true false sleep openssl sha256sum md5sum base64 ffprobe pandoc`

/** Corrects the name of a program that was not found. No other edit touches code that starts a process. */
export function correctProgram(failure: Failure, editable: readonly string[], files: Files): Proposal[] {
  const wrong = programNotFound(failure)
  const meant = wrong && misspelt(wrong, PROGRAMS.split(/\s+/))
  if (!meant) return []
  const paths = [...new Set(failure.frames.map(({ file }) => file))].filter((file) => editable.includes(file))
  return paths.flatMap((file) =>
    files
      .syntax(file)
      .root.descendantsOfType('string_content')
      .filter(({ text }) => text.split(' ', 1)[0] === wrong)
      .map((node) => {
        const line = lineOf(node)
        const owner = definitionAt(files.index.outline(file), line)?.name ?? MODULE_SCOPE
        const explanation = `the program ${code(wrong)} should be ${code(meant)}`
        const edit = {
          start: node.startIndex,
          end: node.startIndex + wrong.length,
          text: meant,
          prior: 2,
          explanation,
        }
        const proposal = proposalOf(edit, { file, function: owner, line, suspicion: 1 })
        return { ...proposal, isPointedAt: true, isSlow: owner === MODULE_SCOPE }
      }),
  )
}
