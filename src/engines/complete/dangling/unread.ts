import { resembles } from '../../../core/text/spelling.js'
import { closest, field, isField, parameterNames, partsOf } from '../../../python/syntax/nodes.js'
import { isLabel } from '../../../python/syntax/scopes.js'
import {
  argumentsOf,
  bind,
  calleeOf,
  classOf,
  keywordOf,
  nameOf,
  type Parameter,
  signatureOf,
} from '../../../python/syntax/signatures.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import { codeOf, codePartsOf } from '../../../python/syntax/tree-diff.js'
import { type Change, type ChangedFile, holds } from '../change.js'
import { type Completion, replacing, type Site } from '../completion.js'
import { addArgument, insertBeside } from '../edits.js'
import { Pattern } from '../patterns.js'
import { type Member, membersOf } from '../reshapes/members.js'

// The change has brought in a name, and some code that should use it does not.

const isRead = (node: SyntaxNode) =>
  !isLabel(node) && !(node.parent?.type === 'assignment' && isField(node, 'left'))

const readsIn = (scope: SyntaxNode | undefined) => scope?.descendantsOfType('identifier').filter(isRead) ?? []

/** One completion for each site, and one for all of them. */
function substitutions(
  sites: Site[],
  text: string,
  explanation: string,
  prior: number,
  change: Change,
): Completion[] {
  const groups = [...sites.map((site) => [site]), ...(sites.length > 1 ? [sites] : [])]
  return groups.map((group) => ({
    changes: group.map((site) => replacing(site, text)),
    explanation,
    prior:
      prior * Math.max(0.1, ...group.map((site) => change.suspicionOf(site))) * (group.length > 1 ? 0.9 : 1),
  }))
}

export function useNewNames(change: Change): Completion[] {
  return change.changed
    .filter(({ isTest }) => !isTest)
    .flatMap((file) => {
      const before = membersOf(file.path, file.old)
      return membersOf(file.path, file.now).flatMap((member) => {
        const old = before.find(({ owner, name }) => owner === member.owner && name === member.name)
        const isEditable = member.node.type === 'function_definition' && change.changedTargets.includes(file)
        return [
          ...(old ? [] : useMember(member, change)),
          ...(isEditable
            ? [...useParameters(member, old, change), ...useVariables(member, file, change)]
            : []),
        ]
      })
    })
}

function useParameters({ file, node, name }: Member, old: Member | undefined, change: Change): Completion[] {
  const body = field(node, 'body')
  const had = old ? parameterNames(old.node) : []
  return signatureOf(node)
    .parameters.filter((parameter) => old && !had.includes(parameter.name))
    .flatMap((parameter) => {
      const isUnread = !readsIn(body).some(({ text }) => text === parameter.name)
      const explanation = `adds the parameter \`${parameter.name}\` to \`${name}\``
      const calls = (body?.descendantsOfType('call') ?? []).map((call) => ({ file, node: call }))
      const passed = calls.flatMap((call) => {
        const prior = oddsOfTaking(call.node, parameter.name, change) * (isUnread ? 1 : 0.7)
        return prior > 0
          ? {
              explanation,
              prior,
              changes: addArgument(call, `${parameter.name}=${parameter.name}`, change.files),
            }
          : []
      })
      const likely = passed.filter(({ prior }) => prior > 0.5)
      const all =
        likely.length > 1
          ? [{ explanation, prior: 0.95, changes: likely.flatMap(({ changes }) => changes) }]
          : []
      return [
        ...all,
        ...passed,
        ...(isUnread ? useParameter(parameter, { file, node }, explanation, change) : []),
      ]
    })
}

/** How likely it is that a call should pass a keyword that it does not pass. */
export function oddsOfTaking(call: SyntaxNode, keyword: string, change: Change): number {
  if (argumentsOf(call).some((each) => keywordOf(each) === keyword || each.text === keyword)) return 0
  const definitions = change
    .definitionsOf(calleeOf(call))
    .flatMap(({ node }) =>
      node.type === 'function_definition'
        ? node
        : node.descendantsOfType('function_definition').filter((each) => nameOf(each) === '__init__'),
    )
  const signatures = definitions.map(signatureOf)
  if (
    signatures.some(
      (each) => each.parameters.some(({ name }) => name === keyword) && !bind(call, each)?.has(keyword),
    )
  )
    return 0.9
  return signatures.length === 0 || signatures.some(({ takesAnyKeyword }) => takesAnyKeyword) ? 0.15 : 0
}

