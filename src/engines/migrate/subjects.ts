import { textOf } from '../../core/text/text.js'
import type { Failure, Patch } from '../../core/types.js'
import { closest, endLineOf, field, lineOf } from '../../python/syntax/nodes.js'
import { lastName } from '../../python/syntax/outline.js'
import { parseDetached } from '../../python/syntax/parser.js'
import { calleeOf, keywordOf } from '../../python/syntax/signatures.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import type { EditableFiles } from '../../source/editable-files.js'
import { moduleNamesOf } from '../../source/modules.js'
import { Uses } from './uses.js'

/** Something in the project's code that belongs to another package, and that an error is about. */
export type Subject =
  | { kind: 'name'; from: string }
  | { kind: 'member'; from: string }
  | { kind: 'keyword'; from: string; callee: string }

/** Every string, list and dictionary has some of these, so a rename at every use would hit those too. */
const COMMON_MEMBER =
  /^(append|extend|insert|pop|remove|clear|copy|count|index|sort|items|keys|values|get|update|add|join|split|strip|replace|format|encode|decode|read|write|close|name|value|data|json|text|type)$/

export const mentions = (text: string, name: string) =>
  new RegExp(`(?<!\\w)${lastName(name)}(?!\\w)`).test(text)

/** The names in the failing statement that the error mentions. `draft` is the patch with which it failed. */
export function subjectsOf({ frames, message }: Failure, draft: Patch, files: EditableFiles): Subject[] {
  const { index, parse } = files
  const last = frames.at(-1)
  if (!last || !index.has(last.file)) return []
  const edit = draft.find(({ path }) => path === last.file)
  const uses = new Uses(edit ? parseDetached(parse, textOf(edit.after)) : files.root(last.file))
  const isHere = (node: SyntaxNode) => {
    const statement = statementOf(node)
    const end = field(statement, 'body') ?? field(statement, 'consequence')
    return (
      lineOf(statement) <= last.line &&
      last.line <= (end ? Math.max(lineOf(statement), lineOf(end) - 1) : endLineOf(statement))
    )
  }
  const own = moduleNamesOf(index.files)
  const isForeign = (dotted: string) => !dotted.startsWith('.') && !own.has(dotted.split('.', 1)[0] ?? '')
  const isDefined = (name: string) =>
    index.files.some((file) => {
      const { definitions, bindings } = index.outline(file)
      return [...definitions, ...bindings].some((each) => lastName(each.name) === name && each.name !== name)
    })
  const names = [
    ...uses.references,
    ...uses.imports.flatMap(({ node, dotted, module }) =>
      [dotted, module].map((each) => ({ node, dotted: each })),
    ),
  ].filter(({ node, dotted }) => dotted.includes('.') && isForeign(dotted) && isHere(node))

  const keywords = uses.root.descendantsOfType('keyword_argument').flatMap((node): Subject[] => {
    const call = closest(node, 'call')
    const dotted = uses.dottedOf(field(call, 'function'))
    if (!call || !isHere(node) || (dotted ? !isForeign(dotted) : isDefined(calleeOf(call)))) return []
    return [{ kind: 'keyword', from: keywordOf(node) ?? '', callee: dotted ?? calleeOf(call) }]
  })
  const members = uses.root
    .descendantsOfType('attribute')
    .filter((node) => isHere(node) && !uses.dottedOf(node))
    .map((node) => field(node, 'attribute')?.text ?? '')
    .filter((from) => !COMMON_MEMBER.test(from) && mentions(message, from) && !isDefined(from))
  const all: Subject[] = [
    ...keywords,
    ...names
      .map(({ dotted }) => ({ kind: 'name', from: dotted }) as const)
      .sort((a, b) => b.from.length - a.from.length),
    ...members.map((from) => ({ kind: 'member', from }) as const),
  ]
  return all.filter(
    (each, at) =>
      mentions(message, each.from) &&
      all.findIndex(({ kind, from }) => kind === each.kind && from === each.from) === at,
  )
}

function statementOf(node: SyntaxNode): SyntaxNode {
  const { parent } = node
  return !parent || /^(block|module|decorated_definition)$/.test(parent.type) ? node : statementOf(parent)
}
