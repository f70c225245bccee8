import { sum } from '../../../core/collections.js'
import type { Profile } from '../../../core/experiments.js'
import type { Cause, Failure, Frame } from '../../../core/types.js'
import { CLAUSE, endLineOf, field, isDocstring, lineOf, partsOf } from '../../../python/syntax/nodes.js'
import { lastName, MODULE_SCOPE } from '../../../python/syntax/outline.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import type { SourceIndex } from '../../../source/source-index.js'
import type { SuspectPlace } from '../proposal.js'
import type { Site } from '../template.js'
import type { Clues } from './clues.js'
import type { Files } from './files.js'
import { isNearHazard } from './hazards.js'
import { Types } from './types.js'

/** More lines than any budget gets through. */
const MOST_LINES = 600
const MOST_READERS = 30

/** An exponent that flattens the suspects' scores, because the ranking is overconfident. */
const FLATTENING = 0.7

/** Code that is nested deeper is generated, and each of its parts is nearly as long as the whole. */
const DEEPEST = 100

const HOLDS_STATEMENTS = /^(block|module)$/

/** Weakening an assertion is not a repair, and imports have nothing for a template to vary. */
const LEFT_ALONE = /^(assert_statement|import_statement|import_from_statement|future_import_statement)$/

export type StatementSite = Omit<Site, 'node'>

/** The suspicious lines, best first. A long function's suspicion is spread over its lines. */
export function placesOf({ suspects }: Pick<Cause, 'suspects'>): SuspectPlace[] {
  return suspects
    .flatMap(({ file, function: name, score, lines }) => {
      const best = Math.max(...lines.map((line) => line.score))
      const spread = Math.sqrt(sum(lines.map((line) => line.score / best)))
      return lines.map(({ line, score: own }) => ({
        file,
        function: name,
        line,
        suspicion: (score ** FLATTENING * own) / best / spread,
      }))
    })
    .filter(({ suspicion }) => suspicion > 0)
    .sort((a, b) => b.suspicion - a.suspicion)
    .slice(0, MOST_LINES)
}

/** Adds the constants that suspicious lines read. They are almost as suspect, but are never ranked. */
export function withConstants(places: readonly SuspectPlace[], index: SourceIndex): SuspectPlace[] {
  const constants = places.slice(0, MOST_READERS).flatMap(({ file, line, suspicion }) => {
    const words: string[] = index.lines(file)[line - 1]?.match(/[\p{ID_Continue}]+/gu) ?? []
    return index
      .outline(file)
      .bindings.filter((binding) => binding.line !== line && words.includes(lastName(binding.name)))
      .map((binding) => ({ file, function: MODULE_SCOPE, line: binding.line, suspicion: suspicion * 0.6 }))
  })
  return [...places, ...constants].sort((a, b) => b.suspicion - a.suspicion)
}

/** Finds the statements that may be edited at a place, with all that is known of them. */
export class Sites {
  constructor(
    readonly files: Files,
    private readonly failures: readonly Failure[],
    private readonly clues: Clues,
    private readonly profile?: Profile,
  ) {}

  at({ file, line }: SuspectPlace): StatementSite[] {
    const { root } = this.files.syntax(file)
    // The edits of a header's default values are made from the function's first statement.
    const ownOrFirst = (statement: SyntaxNode) =>
      statement.type === 'function_definition' && statement.text.includes('=')
        ? (partsOf(field(statement, 'body')).find((each) => !isDocstring(each)) ?? statement)
        : statement
    return statementsOn(root, line).flatMap((statement) => this.of(ownOrFirst(statement), file) ?? [])
  }

  of(statement: SyntaxNode, file: string): StatementSite | undefined {
    const scope = this.files.syntax(file).scopes.at(statement)
    const lines = { line: lineOf(statement), endLine: endLineOf(statement) }
    if (LEFT_ALONE.test(statement.type) || isDocstring(statement) || isDeeperThan(DEEPEST, statement))
      return undefined
    if (isNearHazard(this.files.index.outline(file), lines)) return undefined
    const [first, last] = ownLines(statement)
    const isHere = (frame?: Frame) => frame?.file === file && first <= frame.line && frame.line <= last
    const messagesOf = (failures: Failure[]) =>
      failures
        .slice(0, 5)
        .map(({ message }) => message.slice(0, 500))
        .join('\n')
    const through = this.failures.filter(({ frames }) => frames.some(isHere))
    const ending = through.filter(({ frames }) => isHere(frames.at(-1)))
    const exceptions = {
      raised: messagesOf(ending),
      isInner: ending.some(({ frames }) => frames.length > 2 && frames.at(-2)?.file !== frames[0]?.file),
    }
    const types = new Types(this.profile, file, [first, last])
    return { statement, scope, types, ...exceptions, text: this.files.text(file), clues: this.clues }
  }
}

/** The statement's lines, without those of the statements nested in it. */
function ownLines(statement: SyntaxNode): [number, number] {
  const colon = partsOf(statement).some(({ type }) => type === 'block')
    ? statement.children.find(({ type }) => type === ':')
    : undefined
  return [lineOf(statement), colon ? lineOf(colon) : endLineOf(statement)]
}

/** The statement that a line belongs to, and those that follow a colon or a semicolon on it. */
function statementsOn(root: SyntaxNode, line: number): SyntaxNode[] {
  let node: SyntaxNode | undefined
  const onLine = (holder: SyntaxNode) =>
    partsOf(holder).find((part) => lineOf(part) <= line && line <= part.endPosition.row + 1)
  for (let inner = onLine(root); inner; inner = onLine(inner)) {
    if (!CLAUSE.test(inner.type) && !HOLDS_STATEMENTS.test(inner.parent?.type ?? '')) continue
    node = inner
    if (ownLines(inner)[1] >= line && inner.type !== 'decorated_definition') break
  }
  if (!node?.parent) return []
  const { startIndex } = node
  const inline = [...partsOf(partsOf(node).find(({ type }) => type === 'block')), ...partsOf(node.parent)]
  return [node, ...inline.filter((other) => lineOf(other) === line && other.startIndex > startIndex)]
}

/** The statement and its parts, without the statements nested in it. */
export function* ownNodes(node: SyntaxNode): Iterable<SyntaxNode> {
  yield node
  for (const part of ownParts(node)) yield* ownNodes(part)
}

const ownParts = (node: SyntaxNode) =>
  partsOf(node).filter(({ type }) => type !== 'block' && !CLAUSE.test(type))

function isDeeperThan(depth: number, node: SyntaxNode): boolean {
  return depth < 0 || ownParts(node).some((part) => isDeeperThan(depth - 1, part))
}
