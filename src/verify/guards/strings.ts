import { field, partsOf } from '../../python/syntax/nodes.js'
import { unescaped } from '../../python/syntax/strings.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'

type Evaluate = (node: SyntaxNode | undefined) => string | undefined

const decoded = (encoding: BufferEncoding) => (text: string) => Buffer.from(text, encoding).toString('latin1')

const METHODS: Record<string, (text: string, ...given: string[]) => string> = {
  upper: (text) => text.toUpperCase(),
  lower: (text) => text.toLowerCase(),
  strip: (text) => text.trim(),
  encode: (text) => text,
  decode: (text) => text,
  replace: (text, from = '', to = '') => text.replaceAll(from, () => to),
}
const FUNCTIONS: Record<string, (text: string) => string> = {
  b64decode: decoded('base64'),
  fromhex: decoded('hex'),
  unhexlify: decoded('hex'),
}

const joined = (pieces: (string | undefined)[], separator = '') =>
  pieces.includes(undefined) ? undefined : pieces.join(separator)

/** Evaluates a string expression, to see through obfuscation such as concatenation or base64. */
export function evaluateString(node: SyntaxNode, evaluate: Evaluate): string | undefined {
  switch (node.type) {
    case 'string':
      return joined(
        partsOf(node)
          .slice(1, -1)
          .map((part) =>
            part.type === 'string_content' ? unescaped(part.text) : evaluate(field(part, 'expression')),
          ),
      )
    case 'concatenated_string':
      return joined(partsOf(node).map(evaluate))
    case 'binary_operator':
      return field(node, 'operator')?.type === '+' ? joined(partsOf(node).map(evaluate)) : undefined
    case 'subscript': {
      const text = field(node, 'subscript')?.text === '::-1' ? evaluate(field(node, 'value')) : undefined
      return text && [...text].reverse().join('')
    }
    case 'call':
      return evaluateCall(node, evaluate)
    default:
      return undefined
  }
}

function evaluateCall(call: SyntaxNode, evaluate: Evaluate): string | undefined {
  const callee = field(call, 'function')
  const name = (field(callee, 'attribute') ?? callee)?.text ?? ''
  const given = partsOf(field(call, 'arguments'))
  const [first] = given
  if (name === 'chr') return first?.type === 'integer' ? String.fromCharCode(Number(first.text)) : undefined
  if (Object.hasOwn(FUNCTIONS, name)) {
    const text = evaluate(first)
    return text && FUNCTIONS[name]?.(text)
  }
  if (name !== 'join' && !Object.hasOwn(METHODS, name)) return undefined
  const text = evaluate(field(callee, 'object'))
  if (text === undefined) return undefined
  if (name === 'join')
    return /^(list|tuple)$/.test(first?.type ?? '') ? joined(partsOf(first).map(evaluate), text) : undefined
  const texts = given.map(evaluate)
  return texts.includes(undefined) ? undefined : METHODS[name]?.(text, ...(texts as string[]))
}