function useParameter(
  { name, default: fallback }: Parameter,
  { file, node }: Site,
  explanation: string,
  change: Change,
): Completion[] {
  const body = field(node, 'body')
  const at = (nodes: SyntaxNode[] = []) => nodes.map((each) => ({ file, node: each }))
  const stores = codePartsOf(body).filter(({ text }) => /^self\.\w+(: [^=]+)? = /.test(text))
  const anchor = stores.at(-1) ?? codePartsOf(body).at(-1)
  const attributes = [name, `_${name}`].filter((each) =>
    change
      .find('attribute', [`.${each}`], change.files.index.files)
      .some(({ node: use }) => field(use, 'attribute')?.text === each),
  )
  const stored = (nameOf(node) === '__init__' && anchor ? attributes : []).map((attribute) => ({
    explanation,
    prior: 0.9,
    changes: insertBeside(
      { file, node: anchor as SyntaxNode },
      'after',
      `self.${attribute} = ${name}`,
      change.files,
    ),
  }))
  const defaults = body
    ?.descendantsOfType(fallback?.type ?? '')
    .filter((each) => fallback && codeOf(each) === codeOf(fallback))
  const similar = readsIn(body).filter(({ text }) => resembles(text, name))
  return [
    ...stored,
    ...substitutions(at(defaults), name, explanation, 0.7, change),
    ...substitutions(at(similar), name, explanation, 0.5, change),
  ]
}

function useVariables({ file, node }: Member, changed: ChangedFile, change: Change): Completion[] {
  const reads = readsIn(field(node, 'body'))
  return node.descendantsOfType('assignment').flatMap((assignment) => {
    const [target, value] = [field(assignment, 'left'), field(assignment, 'right')]
    const isNew = changed.edits.some((edit) => edit.kind !== 'delete' && target && holds(edit.now, target))
    if (target?.type !== 'identifier' || !value || !isNew) return []
    const isUnread = !reads.some(({ text }) => text === target.text)
    const later = (nodes: SyntaxNode[]) =>
      nodes.filter((each) => each.startIndex > assignment.endIndex).map((each) => ({ file, node: each }))
    const explanation = `assigns \`${target.text}\`${isUnread ? ' without ever reading it' : ''}`
    const repeats = later(
      node
        .descendantsOfType(value.type)
        .filter((each) => codeOf(each) === codeOf(value) && !isField(each, 'left')),
    )
    const sources = new Set([
      ...readsIn(value).map(({ text }) => text),
      ...reads.map(({ text }) => text).filter((each) => resembles(each, target.text)),
    ])
    return [
      ...substitutions(repeats, target.text, explanation, isUnread ? 0.9 : 0.4, change),
      ...[...sources].flatMap((name) =>
        substitutions(
          later(reads.filter(({ text }) => text === name)),
          target.text,
          explanation,
          isUnread ? 0.7 : 0.2,
          change,
        ),
      ),
    ]
  })
}

/** A new constant, function, method or subclass takes the place of the code that it stands for. */
function useMember(member: Member, change: Change): Completion[] {
  const { file, node, name, owner } = member
  const explanation = `adds \`${name}\``
  const isOutside = (site: Site) =>
    !(site.file === file && holds(node, site.node)) && !closest(site.node, 'import_from_statement')
  const spelled = owner ? `self.${name}` : name
  const [only, other] = codePartsOf(field(node, 'body'))
  const returned = !other && only?.type === 'return_statement' ? partsOf(only)[0] : undefined
  const value =
    node.type === 'class_definition'
      ? partsOf(field(node, 'superclasses'))[0]
      : (field(node, 'right') ?? returned)
  if (!value || /^(none|true|false)$/.test(value.type)) return []
  const parameters =
    node.type === 'function_definition' ? signatureOf(node).parameters.map((each) => each.name) : undefined
  const use = parameters ? `${spelled}(${parameters.join(', ')})` : spelled
  const template = change.files.parseExpression(use)
  const pattern = Pattern.withHoles(value, template, use, parameters)
  return change
    .find(value.type, pattern.words)
    .filter(
      (site) =>
        isOutside(site) &&
        change.suspicionOf(site) > 0.3 &&
        (!owner || classOf(closest(site.node, 'function_definition') ?? site.node)),
    )
    .flatMap((site) => {
      const text = pattern.rewrite(site.node, '')
      return text ? substitutions([site], text, explanation, 0.5, change) : []
    })
}
