import { closest, field, partsOf } from '../../../python/syntax/nodes.js'
import { isLabel } from '../../../python/syntax/scopes.js'
import { calleeOf, nameOf, signatureOf } from '../../../python/syntax/signatures.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import type { Change } from '../change.js'
import { type Completion, replacing, type Site } from '../completion.js'
import { addArgument, insertBeside } from '../edits.js'
import { oddsOfTaking } from './unread.js'

// The change has written code that has no effect yet.

export function useIdleCode(change: Change): Completion[] {
  return change.changedTargets.flatMap(({ path: file, now }) => {
    const written = (type: string) =>
      now
        .descendantsOfType(type)
        .map((node) => ({ file, node }))
        .filter((site) => change.isWritten(site))
    const isUnread = ({ text }: SyntaxNode) =>
      change.find('identifier', [text], [file]).filter(({ node }) => node.text === text && !isLabel(node))
        .length <= 1
    const settings = written('assignment').flatMap(({ node }) => {
      const name = field(node, 'left')
      return node.parent?.parent === now && name?.type === 'identifier' && isUnread(name) ? name.text : []
    })
    const imported = written('dotted_name').filter(
      ({ node }) => closest(node, 'import_from_statement') && isUnread(node),
    )
    return [
      ...written('comparison_operator').flatMap((site) => defaultToNone(site, change)),
      ...passSettings(file, settings, change),
      ...imported.flatMap((site) => decorateWith(site, change)),
    ]
  })
}

/** The change asks whether a parameter is None, which its default never is. */
function defaultToNone({ file, node }: Site, change: Change): Completion[] {
  const name = /^(\w+) is (not )?None$/.exec(node.text)?.[1]
  const owner = closest(node, 'function_definition')
  const parameter = owner && signatureOf(owner).parameters.find((each) => each.name === name)
  if (!parameter?.default || parameter.default.type === 'none') return []
  const type = field(parameter.node, 'type')
  const usesOptional = /\bOptional\[/.test(change.files.text(file))
  const optional =
    type &&
    !/None|Optional|Any|["']/.test(type.text) &&
    (usesOptional
      ? `${/\b\w+\.Optional/.exec(change.files.text(file))?.[0] ?? 'Optional'}[${type.text}]`
      : `${type.text} | None`)
  return [
    {
      explanation: `tests whether \`${name}\` is None, which its default is not`,
      prior: 0.9,
      changes: [
        ...(optional ? [replacing({ file, node: type }, optional)] : []),
        replacing({ file, node: parameter.default }, 'None'),
      ],
    },
  ]
}

/** New constants that nothing reads may be meant as keyword arguments of the same name. */
function passSettings(file: string, names: string[], change: Change): Completion[] {
  const keywordFor = (name: string) => name.toLowerCase().replace(/^_*(default_)?/, '')
  const calls = names.length > 0 ? change.find('call', [], [file]) : []
  return calls.flatMap((call) => {
    const taken = names.filter((name) => oddsOfTaking(call.node, keywordFor(name), change) > 0)
    const odds = Math.max(0, ...taken.map((name) => oddsOfTaking(call.node, keywordFor(name), change)))
    // Only the project's own callees, or a class: any built-in function would match too.
    const isLikely = odds > 0.5 || /^_*[A-Z]/.test(calleeOf(call.node))
    const text = taken.map((name) => `${keywordFor(name)}=${name}`).join(', ')
    return taken.length > 0 && isLikely && change.suspicionOf(call) > 0.5
      ? {
          explanation: `adds \`${taken[0]}\` without ever reading it`,
          prior: Math.max(odds, 0.3),
          changes: addArgument(call, text, change.files),
        }
      : []
  })
}

/** An unused import that the project uses as a decorator elsewhere. */
function decorateWith({ file, node: { text: name } }: Site, change: Change): Completion[] {
  if (!change.find('decorator', [`@${name}`]).some(({ node }) => partsOf(node)[0]?.text === name)) return []
  return change
    .find('function_definition', [], [file])
    .filter((site) => site.node.parent?.type !== 'decorated_definition' && change.suspicionOf(site) > 0)
    .map((site) => ({
      explanation: `imports \`${name}\` without applying it to \`${nameOf(site.node)}\``,
      prior: change.isWritten(site) ? 0.8 : 0.4,
      changes: insertBeside(site, 'before', `@${name}`, change.files),
    }))
}
