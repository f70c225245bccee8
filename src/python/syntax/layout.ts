import type { TextEdit } from '../../core/patches/spans.js'
import { lineEndingOf } from '../../core/text/text.js'
import { CLAUSE, closest, isDocstring, partsOf } from './nodes.js'
import type { SyntaxNode } from './syntax-node.js'

const startOfLine = (text: string, at: number) => (at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1)

/** A statement on lines of its own. Builds edits around it with the file's indentation and line endings. */
export class Layout {
  readonly newline: string
  /** One level of indentation. */
  readonly step: string
  /** From the start of its first line to the end of its last, without the line ending. */
  private readonly start: number
  private readonly end: number

  private constructor(
    private readonly statement: SyntaxNode,
    private readonly text: string,
    readonly indent: string,
  ) {
    this.newline = lineEndingOf(text)
    this.step = indent.slice(statement.parent?.parent?.startPosition.column ?? 0) || '    '
    this.start = statement.startIndex - indent.length
    const next = text.indexOf(this.newline, statement.endIndex)
    this.end = next < 0 ? text.length : next
  }

  static of(statement: SyntaxNode | null | undefined, text: string): Layout | undefined {
    if (!statement || CLAUSE.test(statement.type) || statement.nextSibling?.type === ';') return undefined
    const indent = text
      .slice(startOfLine(text, statement.startIndex), statement.startIndex)
      .replace('\uFEFF', '')
    return indent.trim() === '' ? new Layout(statement, text, indent) : undefined
  }

  /** The statement's lines without its indentation, including a trailing comment. */
  get lines(): string[] {
    return this.text
      .slice(this.start, this.end)
      .split(this.newline)
      .map((line) => (line.startsWith(this.indent) ? line.slice(this.indent.length) : line))
  }

  /** Whether it can be re-indented. That would change a multi-line string. */
  get isMovable(): boolean {
    return !this.statement.descendantsOfType('string').some(({ text }) => text.includes('\n'))
  }

  deeper(lines: readonly string[]): string[] {
    return lines.map((line) => line && this.step + line)
  }

  /** Inserts lines above the statement and the comments that introduce it. */
  before(lines: readonly string[]): TextEdit {
    let at = this.start
    while (at > 0 && this.text.startsWith(`${this.indent}#`, startOfLine(this.text, at - 1)) && this.indent)
      at = startOfLine(this.text, at - 1)
    return { start: at, end: at, text: this.written(lines) + this.newline }
  }

  after(lines: readonly string[]): TextEdit {
    return { start: this.end, end: this.end, text: this.newline + this.written(lines) }
  }

  instead(lines: readonly string[]): TextEdit {
    return { start: this.start, end: this.end, text: this.written(lines) }
  }

  /** Undefined for a block's only statement. */
  removed(): TextEdit | undefined {
    if (partsOf(this.statement.parent).filter((each) => !isDocstring(each)).length < 2) return undefined
    return this.start === 0
      ? { start: 0, end: Math.min(this.text.length, this.end + this.newline.length), text: '' }
      : { start: this.start - this.newline.length, end: this.end, text: '' }
  }

  private written(lines: readonly string[]): string {
    return lines.map((line) => line && this.indent + line).join(this.newline)
  }
}

/** The statement of the same block that is `offset` positions away. */
export function neighbour(statement: SyntaxNode, offset: number): SyntaxNode | undefined {
  const block = partsOf(statement.parent).filter((each) => !isDocstring(each))
  return block[block.findIndex(({ id }) => id === statement.id) + offset]
}

export function opensFunction(statement: SyntaxNode): boolean {
  return statement.parent?.parent?.type === 'function_definition' && !neighbour(statement, -1)
}

/** Adds an import among the file's first ones. */
export function importSpan(line: string, near: SyntaxNode, text: string): TextEdit | undefined {
  const top = partsOf(closest(near, 'module'))
  const isImport = ({ type }: SyntaxNode) => /import.*_statement$/.test(type)
  const leading = top.slice(
    0,
    Math.max(
      0,
      top.findIndex((each) => !isImport(each) && !isDocstring(each)),
    ),
  )
  const imports = leading.filter((each) => isImport(each) && each.type !== 'future_import_statement')
  const next = imports.find(({ text: other }) => orderOf(other) > orderOf(line))
  if (next) return Layout.of(next, text)?.before([line])
  const last = leading.at(-1)
  if (last) return Layout.of(last, text)?.after(imports.length > 0 ? [line] : ['', line])
  return Layout.of(top[0], text)?.before(/definition$/.test(top[0]?.type ?? '') ? [line, '', ''] : [line, ''])
}

/** Roughly as isort has them: `import`, then `from`, then relative imports. */
const orderOf = (line: string) =>
  `${line.startsWith('import') ? 0 : line.startsWith('from .') ? 2 : 1}${line}`
