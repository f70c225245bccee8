import { posix } from 'node:path'
import { range } from '../../core/collections.js'
import { addedLines, hunksOf, removedLines } from '../../core/patches/diff.js'
import { textOf } from '../../core/text/text.js'
import type { FileEdit, Patch } from '../../core/types.js'
import { foldersUpFrom } from '../../python/project-files.js'
import type { Parse } from '../../python/syntax/parser.js'
import { type Statement, statementAt, statementsOf } from '../../python/syntax/statements.js'
import { FORMATTERS, type Formatter, formatEdit } from '../../runner/python/linters/formatters.js'
import { isPython } from '../../source/source-index.js'
import type { GateContext } from '../stage.js'
import { type Configured, ProjectTools } from './project-tools.js'

export interface Formatted {
  patch: Patch
  /** The formatter's name. */
  by: string
}

interface FormatterChoice {
  formatter: Formatter
  tool: Configured & { program: string }
  /** If false, the formatter is used only on files that it would have left unchanged before the patch. */
  isCertain: boolean
}

/** The patch after the project's formatter has run. Undefined if that changes nothing. */
export async function formatPatch(patch: Patch, context: GateContext): Promise<Formatted | undefined> {
  const tools = ProjectTools.of(context)
  const edits: Patch = []
  let by: string | undefined
  for (const edit of patch) {
    const choice = edit.after && isPython(edit.path) ? formatterFor(edit.path, tools) : undefined
    const after = choice && (await formatOwnLines(edit, choice, tools, context.parse))
    if (after) by = choice.formatter.name
    edits.push(after ? { ...edit, after } : edit)
  }
  return by ? { patch: edits, by } : undefined
}

function formatterFor(path: string, tools: ProjectTools): FormatterChoice | undefined {
  const hooked = ({ hook }: Formatter): Configured | undefined => {
    const folder = foldersUpFrom(path).find((each) =>
      hook.test(tools.files.text(posix.join(each, '.pre-commit-config.yaml')) ?? ''),
    )
    return folder === undefined ? undefined : { folder, settings: {} }
  }
  const signs = [
    ({ settingsIn }: Formatter) => tools.settingsFor(path, settingsIn),
    hooked,
    ({ hintsIn }: Formatter) => tools.settingsFor(path, hintsIn),
  ]
  for (const [strength, sign] of signs.entries()) {
    for (const formatter of FORMATTERS) {
      const configured = sign(formatter)
      if (!configured) continue
      const program = !tools.givenUp.has(formatter.name) && tools.toolbox.find(formatter.program)
      return program ? { formatter, tool: { ...configured, program }, isCertain: strength === 0 } : undefined
    }
  }
  return undefined
}

async function formatOwnLines(
  edit: FileEdit,
  { formatter, tool, isCertain }: FormatterChoice,
  tools: ProjectTools,
  parse: Parse,
): Promise<Buffer | undefined> {
  /** Undefined if the formatter changes nothing. */
  const format = async (given: FileEdit, spans: Statement[] = []) => {
    const result = await formatEdit(formatter, tool, given, spans, tools.toolbox, tools.allowance())
    if (!('toolError' in result)) return given.after?.equals(result) ? undefined : result
    tools.giveUp(formatter.name, result)
    return undefined
  }
  const whole = await format(edit)
  if (!whole) return undefined
  if (!isCertain && (!edit.before || (await format({ ...edit, after: edit.before })))) return undefined

  const spans = ownSpans(edit, parse)
  const own = new Set(spans.flatMap(({ line, endLine }) => range(line, endLine)))
  const gaps = hunksOf(edit).map(({ newStart }) => newStart)
  const keepsToOwn = (after: Buffer) =>
    hunksOf({ ...edit, before: edit.after, after }).every((hunk) => {
      const isSpacing = [...hunk.removed, ...hunk.added].every((line) => line.trim() === '')
      const near = range(hunk.oldStart - 2, hunk.oldStart + hunk.removed.length + 1)
      return isSpacing || hunk.removed.length === 0
        ? near.some((line) => own.has(line) || gaps.includes(line))
        : removedLines(hunk).every((line, at) => own.has(line) || hunk.removed[at]?.trim() === '')
    })
  if (keepsToOwn(whole)) return whole
  const partly = spans.length > 0 ? await format(edit, spans) : undefined
  return partly && keepsToOwn(partly) ? partly : undefined
}

/** The edited lines, widened to whole statements, since a formatter lays out a statement as one unit. */
function ownSpans(edit: FileEdit, parse: Parse): Statement[] {
  const statements = parse(textOf(edit.after), statementsOf)
  const touched = hunksOf(edit).flatMap((hunk) => {
    const around = statementAt(statements, hunk.newStart)
    // A deletion from the middle of a statement edits it too.
    return hunk.added.length === 0 && around && around.line < hunk.newStart
      ? [hunk.newStart]
      : addedLines(hunk)
  })
  const spans: Statement[] = []
  for (const at of touched) {
    const { line, endLine } = statementAt(statements, at) ?? { line: at, endLine: at }
    const last = spans.at(-1)
    if (last && line <= last.endLine + 1) last.endLine = Math.max(last.endLine, endLine)
    else spans.push({ line, endLine })
  }
  return spans
}
