import type { FileSpanEdit } from '../../../core/patches/spans.js'
import { closest, field, parameterNames } from '../../../python/syntax/nodes.js'
import {
  argumentsOf,
  bind,
  calleeOf,
  keywordOf,
  missingIn,
  type Parameter,
  type Signature,
  signatureOf,
} from '../../../python/syntax/signatures.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import { codeOf } from '../../../python/syntax/tree-diff.js'
import type { Change } from '../change.js'
import { type Completion, replacing, type Site } from '../completion.js'
import { addArgument, insertBeside, remove } from '../edits.js'
import { indentAt } from '../patterns.js'
import { completionsFor } from './adaptation.js'
import type { Reshape } from './members.js'
import { callsOf } from './references.js'

interface Signatures {
  before: Signature
  after: Signature
  /** The old name of each parameter that is not new. */
  oldNames: Map<string, string>
}

/** For parameters that are renamed, reordered, removed, added without a default, or made keyword-only. */
export function followParameters({ old, now }: Reshape, change: Change): Completion[] {
  if (old.node.type !== 'function_definition' || now?.node.type !== old.node.type) return []
  const [before, after] = [signatureOf(old.node), signatureOf(now.node)]
  const shapeOf = ({ parameters }: Signature) =>
    parameters.map((each) => [each.name, !each.default, each.isKeywordOnly]).join()
  if (shapeOf(before) === shapeOf(after)) return []
  const has = ({ parameters }: Signature, name = '') => parameters.some((each) => each.name === name)
  const gone = before.parameters.filter(({ name }) => !has(after, name))
  const come = after.parameters.filter(({ name }) => !has(before, name))
  const name = now.name === '__init__' ? now.owner : now.name
  const explanation = `gives \`${name}\` other parameters`
  const [packed] = gone
  if (
    packed &&
    old.node.text.includes(`${come.map((each) => each.name).join(', ')} = ${packed.name}`) &&
    come.length > 1
  ) {
    const places = callsOf(now, change).map((call) => ({ ...call, changes: unpacked(call, before, packed) }))
    return completionsFor(explanation, places, change)
  }
  const renamedFrom = (parameter: Parameter) =>
    gone.length === come.length
      ? gone[come.indexOf(parameter)]
      : gone.find((each) => before.parameters.indexOf(each) === after.parameters.indexOf(parameter))
  const oldNames = new Map(
    after.parameters.flatMap((each) => {
      const name = has(before, each.name) ? each.name : renamedFrom(each)?.name
      return name ? [[each.name, name] as const] : []
    }),
  )
  const places = callsOf(now, change).map((call) => {
    const bound = bind(call.node, after)
    const isValid = bound && missingIn(bound, after).length === 0
    const adapted =
      isValid && isUpdated(call, change) ? undefined : adapt(call, { before, after, oldNames }, change)
    return { ...call, changes: adapted?.changes ?? [], isCertain: call.isCertain && !adapted?.isGuess }
  })
  return completionsFor(explanation, places, change)
}

/** The function used to unpack a tuple, and now takes its items one by one. */
function unpacked(call: Site, before: Signature, packed: Parameter): FileSpanEdit[] {
  const node = bind(call.node, before)?.get(packed.name)
  if (!node || keywordOf(node)) return []
  return [
    replacing(
      { ...call, node },
      /^(tuple|list)$/.test(node.type) ? node.text.slice(1, -1).trim() : `*${node.text}`,
    ),
  ]
}

/** Whether the change has written or edited the call. */
export function isUpdated({ file, node }: Site, { changed }: Change): boolean {
  const old = changed.find(({ path }) => path === file)?.old
  return !!old && !old.descendantsOfType(node.type).some((each) => codeOf(each) === codeOf(node))
}

