import { compareText, groupBy } from '../../core/collections.js'
import { decodeSource } from '../../core/text.js'
import type { Candidate, Cause } from '../../core/types.js'
import { MODULE_SCOPE } from '../../source/outline.js'
import type { Parse, SyntaxNode } from '../../source/parser.js'
import type { SourceIndex } from '../../source/source-index.js'
import { CLAUSE, isDocstring, lineOf, partsOf } from '../../source/syntax.js'
import { isNearHazard } from './hazards.js'
import { Scopes } from './scope.js'
import { applyEdit, type Edit, type Site, type Template } from './template.js'
import { wrongAttribute, wrongName } from './templates/names.js'
import { noneGuard } from './templates/none-guard.js'
import { offByOne } from './templates/off-by-one.js'
import { negation, operators } from './templates/operators.js'
import { swapped } from './templates/swaps.js'

const TEMPLATES: Template[] = [operators, negation, offByOne, wrongName, wrongAttribute, swapped, noneGuard]

/** More lines than any budget gets through. */
const MOST_LINES = 600

const HOLDS_STATEMENTS = /^(block|module)$/

/** Weakening an assertion is a way to pass, not a repair; the others have nothing to vary. */
const LEFT_ALONE = /^(assert_statement|import_statement|import_from_statement|future_import_statement)$/

/** An edit at its place in the queue. */
export interface Proposal extends Edit {
  file: string
  function: string
  line: number
  priority: number
}

interface Place {
  file: string
  function: string
  line: number
  suspicion: number
}

/** Every edit that the templates have for the suspicious lines, likeliest first. */
export function propose({ suspects, failures }: Cause, index: SourceIndex, parse: Parse): Proposal[] {
  const top = suspects[0]?.score ?? 1
  const places = suspects
    .flatMap((suspect) =>
      suspect.lines.map(({ line, score }) => ({
        file: suspect.file,
        function: suspect.function,
        line,
        suspicion: score / top,
      })),
    )
    .sort((a, b) => b.suspicion - a.suspicion)
    .slice(0, MOST_LINES)
  const messages = failures.map(({ message }) => message).join('\n')
  return [...groupBy(places, ({ file }) => file)]
    .flatMap(([file, inFile]) => {
      const { text } = decodeSource(index.bytes(file) ?? Buffer.alloc(0))
      return parse(text, (root) => [
        ...proposeInFile(root, inFile, new Scopes(root, index.outline(file)), { text, messages }),
      ])
    })
    .sort((a, b) => b.priority - a.priority || compareText(a.file, b.file) || a.start - b.start)
}

/** The edits of one statement, apart from the statements that it holds. */
function* editsOf(
  statement: SyntaxNode,
  scopes: Scopes,
  file: Pick<Site, 'text' | 'messages'>,
): Iterable<Edit> {
  const scope = scopes.at(statement)
  if (LEFT_ALONE.test(statement.type) || isDocstring(statement) || isNearHazard(statement, scope.imports))
    return
  for (const node of ownNodes(statement)) {
    for (const template of TEMPLATES) yield* template({ node, statement, scope, ...file })
  }
}

export function toCandidate(proposal: Proposal, index: SourceIndex): Candidate {
  const before = index.bytes(proposal.file) ?? Buffer.alloc(0)
  const { text, encode } = decodeSource(before)
  const after = encode(applyEdit(text, proposal))
  const place = proposal.function === MODULE_SCOPE ? proposal.file : proposal.function
  return {
    patch: [{ path: proposal.file, before, after }],
    engine: 'search',
    explanation: `In \`${place}\`, ${proposal.explanation}.`,
  }
}

function* proposeInFile(
  root: SyntaxNode,
  places: Place[],
  scopes: Scopes,
  file: Pick<Site, 'text' | 'messages'>,
): Iterable<Proposal> {
  const lines = file.text.split('\n')
  const visited = new Set<number>()
  const proposed = new Set<string>()
  for (const { suspicion, ...place } of places) {
    for (const statement of statementsOn(root, place.line, lines[place.line - 1] ?? '')) {
      if (visited.has(statement.id)) continue
      visited.add(statement.id)
      for (const edit of editsOf(statement, scopes, file)) {
        const key = `${edit.start} ${edit.end} ${edit.text}`
        if (!proposed.has(key)) yield { ...edit, ...place, priority: suspicion * edit.prior }
        proposed.add(key)
      }
    }
  }
}

/** The statement that a line belongs to, and those that follow a colon or a semicolon on it. */
function statementsOn(root: SyntaxNode, line: number, text: string): SyntaxNode[] {
  const column = Math.max(0, text.search(/[^\s\uFEFF]/))
  let node = root.descendantForPosition({ row: line - 1, column }, { row: line - 1, column: column + 1 })
  while (node?.parent && !CLAUSE.test(node.type) && !HOLDS_STATEMENTS.test(node.parent.type))
    node = node.parent
  if (!node?.parent) return []
  const inline = [...partsOf(partsOf(node).find(({ type }) => type === 'block')), ...partsOf(node.parent)]
  return [node, ...inline.filter((other) => lineOf(other) === line && other.startIndex > node.startIndex)]
}

function* ownNodes(node: SyntaxNode): Iterable<SyntaxNode> {
  yield node
  for (const part of partsOf(node)) {
    if (part.type !== 'block' && !CLAUSE.test(part.type)) yield* ownNodes(part)
  }
}
