import { addedLines, type Hunk, hunksOf, removedLines } from '../../core/patches/diff.js'
import { textOf } from '../../core/text/text.js'
import type { FileEdit } from '../../core/types.js'
import { field } from '../../python/syntax/nodes.js'
import type { Parse } from '../../python/syntax/parser.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import { isPython } from '../../source/source-index.js'

/** A literal that a program may print or return. */
export interface WrittenValue {
  /** The literal's source text. */
  source: string
  /** A string's text without its interpolations. Undefined for any other literal. */
  wording?: string
  /** Whether it is the value of a constant or a parameter's default. */
  isNamed: boolean
}

/** One place where the change replaced something. */
export interface Rewrite {
  file: string
  /** In the checkout. A deletion has the line after the gap. */
  lines: number[]
  oldText: string
  newText: string
  /** The literals that appear on only one side. */
  oldValues: WrittenValue[]
  newValues: WrittenValue[]
  isOnlyValues: boolean
}

interface Side {
  lines: string[]
  /** The lines without comments, docstrings and values. */
  code: string[]
  values: (WrittenValue & { first: number; last: number })[]
}

/** Calls whose string arguments control the logic, and do not end up in the result. */
const LOGIC_CALL =
  /^re\.|(^|\.)(get|pop|(get|has|set)attr|(starts|ends)with|[lr]?strip|r?split|r?partition|r?find|index|count|(en|de)code|open|match|search|compile)$/

const COLLECTION = /^(tuple|list|set|parenthesized_expression|unary_operator|concatenated_string)$/

/** The hunks that change more than comments. `revert` leads from the checkout to an older version. */
export function rewritesOf(revert: FileEdit, parse: Parse): (Rewrite & { hunk: Hunk })[] {
  const [now, old] = [revert.before, revert.after].map((bytes) => sideOf(revert.path, bytes, parse)) as [
    Side,
    Side,
  ]
  return hunksOf(revert).flatMap((hunk) => {
    const [oldLines, newLines] = [addedLines(hunk), removedLines(hunk)]
    const textOn = ({ lines }: Side, numbers: number[]) =>
      numbers.map((line) => lines[line - 1]?.trim()).join(' ')
    const valuesOn = ({ values }: Side, lines: number[]) =>
      values.filter(({ first, last }) => lines.some((line) => first <= line && line <= last))
    const codeOn = ({ code }: Side, lines: number[]) =>
      lines
        .map((line) => code[line - 1])
        .join('')
        .replace(/\s/g, '')
    const [had, has] = [valuesOn(old, oldLines), valuesOn(now, newLines)]
    const without = (values: WrittenValue[], others: WrittenValue[]) =>
      values.filter(({ source }) => !others.some((other) => other.source === source))
    const rewrite = {
      file: revert.path,
      lines: newLines.length > 0 ? newLines : [hunk.oldStart],
      hunk,
      oldText: textOn(old, oldLines),
      newText: textOn(now, newLines),
      oldValues: without(had, has),
      newValues: without(has, had),
      isOnlyValues: codeOn(old, oldLines) === codeOn(now, newLines),
    }
    return rewrite.isOnlyValues && rewrite.oldValues.length + rewrite.newValues.length === 0 ? [] : rewrite
  })
}

function sideOf(path: string, bytes: Buffer | null, parse: Parse): Side {
  const text = textOf(bytes).replaceAll('\r\n', '\n')
  const lines = text.split('\n')
  if (!isPython(path)) {
    // A template or a data file is all wording.
    const values = lines.map((line, at) => ({
      source: line.trim(),
      wording: line,
      isNamed: false,
      first: at + 1,
      last: at + 1,
    }))
    return { lines, code: lines.map(() => ''), values }
  }
  return parse(text, (root) => {
    const values: Side['values'] = []
    let code = ''
    let end = 0
    for (const node of root.descendantsOfType(['string', 'integer', 'float', 'true', 'false', 'comment'])) {
      const isCommentOrDocstring = node.type === 'comment' || node.parent?.type === 'expression_statement'
      if (node.startIndex < end || (!isCommentOrDocstring && isLogic(node))) continue
      code += text.slice(end, node.startIndex) + node.text.replace(/[^\n]/g, '')
      end = node.endIndex
      if (isCommentOrDocstring) continue
      const pieces = node.descendantsOfType('string_content').map((piece) => piece.text)
      values.push({
        source: node.text,
        wording: node.type === 'string' ? pieces.join(' ') : undefined,
        isNamed: isNamed(node),
        first: node.startPosition.row + 1,
        last: node.endPosition.row + 1,
      })
    }
    return { lines, code: (code + text.slice(end)).split('\n'), values }
  })
}

function holderOf(node: SyntaxNode): SyntaxNode | null {
  let holder = node.parent
  while (holder && COLLECTION.test(holder.type)) holder = holder.parent
  return holder
}

/** Whether a string is logic and not output: a pattern, a lookup key or an operand of a comparison. */
function isLogic(node: SyntaxNode): boolean {
  if (node.type !== 'string') return false
  const holder = holderOf(node)
  if (/^b?r/i.test(node.text) || holder?.type === 'comparison_operator') return true
  if (holder?.type === 'subscript')
    return holder.parent?.type !== 'assignment' || field(holder.parent, 'left')?.id !== holder.id
  const call = holder?.type === 'argument_list' ? holder.parent : undefined
  return !!call && LOGIC_CALL.test(field(call, 'function')?.text ?? '')
}

function isNamed(node: SyntaxNode): boolean {
  let holder = holderOf(node)
  if (holder?.type.endsWith('default_parameter')) return true
  while (holder?.type === 'pair' || holder?.type === 'dictionary') holder = holderOf(holder)
  if (holder?.type !== 'assignment') return false
  const scope = holder.parent?.parent
  return scope?.type === 'module' || scope?.parent?.type === 'class_definition'
}