function adapt(call: Site, { before, after, oldNames }: Signatures, change: Change) {
  const bound = bind(call.node, before)
  if (!bound || missingIn(bound, before).length > 0) return undefined
  let [isGuess, isPositional] = [false, true]
  const wanted: { text: string; from?: SyntaxNode }[] = []
  for (const parameter of after.parameters) {
    const from = bound.get(oldNames.get(parameter.name) ?? '')
    const earlierDefault = before.parameters.find(
      ({ name }) => name === oldNames.get(parameter.name),
    )?.default
    const supplied =
      from || parameter.default
        ? undefined
        : (earlierDefault?.text ?? valueFor(parameter, call, after, change))
    if (!from && !parameter.default && !supplied) return undefined
    const value = from ? (keywordOf(from) ? field(from, 'value') : from)?.text : supplied
    isGuess ||= !!supplied && !earlierDefault && !supplied.endsWith(parameter.name)
    isPositional &&= !!value && !parameter.isKeywordOnly && !(from && keywordOf(from))
    if (value) wanted.push({ from, text: isPositional ? value : `${parameter.name}=${value}` })
  }
  const extra = [...bound].filter(
    ([name]) => after.takesAnyKeyword && !before.parameters.some((each) => each.name === name),
  )
  return {
    isGuess,
    changes: rearranged(call, [...wanted, ...extra.map(([, from]) => ({ from, text: from.text }))], change),
  }
}

/** A variable of the parameter's name, or what the author passes in another call. */
function valueFor({ name }: Parameter, call: Site, signature: Signature, change: Change): string | undefined {
  const [inFunction, inClass] = [
    closest(call.node, 'function_definition'),
    closest(call.node, 'class_definition'),
  ]
  const isBound = (each: SyntaxNode) =>
    each.text === name && change.scopesOf(call.file).originsOf(each).length > 0
  const isInScope =
    inFunction &&
    (parameterNames(inFunction).includes(name) || inFunction.descendantsOfType('identifier').some(isBound))
  const attribute = new RegExp(`\\bself\\._?${name}\\b`).exec(inClass?.text ?? '')?.[0]
  const examples = change
    .find(
      'call',
      [calleeOf(call.node)],
      change.changed.map(({ path }) => path),
    )
    .filter(({ node }) => calleeOf(node) === calleeOf(call.node))
    .flatMap(({ node }) => bind(node, signature)?.get(name) ?? [])
  return (
    (isInScope ? name : undefined) ??
    attribute ??
    examples.map((each) => (keywordOf(each) ? field(each, 'value') : each)?.text)[0]
  )
}

/** Keywords keep their order, and the list its layout where it can. */
function rearranged(
  call: Site,
  wanted: { text: string; from?: SyntaxNode }[],
  { files }: Change,
): FileSpanEdit[] {
  const present = argumentsOf(call.node)
  const isKeyword = ({ text }: { text: string }) => /^\w+=(?!=)/.test(text)
  const placeOf = ({ from }: { from?: SyntaxNode }) => (from ? present.indexOf(from) : present.length)
  const ordered = [
    ...wanted.filter((each) => !isKeyword(each)),
    ...wanted.filter(isKeyword).sort((a, b) => placeOf(a) - placeOf(b)),
  ]
  const at = (node: SyntaxNode) => ({ file: call.file, node })
  const dropped = present.filter((node) => !ordered.some(({ from }) => from === node))
  if (dropped.length === 1 && ordered.length === present.length - 1)
    return [
      ...remove(at(dropped[0] as SyntaxNode), files),
      ...inSlots(present.filter((node) => node !== dropped[0])),
    ]
  const last = present.at(-1)
  if (!last)
    return ordered.length > 0 ? addArgument(call, ordered.map(({ text }) => text).join(', '), files) : []
  if (ordered.length >= present.length)
    return [
      ...inSlots(present),
      ...ordered.slice(present.length).flatMap(({ text }) => insertBeside(at(last), 'after', text, files)),
    ]
  const start = present[0]?.startIndex ?? 0
  const separator = call.node.text.includes('\n') ? `,\n${indentAt(files.text(call.file), start)}` : ', '
  return [
    { file: call.file, start, end: last.endIndex, text: ordered.map(({ text }) => text).join(separator) },
  ]

  function inSlots(slots: SyntaxNode[]): FileSpanEdit[] {
    return slots.flatMap((node, slot) =>
      node.text === ordered[slot]?.text ? [] : replacing(at(node), ordered[slot]?.text ?? ''),
    )
  }
}
