import { posix } from 'node:path'
import { misspelt, resembles } from '../../core/text/spelling.js'
import { code } from '../../core/text/words.js'
import type { Failure } from '../../core/types.js'
import { endLineOf, field, lineOf } from '../../python/syntax/nodes.js'
import { definitionAt, MODULE_SCOPE } from '../../python/syntax/outline.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import { fileOfModule } from '../../source/modules.js'
import type { SourceIndex } from '../../source/source-index.js'
import type { Files } from './context/files.js'
import { type Edit, rewrite } from './edit.js'
import { type Proposal, proposalOf } from './proposal.js'
import { likeliest, similarity } from './template.js'

const NO_MODULE = /^ModuleNotFoundError: No module named '([\w.]+)'/
const NO_NAME = /^ImportError: cannot import name '(\w+)'/
const MOST_TRIED = 4

interface FailedImport {
  statement: SyntaxNode
  file: string
  index: SourceIndex
  /** The modules outside the project that can be imported. */
  installed: readonly string[]
}

export const lacksModule = ({ message }: Failure) => NO_MODULE.test(message)

/** Edits of the import statement that raised. The templates leave imports alone. */
export function correctImport(
  { message, frames }: Failure,
  installed: readonly string[],
  files: Files,
): Proposal[] {
  const { file, line } = frames.at(-1) ?? {}
  const [module, name] = [NO_MODULE, NO_NAME].map((pattern) => pattern.exec(message)?.[1])
  if (!file || !line || !(module || name)) return []
  const { root } = files.syntax(file)
  const statement = root
    .descendantsOfType(['import_statement', 'import_from_statement'])
    .find((node) => lineOf(node) <= line && line <= endLineOf(node))
  if (!statement) return []
  const failed = { statement, file, index: files.index, installed }
  const edits = module ? otherModules(module, failed, root) : otherNames(name ?? '', failed, root)
  const owner = definitionAt(files.index.outline(file), line)?.name ?? MODULE_SCOPE
  const place = { file, function: owner, line, suspicion: 1 }
  return [...edits].map((edit) => ({ ...proposalOf(edit, place), isPointedAt: true, isSlow: true }))
}

function* otherModules(missing: string, failed: FailedImport, root: SyntaxNode): Iterable<Edit> {
  const { statement, file, index, installed } = failed
  const wrong = missing.split('.').at(-1) ?? missing
  const from = field(statement, 'module_name')
  const node = (from ?? statement).descendantsOfType('identifier').find(({ text }) => text === wrong)
  if (!node) return
  const written = from ?? node.parent ?? node
  const prefix = written.text.slice(0, node.startIndex - written.startIndex)
  const suffix = written.text.slice(node.endIndex - written.startIndex)
  const taken = from ? importedNames(statement).map(({ text }) => text) : []

  const weighed: [string, number][] = []
  for (const other of ownModules(index)) {
    const isLike = resembles(wrong, other)
    // A module beside the importer may have lost the dot of a relative import.
    const mayLackDot = from && !prefix && index.has(posix.join(file, '../__init__.py'))
    for (const text of mayLackDot ? [other, `.${other}`] : [other]) {
      if (text === wrong || !(isLike || taken.length > 0)) continue
      const target = fileOfModule(prefix + text + suffix, file, index)
      if (!target || target === file) continue
      const hasAll = taken.length > 0 && taken.every((name) => definedIn(target, index).includes(name))
      if (isLike || hasAll) weighed.push([text, Number(isLike || other === wrong) + Number(hasAll)])
    }
  }
  if (!prefix) for (const other of installed) if (misspelt(wrong, [other])) weighed.push([other, 1])

  const isBound = !from && !prefix && node.parent?.parent?.type !== 'aliased_import'
  for (const [other, prior] of likeliest(weighed, MOST_TRIED))
    yield renamed(statement, node, other, prior, isBound ? root : undefined)
}

function* otherNames(
  wrong: string,
  { statement, file, index }: FailedImport,
  root: SyntaxNode,
): Iterable<Edit> {
  const node = importedNames(statement).find(({ text }) => text === wrong)
  const target = fileOfModule(field(statement, 'module_name')?.text ?? '', file, index)
  if (!node || !target) return
  const weighed = definedIn(target, index)
    .filter((other) => resembles(wrong, other))
    .map((other) => [other, 1 + similarity(wrong, other)] as const)
  for (const [other, prior] of likeliest(weighed, MOST_TRIED))
    yield renamed(statement, node, other, prior, node.parent?.type === 'aliased_import' ? undefined : root)
}

/** With `root`, the import binds the name, and so its uses in the file are renamed too. */
function renamed(
  statement: SyntaxNode,
  node: SyntaxNode,
  text: string,
  prior: number,
  root?: SyntaxNode,
): Edit {
  const isLabel = (use: SyntaxNode) =>
    (use.parent?.type === 'keyword_argument' && field(use.parent, 'name')?.id === use.id) ||
    field(use.parent, 'attribute')?.id === use.id
  const also = (root?.descendantsOfType('identifier') ?? [])
    .filter((use) => use.text === node.text && use.startIndex !== node.startIndex && !isLabel(use))
    .map((use) => ({ start: use.startIndex, end: use.endIndex, text }))
  const edit = rewrite(statement, node, text, prior)
  const uses = also.length > 0 ? `, and so should each use of ${code(node.text)}` : ''
  return { ...edit, also, explanation: edit.explanation + uses }
}

const importedNames = (statement: SyntaxNode) =>
  statement.childrenForFieldName('name').map((node) => field(node, 'name') ?? node)

const ownModules = ({ files }: SourceIndex) =>
  new Set(files.map((file) => posix.basename(file.replace(/(\/__init__)?\.py$/, ''))))

function definedIn(file: string, index: SourceIndex): string[] {
  const { definitions, bindings } = index.outline(file)
  return [...definitions, ...bindings].map(({ name }) => name).filter((name) => !name.includes('.'))
}
