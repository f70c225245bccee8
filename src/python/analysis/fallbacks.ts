import { field, partsOf } from '../syntax/nodes.js'
import type { SyntaxNode } from '../syntax/syntax-node.js'

/** A place where code handles unexpected input by using a fixed value or by skipping it. */
export interface Fallback {
  /** The first line of the code. */
  text: string
  /** Absent if the code only skips. */
  value?: {
    start: number
    end: number
    /** None, zero, empty or a variable passed on unchanged: values that correct code often returns too. */
    isNeutral: boolean
    /** Replacement text that gives another value of the same type. */
    other: string
  }
}

/** Calls that take a default, and that argument's position. */
const WITH_DEFAULT: [callee: RegExp, position: number][] = [
  [/\.(get|pop|setdefault)$|^next$|^os\.getenv$/, 1],
  [/^getattr$/, 2],
]
const SKIPPING_OPTION = /^(errors=["'](ignore|replace|coerce)["']|(ignore_errors|missing_ok)=True)$/

export const isNeutral = (text: string) =>
  /^(None|False|0(\.0*)?|b?(""|'')|\[\]|\{\}|\(\)|(set|list|dict|tuple)\(\))$/.test(text)

/** A different value of the same type, so that only a test which checks the value can fail. */
function otherThan(text: string): string {
  if (/^(True|False)$/.test(text)) return `(not ${text})`
  if (/^b?["']/.test(text)) return `(${text} + ${text.startsWith('b') ? 'b' : ''}"x")`
  if (/^-?[\d.]/.test(text)) return `(${text} + 1)`
  if (/^(\[|list)/.test(text)) return `(${text} + [1])`
  if (/^(\{|dict)/.test(text)) return `{**${text}, "x": 1}`
  return '1'
}

function isLiteral(node: SyntaxNode | undefined): node is SyntaxNode {
  if (!node || node.descendantsOfType('interpolation').length > 0) return false
  if (/^(list|tuple|dictionary|pair|unary_operator|expression_list)$/.test(node.type))
    return partsOf(node).every(isLiteral)
  return /^(integer|float|string|true|false|none)$/.test(node.type) || isNeutral(node.text)
}

const fallbackValue = (node: SyntaxNode): Fallback['value'] => ({
  start: node.startIndex,
  end: node.endIndex,
  isNeutral: node.type === 'identifier' || isNeutral(node.text),
  other: otherThan(node.text),
})

/** The fallback that a block ends with: `pass`, `continue`, `break`, or a simple return or assignment. */
function endOf(block: SyntaxNode | undefined): Pick<Fallback, 'value'> | undefined {
  const last = partsOf(block).at(-1)
  const [first] = partsOf(last)
  if (/^(pass|continue|break)_statement$/.test(last?.type ?? '')) return {}
  if (last?.type === 'return_statement' && (!first || first.type === 'identifier'))
    return { value: first && fallbackValue(first) }
  const value =
    last?.type === 'return_statement'
      ? first
      : first?.type === 'assignment'
        ? field(first, 'right')
        : undefined
  return isLiteral(value) ? { value: fallbackValue(value) } : undefined
}

function ofCall(call: SyntaxNode): Pick<Fallback, 'value'> | undefined {
  const callee = field(call, 'function')?.text ?? ''
  const given = partsOf(field(call, 'arguments'))
  if (/\b(suppress|defaultdict)$/.test(callee) || given.some(({ text }) => SKIPPING_OPTION.test(text)))
    return {}
  const position = WITH_DEFAULT.find(([name]) => name.test(callee))?.[1]
  const named = given.find((each) => field(each, 'name')?.text === 'default')
  const value = named ? field(named, 'value') : position === undefined ? undefined : given[position]
  if (isLiteral(value)) return { value: fallbackValue(value) }
  const end = given.length === 1 && /\.(get|getenv)$/.test(callee) && given[0]?.endIndex
  return end ? { value: { start: end, end, isNeutral: true, other: ', 1' } } : undefined
}

function ofNode(node: SyntaxNode): Pick<Fallback, 'value'> | undefined {
  const parts = partsOf(node)
  switch (node.type) {
    case 'call':
      return ofCall(node)
    case 'except_clause':
      return parts.at(-1)?.descendantsOfType('raise_statement').length
        ? undefined
        : (endOf(parts.at(-1)) ?? {})
    case 'if_clause':
      return {}
    case 'conditional_expression': {
      const value = [parts[0], parts[2]].find(isLiteral)
      return value && { value: fallbackValue(value) }
    }
    case 'boolean_operator':
      if (isLiteral(parts[1]) && field(node, 'operator')?.type === 'or')
        return { value: fallbackValue(parts[1]) }
      return checksPresence(parts[0]) ? {} : undefined
    default: {
      const otherwise = field(field(node, 'alternative'), 'body')
      const end = endOf(field(node, 'consequence')) ?? endOf(otherwise)
      const raises = node.descendantsOfType('raise_statement').length > 0
      return end ?? (!otherwise && !raises && checksPresence(field(node, 'condition')) ? {} : undefined)
    }
  }
}

/** `x`, `x is not None`, `key in table`, `i < len(items)` and the like. */
function checksPresence(condition: SyntaxNode | undefined): boolean {
  return /^(not )?[\w.]+$| is (not )?None$| in [\w.]+$|^(hasattr|isinstance|callable)\(|\blen\(|^[\w.]+ [!=>]=? 0$|exists\(/.test(
    condition?.text ?? '',
  )
}

export function fallbacksIn(code: SyntaxNode): Fallback[] {
  return code
    .descendantsOfType([
      'call',
      'except_clause',
      'if_clause',
      'conditional_expression',
      'boolean_operator',
      'if_statement',
    ])
    .flatMap((node) => {
      const found = ofNode(node)
      return found ? { text: node.text.split(/:?\r?\n/, 1)[0] ?? '', ...found } : []
    })
}
