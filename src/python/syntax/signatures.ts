import { field, partsOf } from './nodes.js'
import type { SyntaxNode } from './syntax-node.js'

export interface Parameter {
  name: string
  node: SyntaxNode
  default?: SyntaxNode
  isKeywordOnly: boolean
}

export interface Signature {
  /** Without `self` or `cls`, and without `*args` and `**kwargs`. */
  parameters: Parameter[]
  takesAnyPositional: boolean
  takesAnyKeyword: boolean
}

export const nameOf = (definition: SyntaxNode | null | undefined) => field(definition, 'name')?.text ?? ''

/** The definition with its decorators. */
export const wholeOf = (definition: SyntaxNode) =>
  definition.parent?.type === 'decorated_definition' ? definition.parent : definition

export const decoratorsOf = (definition: SyntaxNode) =>
  partsOf(wholeOf(definition)).flatMap(({ type, text }) => (type === 'decorator' ? text.slice(1).trim() : []))

/** The class whose body directly holds the definition or statement. */
export function classOf(node: SyntaxNode): SyntaxNode | undefined {
  const owner = wholeOf(node).parent?.parent
  return owner?.type === 'class_definition' ? owner : undefined
}

export function signatureOf(definition: SyntaxNode): Signature {
  const signature: Signature = { parameters: [], takesAnyPositional: false, takesAnyKeyword: false }
  const isBound = !!classOf(definition) && !decoratorsOf(definition).includes('staticmethod')
  let isKeywordOnly = false
  for (const node of partsOf(field(definition, 'parameters')).slice(Number(isBound))) {
    if (node.text.startsWith('**')) signature.takesAnyKeyword = true
    else if (node.text.startsWith('*'))
      [isKeywordOnly, signature.takesAnyPositional] = [true, node.text !== '*']
    else if (node.text !== '/') {
      const name = node.descendantsOfType('identifier')[0]?.text ?? ''
      signature.parameters.push({ name, node, default: field(node, 'value'), isKeywordOnly })
    }
  }
  return signature
}

/** The last part of the name that a call uses. */
export function calleeOf(call: SyntaxNode): string {
  const callee = field(call, 'function')
  return (field(callee, 'attribute') ?? callee)?.text ?? ''
}

export const argumentsOf = (call: SyntaxNode) =>
  field(call, 'arguments')?.type === 'argument_list' ? partsOf(field(call, 'arguments')) : []

export const keywordOf = (argument: SyntaxNode) =>
  argument.type === 'keyword_argument' ? nameOf(argument) : undefined

/** Each argument under its parameter's name. Undefined if the call unpacks arguments, or passes wrong ones. */
export function bind(call: SyntaxNode, signature: Signature): Map<string, SyntaxNode> | undefined {
  const bound = new Map<string, SyntaxNode>()
  const positional = signature.parameters.filter(({ isKeywordOnly }) => !isKeywordOnly)
  for (const [at, argument] of argumentsOf(call).entries()) {
    const name = keywordOf(argument) ?? positional[at]?.name
    const isKnown = signature.takesAnyKeyword || signature.parameters.some((each) => each.name === name)
    if (argument.type.endsWith('_splat') || !name || !isKnown || bound.has(name)) return undefined
    bound.set(name, argument)
  }
  return bound
}

export const missingIn = (bound: Map<string, SyntaxNode>, { parameters }: Signature) =>
  parameters.filter((each) => !each.default && !bound.has(each.name))
