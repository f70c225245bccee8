import { textOf } from '../../core/text/text.js'
import { code } from '../../core/text/words.js'
import type { FileEdit, Patch } from '../../core/types.js'
import { examplesIn } from '../../python/doctests.js'
import { closest, field, partsOf } from '../../python/syntax/nodes.js'
import { lastName } from '../../python/syntax/outline.js'
import { parseDetached } from '../../python/syntax/parser.js'
import { isLabel, Scopes } from '../../python/syntax/scopes.js'
import { calleeOf, keywordOf } from '../../python/syntax/signatures.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import { diffTrees, type TreeEdit } from '../../python/syntax/tree-diff.js'
import { isPython } from '../../source/source-index.js'
import { type Finding, fail, type GateContext, pass } from '../stage.js'
import { assertionsIn, EXACT, evasionsIn } from './assertions.js'
import { whyApprovesCrash, whyBadValue } from './values.js'

/** What can be told of an update of tests without running it. */
export function checkUpdatedTests(patch: Patch, failing: string[], context: GateContext): Finding {
  const problem =
    whyApprovesCrash(failing, context) ?? patch.map((edit) => problemIn(edit, context)).find(Boolean)
  return problem
    ? fail('updated-tests', problem)
    : pass('updated-tests', 'no assertion is removed or made looser')
}

function problemIn(edit: FileEdit, context: GateContext): string | undefined {
  const { path, before, after } = edit
  if (!before || !after) return `it ${before ? 'deletes' : 'adds'} the file ${path}`
  const [oldText, newText] = [textOf(before), textOf(after)]
  const [old, now] = [oldText, newText].map((text) =>
    parseDetached(context.parse, isPython(path) ? text : ''),
  ) as [SyntaxNode, SyntaxNode]
  const { edits } = diffTrees(old, now)
  const problem =
    inExamples(examplesIn(oldText), examplesIn(newText)) ??
    inAssertions(old, now) ??
    edits.map((each) => inEdit(each, { old, now }, context)).find(Boolean) ??
    whyBadValue(edit, edits, context)
  return problem && `in ${path}, ${problem}`
}

/** Those of `these` that are left after taking away one for each of `those`. */
function beyond(these: string[], those: string[]): string[] {
  const left = [...those]
  return these.filter((each) => !left.includes(each) || left.splice(left.indexOf(each), 1).length === 0)
}

function inAssertions(old: SyntaxNode, now: SyntaxNode): string | undefined {
  const [had, has] = [assertionsIn(old), assertionsIn(now)]
  if (has.length < had.length) return 'it removes an assertion'
  const stricter = beyond(has, had).filter((form) => form === EXACT).length
  const lost = beyond(had, has)
  if (lost.length > stricter) return `it replaces ${lost[0]} with a looser check`
  const [evasion] = beyond(evasionsIn(now), evasionsIn(old))
  return evasion && `it adds ${evasion}, which can make a test skip a check or accept more`
}

function inExamples(had: string[], has: string[]): string | undefined {
  if (has.length < had.length) return 'it removes a doctest example'
  const looseningIn = (examples: string[]) =>
    examples
      .join('\n')
      .match(/#\s*doctest:.*|(?<!^\s*)\.\.\.|^\s*\.\.\.\s*$|^\s*Traceback \(most/gm)
      ?.map((each) => each.trim()) ?? []
  const [added] = beyond(looseningIn(has), looseningIn(had))
  return added && `it adds ${code(added)} to a doctest`
}

function inEdit(
  edit: TreeEdit,
  roots: Record<'old' | 'now', SyntaxNode>,
  context: GateContext,
): string | undefined {
  if (edit.kind === 'delete')
    return isCase(edit.old, roots.old) ? `it removes the case ${code(edit.old.text)}` : undefined
  if (edit.kind === 'insert') return undefined
  const { old, now } = edit
  if (isPattern(old) && old.type === 'string' && now.type === 'string') {
    const wildcardsIn = ({ text }: SyntaxNode) => text.match(/(?<!\\)(\.[*+]|\|)/g)?.length ?? 0
    const lettersIn = ({ text }: SyntaxNode) => text.match(/[\p{L}\p{N}]/gu)?.length ?? 0
    const isCut =
      old.text.includes(now.text.replace(/^\w*["']+|["']+$/g, '')) && lettersIn(now) * 2 < lettersIn(old)
    if (isCut || lettersIn(now) === 0 || wildcardsIn(now) > wildcardsIn(old))
      return `${code(now.text)} matches more than ${code(old.text)} did`
  }
  const computing = computedPart(edit, roots.now, context)
  return (
    computing &&
    `${code(now.text)} is computed by the code under test, where ${code(old.text)} was written out`
  )
}

/** Whether the node is only a part of what is expected: the left of `in`, or a `match`. */
function isPattern(node: SyntaxNode): boolean {
  const { parent } = node
  if (parent?.type === 'comparison_operator')
    return parent.firstChild === node && /\bin\b/.test(parent.children[1]?.type ?? '')
  const call = closest(node, 'call')
  return (
    (!!parent && keywordOf(parent) === 'match') ||
    (!!call && /^assertIn$|Regex|(starts|ends)with/.test(calleeOf(call)))
  )
}

/** Whether the node is an entry of a table that a test loops over. */
function isCase({ parent }: SyntaxNode, root: SyntaxNode): boolean {
  const name = parent?.parent?.type === 'assignment' ? field(parent.parent, 'left')?.text : undefined
  return root.descendantsOfType('for_statement').some((loop) => {
    const table = field(loop, 'right')
    return table === parent || (name && table?.text.split(/[.(),\s]/).includes(lastName(name)))
  })
}

function computedPart(
  { old, now }: { old: SyntaxNode; now: SyntaxNode },
  root: SyntaxNode,
  { index, isTestCode }: GateContext,
) {
  if (old.descendantsOfType('identifier').length > 0) return undefined
  const scopes = new Scopes(root)
  const isOwnFunction = (name: string) =>
    index.files.some(
      (file) =>
        !isTestCode(file) &&
        index.outline(file).definitions.some((each) => each.kind !== 'class' && lastName(each.name) === name),
    )
  const isLocal = (name: SyntaxNode) =>
    scopes
      .originsOf(name)
      .some(({ value }) => value && closest(value, 'function_definition') && partsOf(value).length > 0)
  return (
    now.descendantsOfType('call').find((call) => isOwnFunction(calleeOf(call))) ??
    now.descendantsOfType('identifier').find((name) => !isLabel(name) && isLocal(name))
  )
}
