import { closest, endLineOf, field, isDocstring, lineOf, partsOf } from '../syntax/nodes.js'
import { Scopes } from '../syntax/scopes.js'
import type { Statement } from '../syntax/statements.js'
import type { SyntaxNode } from '../syntax/syntax-node.js'
import { allOf, type Condition, conditionOf, not } from './conditions.js'

/** A statement that rejects bad values: an `assert`, a `raise` under an `if`, or a call to a validator. */
export interface Safeguard extends Statement {
  kind: 'assert' | 'raise' | 'call'
  /** The statement without its white space. */
  text: string
  /** The name of the function that holds it. */
  owner: string
  /** The line that decides whether it raises. */
  decidedAt: number
  refusesWhen: Condition
}

const NAMED_AS_CHECK = /^_*(check|validate|verify|assert|ensure|require|raise)(_|[A-Z]|$)/

function resolverOf(root: SyntaxNode): (node: SyntaxNode) => SyntaxNode {
  const scopes = new Scopes(root)
  return (node) => {
    const origins = node.type === 'identifier' ? scopes.originsOf(node) : []
    return (origins.length === 1 && origins[0]?.value) || node
  }
}

/** The conditions that these lines handle, by assigning, returning, or leaving a loop's iteration. */
export function casesHandledAt(root: SyntaxNode, lines: ReadonlySet<number>): Condition[] {
  const resolve = resolverOf(root)
  return root
    .descendantsOfType([
      'assignment',
      'augmented_assignment',
      'return_statement',
      'continue_statement',
      'break_statement',
    ])
    .filter((node) => lines.has(lineOf(node)) && field(node, 'left')?.text !== '_')
    .filter((node) => !field(node, 'left') || field(node, 'left')?.text !== field(node, 'right')?.text)
    .flatMap((node) => branchOf(node.type.endsWith('assignment') ? (node.parent ?? node) : node) ?? [])
    .map(({ test, isElse }) => (isElse ? not(conditionOf(test, resolve)) : conditionOf(test, resolve)))
}

export function safeguardsOf(root: SyntaxNode): Safeguard[] {
  const resolve = resolverOf(root)
  const checkers = new Set(
    root
      .descendantsOfType('function_definition')
      .filter((node) => onlyRefuses(field(node, 'body')))
      .map((node) => field(node, 'name')?.text),
  )
  const own = (node: SyntaxNode): Pick<Safeguard, 'kind' | 'refusesWhen'> | undefined => {
    const [first] = partsOf(node)
    if (node.type === 'assert_statement')
      return first && { kind: 'assert', refusesWhen: not(conditionOf(first, resolve)) }
    if (node.type === 'raise_statement')
      return branchOf(node) && first ? { kind: 'raise', refusesWhen: true } : undefined
    const callee = first?.type === 'call' ? field(first, 'function') : undefined
    const name = (field(callee, 'attribute') ?? callee)?.text
    return name && (NAMED_AS_CHECK.test(name) || checkers.has(name))
      ? { kind: 'call', refusesWhen: { left: name, operator: 'is not' } }
      : undefined
  }
  return root
    .descendantsOfType(['assert_statement', 'raise_statement', 'expression_statement'])
    .flatMap((node) => {
      const found = own(node)
      if (!found) return []
      const branches = branchesFor(node, found.kind === 'raise')
      const conditions = branches.map(({ test, isElse }) =>
        isElse ? not(conditionOf(test, resolve)) : conditionOf(test, resolve),
      )
      return {
        kind: found.kind,
        line: lineOf(node),
        endLine: endLineOf(node),
        text: node.text.replace(/\s+/g, ''),
        owner: field(closest(node, 'function_definition'), 'name')?.text ?? '',
        decidedAt: lineOf((found.kind === 'raise' && branches[0]?.test) || node),
        refusesWhen: allOf([found.refusesWhen, ...conditions]),
      }
    })
}

interface Branch {
  test: SyntaxNode
  isElse: boolean
  holder: SyntaxNode
}

/** The branch of an `if` that directly contains a statement. */
function branchOf(statement: SyntaxNode): Branch | undefined {
  const holder = statement.parent?.parent
  if (!holder || !/^(if_statement|elif_clause|else_clause)$/.test(holder.type)) return undefined
  const isElse = holder.type === 'else_clause'
  if (isElse && holder.parent?.type !== 'if_statement') return undefined
  const tests = isElse ? [holder.parent, ...partsOf(holder.parent)] : [holder]
  const test = tests
    .map((each) => field(each, 'condition'))
    .findLast((each) => each?.parent?.type.includes('if'))
  return test && { test, isElse, holder }
}

/** The enclosing branches that exist only for this statement, innermost first. */
function branchesFor(statement: SyntaxNode, mayShare: boolean): Branch[] {
  const branch = branchOf(statement)
  if (!branch || (!mayShare && partsOf(statement.parent).length > 1)) return []
  const isWhole = branch.holder.type === 'if_statement' && !field(branch.holder, 'alternative')
  return [branch, ...(isWhole ? branchesFor(branch.holder, false) : [])]
}

/** Whether a block consists only of assertions and of `if` statements that raise. */
function onlyRefuses(block: SyntaxNode | undefined): boolean {
  const statements = partsOf(block).filter((statement) => !isDocstring(statement))
  return (
    statements.length > 0 &&
    statements.every(
      (node) =>
        node.type === 'assert_statement' ||
        (node.type === 'if_statement' &&
          partsOf(field(node, 'consequence')).at(-1)?.type === 'raise_statement'),
    )
  )
}
