import { range } from '../../core/collections.js'
import { addedLines, hunksOf } from '../../core/patches/diff.js'
import { textOf } from '../../core/text/text.js'
import type { FileEdit, Patch } from '../../core/types.js'
import { closest, field, isDocstring, lineOf, partsOf } from '../../python/syntax/nodes.js'
import { definitionAt, lastName, outlineOf } from '../../python/syntax/outline.js'
import type { Parse } from '../../python/syntax/parser.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'

const MOST_CONSTANTS = 12
const EMPTY_STORE = /= *(\{\}|\[\]|[\w.]+\(\w*\))\s*(#.*)?$/
/** A format string, such as `"%s %d"`, names no input. */
const PLACEHOLDER = /%[a-zA-Z]|\{\}/g
const TABLES = ['dictionary', 'list', 'tuple', 'set']

/** What the behavioural check needs to know about a patch's text. */
export interface EditFacts {
  /** The edited functions. `*` means every function of a file whose edit is outside existing functions. */
  functions: [file: string, name: string][]
  /** The numbers and short strings of those functions, the patch's own first. */
  constants: (number | string)[]
  /** The literals that the patch adds. */
  literals: (number | string)[]
  /** Those of them that their file did not have before, in its code or its comments. */
  novel: (number | string)[]
  /**
   * Special-casing an input needs a new literal. False if the edit only replaces literals or extends a table.
   */
  addsLiterals: boolean
  /** Whether the patch adds a variable that persists between calls, which could also supply an answer. */
  addsState: boolean
  /**
   * Whether the patch states a value directly: returns or assigns a literal or a name, or uses `min` or
   * `max`.
   */
  givesDirectly: boolean
  /** Whether it adds a call of `min`, `max` or the like. */
  addsLimit: boolean
  /** The names outside functions to which the patch assigns another value. */
  rebound: { name: string; wasClass: boolean }[]
}

interface Literal {
  value: number | string
  line: number
  /** The entries of the list, tuple, set or dict that contains the literal, including itself. */
  table: string[]
}

export function factsOf(patch: Patch, parse: Parse): EditFacts {
  const files = patch.filter(({ path }) => path.endsWith('.py')).map((edit) => factsOfFile(edit, parse))
  const literals = files.flatMap((file) => file.literals)
  const constants = [...literals, ...files.flatMap((file) => file.constants)].filter((each) =>
    typeof each === 'string' ? each.length <= 40 : Math.abs(each) < 2 ** 53,
  )
  return {
    functions: files.flatMap((file) => file.functions),
    constants: [...new Set(constants)].slice(0, MOST_CONSTANTS),
    literals,
    novel: files.flatMap((file) => file.novel),
    addsLiterals: files.some((file) => file.addsLiterals),
    addsState: files.some((file) => file.addsState),
    givesDirectly: files.some((file) => file.givesDirectly),
    addsLimit: files.some((file) => file.addsLimit),
    rebound: files.flatMap((file) => file.rebound),
  }
}

function factsOfFile(edit: FileEdit, parse: Parse): EditFacts {
  const read = (root: SyntaxNode) => ({
    outline: outlineOf(root),
    literals: literalsIn(root),
    given: directlyGivenIn(root),
    limits: limitsIn(root).length,
  })
  const [before, after] = [parse(textOf(edit.before), read), parse(textOf(edit.after), read)]
  const lines = hunksOf(edit).flatMap((hunk) =>
    hunk.added.length > 0 ? addedLines(hunk) : hunk.newStart - 1,
  )
  const edited = [...new Set(lines.map((line) => definitionAt(after.outline, line)))].flatMap((each) =>
    each && each.kind !== 'class' ? each : [],
  )
  const editsOldFunction = edited.some(({ name }) =>
    before.outline.definitions.some((old) => old.name === name),
  )
  const inEdited = new Set(edited.flatMap(({ line, endLine }) => range(line, endLine)))

  const removed = before.literals.map(({ value }) => value)
  const isEdited = ({ line }: Literal) => Number(lines.includes(line))
  const added = after.literals
    .toSorted((a, b) => isEdited(a) - isEdited(b))
    .filter(({ value }) => !removed.includes(value) || removed.splice(removed.indexOf(value), 1).length === 0)
  const isInOldTable = ({ table }: Literal) =>
    before.literals.some((old) => old.table.length > 0 && old.table.every((each) => table.includes(each)))
  const text = textOf(edit.after).split('\n')
  const bound = after.outline.bindings.filter(({ line }) => lines.includes(line))
  const words = new Set(textOf(edit.before).match(/\d+(\.\d+)?/g))
  const isKnown = (value: number | string) =>
    before.literals.some((old) => old.value === value) ||
    (typeof value === 'number' && words.has(String(value)))
  const wasBound = (name: string) => before.outline.bindings.some((old) => old.name === name)
  const wasClass = (name: string) =>
    before.outline.definitions.some((old) => old.name === name && old.kind === 'class')
  return {
    functions: (editsOldFunction ? edited.map(({ name }) => lastName(name)) : ['*']).map((name) => [
      edit.path,
      name,
    ]),
    constants: after.literals.filter(({ line }) => inEdited.has(line)).map(({ value }) => value),
    literals: added.map(({ value }) => value),
    novel: added.flatMap(({ value }) => (isKnown(value) ? [] : value)),
    addsLiterals: added.filter((each) => !isInOldTable(each)).length > removed.length,
    addsState: bound.some(({ name, line }) => !wasBound(name) && EMPTY_STORE.test(text[line - 1] ?? '')),
    givesDirectly:
      after.given.length > before.given.length || after.given.some((each) => !before.given.includes(each)),
    addsLimit: after.limits > before.limits,
    rebound: bound
      .filter(({ name }) => wasBound(name) || wasClass(name))
      .map(({ name }) => ({ name, wasClass: wasClass(name) })),
  }
}

const limitsIn = (root: SyntaxNode) =>
  root
    .descendantsOfType('call')
    .filter((call) => /\b(min|max|clip|clamp)$/.test(field(call, 'function')?.text ?? ''))

function directlyGivenIn(root: SyntaxNode): string[] {
  const values = root
    .descendantsOfType(['return_statement', 'assignment', 'conditional_expression'])
    .flatMap((node) => {
      const [first, , third] = partsOf(node)
      return node.type === 'assignment'
        ? closest(node, 'function_definition')
          ? [field(node, 'right')]
          : []
        : [first, third]
    })
  const isPlain = (node: SyntaxNode) => /^(integer|float|string|identifier|attribute)$/.test(node.type)
  return [...values.filter((node) => node && isPlain(node)), ...limitsIn(root)].map(
    (node) => node?.text ?? '',
  )
}

/** Skips common values such as 0 and 1, exception messages and docstrings. */
function literalsIn(root: SyntaxNode): Literal[] {
  return root.descendantsOfType(['integer', 'float', 'string']).flatMap((node) => {
    const value = node.type === 'string' ? contentOf(node) : Number(node.text.replaceAll('_', ''))
    const isOrdinary =
      typeof value === 'string'
        ? value.replace(PLACEHOLDER, '').trim().length <= 1
        : !(value > 2 || value % 1 > 0)
    if (isOrdinary || closest(node, 'raise_statement') || (node.parent && isDocstring(node.parent))) return []
    const holder = node.parent?.type === 'pair' ? node.parent.parent : node.parent
    const entries = TABLES.includes(holder?.type ?? '') ? partsOf(holder) : []
    return {
      value,
      line: lineOf(node),
      table: entries.slice(0, 50).map((entry) => (field(entry, 'key') ?? entry).text),
    }
  })
}

const contentOf = (string: SyntaxNode) =>
  partsOf(string)
    .filter(({ type }) => type === 'string_content')
    .map(({ text }) => text)
    .join('')
