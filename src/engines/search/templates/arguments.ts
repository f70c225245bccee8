import type { Parameter } from '../../../core/experiments.js'
import { code } from '../../../core/text/words.js'
import { itemAfter, withoutItem } from '../../../python/syntax/lists.js'
import { closest, field, partsOf } from '../../../python/syntax/nodes.js'
import { lastName } from '../../../python/syntax/outline.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import { argumentsOf, calleeOf, LEVEL, namesReadBy, put, quoted, textAt } from '../context/expressions.js'
import { isHazardous } from '../context/hazards.js'
import { variablesAndAttributesAt } from '../context/scope.js'
import { accepts, writtenShape } from '../context/types.js'
import { type Edit, rewrite } from '../edit.js'
import { likeliest, type Site, similarity, type Template } from '../template.js'

const KEYS = ['key=str.lower', 'key=len', 'key=int']

/** The arguments that calls of built-ins most often lack, by the number of arguments already given. */
const OPTIONAL: [callee: RegExp, given: number, extra: string[]][] = [
  [/^sorted$/, 1, ['reverse=True', ...KEYS]],
  [/\.sort$/, 0, ['reverse=True', ...KEYS]],
  [/^enumerate$/, 1, ['1']],
  [/^zip$/, 2, ['strict=True']],
  [/^round$/, 1, ['2', '1']],
  [/^(min|max)$/, 1, ['default=None', 'default=0', ...KEYS]],
  [/^next$|\.pop$/, 1, ['None']],
  [/^getattr$/, 2, ['None']],
  [/\.get$/, 1, ['0', '""', '[]', '{}']],
  [/\.pop$/, 0, ['0']],
  [/\.r?split$/, 1, ['1']],
  [/\.replace$/, 2, ['1']],
  [/^re\.compile$/, 1, ['re.IGNORECASE', 're.MULTILINE', 're.DOTALL', 're.ASCII']],
  [/^re\.(match|search|fullmatch|findall)$/, 2, ['re.IGNORECASE', 're.MULTILINE', 're.DOTALL']],
]

const keywordOf = (argument: SyntaxNode) =>
  argument.type === 'keyword_argument' ? field(argument, 'name')?.text : undefined

function withArgument({ node, text }: Site, argument: string, prior: number): Edit {
  const last = argumentsOf(node).at(-1)
  const opening = (field(node, 'arguments')?.startIndex ?? 0) + 1
  const span = last ? itemAfter(last, argument, text) : { start: opening, end: opening, text: argument }
  return {
    ...span,
    prior,
    explanation: `the call of ${code(calleeOf(node))} lacks the argument ${code(argument)}`,
  }
}

/** The parameters seen at run time, or else those of this file's function of that name. */
function parametersOf({ node, types, scope }: Site): Parameter[] | undefined {
  const seen = types.of(field(node, 'function')).find(({ parameters }) => parameters)
  const isOwn = /^((self|cls)\.)?\w+$/.test(calleeOf(node))
  return (seen ?? (isOwn ? writtenShape(lastName(calleeOf(node)), scope)[0] : undefined))?.parameters
}

/** The values to try for a parameter: a variable with a similar name, or a boolean default's opposite. */
function valuesFor({ name, default: usual }: Parameter, { node, scope, clues }: Site): [string, number][] {
  const named = variablesAndAttributesAt(node, scope).map((each) => {
    const alike = similarity(name, lastName(each).replace(/^_/, ''))
    return [each, alike === 1 ? 1 : usual === null ? 0.1 + alike / 2 : alike > 0.5 ? alike / 3 : 0] as const
  })
  const flipped = { True: 'False', False: 'True' }[usual ?? '']
  const boost = clues.words.has(name) ? 1.5 : 1
  return likeliest([...named, ...(flipped ? [[flipped, 0.4] as const] : [])], 4).map(([value, prior]) => [
    value,
    prior * boost,
  ])
}

/** The file's functions of one argument, by which items may be meant to be ordered. */
function keyFunctionsAt({ node, scope }: Site): [string, number][] {
  const own = field(closest(node, 'function_definition'), 'name')?.text
  const weighed = scope.functions
    .filter((name) => name !== own && !isHazardous(name, scope.imports))
    .filter((name) => writtenShape(name, scope).some((shape) => accepts(shape, 1) && !accepts(shape, 0)))
    .map((name) => [name, /key|rank|order|parse|score|priority/.test(name) ? 0.6 : 0.1] as const)
  return likeliest(weighed, 4)
}

export const missingArgument: Template = function* (site) {
  const { node, raised } = site
  if (node.type !== 'call' || field(node, 'arguments')?.type !== 'argument_list') return
  const given = argumentsOf(node)
  if (given.some(({ type }) => type.endsWith('splat'))) return
  const keywords = given.flatMap((each) => keywordOf(each) ?? [])
  const positional = given.length - keywords.length
  for (const [callee, count, extras] of OPTIONAL) {
    if (!callee.test(calleeOf(node)) || positional !== count) continue
    for (const extra of extras.filter((each) => keywords.length === 0 || each.includes('=')))
      yield withArgument(site, extra === '""' ? quoted('', node) : extra, raised ? 0.5 : 0.2)
  }
  const isOrdering = /^(sorted|min|max)$/.test(calleeOf(node))
    ? positional === 1
    : calleeOf(node).endsWith('.sort')
  for (const [name, prior] of isOrdering && !keywords.includes('key') ? keyFunctionsAt(site) : [])
    yield withArgument(site, `key=${name}`, prior)
  const parameters = (parametersOf(site) ?? []).filter(({ kind }) => !kind.startsWith('var'))
  for (const [at, parameter] of parameters.entries()) {
    if ((at < positional && parameter.kind !== 'keyword_only') || keywords.includes(parameter.name)) continue
    const isRequired = parameter.default === null
    const isNext =
      isRequired && at === given.length && keywords.length === 0 && parameter.kind !== 'keyword_only'
    for (const [value, prior] of valuesFor(parameter, site))
      yield withArgument(site, isNext ? value : `${parameter.name}=${value}`, prior * (isRequired ? 5 : 0.7))
  }
}

/** A function that takes `*args` or `**kwargs`, and passes them to nothing. */
export const notForwarded: Template = function* (site) {
  const { node } = site
  const owner =
    field(node, 'arguments')?.type === 'argument_list' ? closest(node, 'function_definition') : undefined
  if (!owner) return
  const unused = partsOf(field(owner, 'parameters')).flatMap(({ text }) => {
    const [starred, name = ''] = /^\*+(\w+)/.exec(text) ?? []
    return starred && !namesReadBy(field(owner, 'body') ?? owner).includes(name) ? starred : []
  })
  const isOpen = !argumentsOf(node).some(({ type }) => type === 'dictionary_splat')
  if (unused.length > 0 && isOpen) yield withArgument(site, unused.join(', '), 0.8)
}

export const extraArgument: Template = function* (site) {
  const { node, raised } = site
  const given = node.type === 'call' ? argumentsOf(node) : []
  const parameters = given.length > 0 ? parametersOf(site) : undefined
  for (const [at, argument] of given.entries()) {
    const keyword = field(argument, 'name')
    const isRefused = keywordOf(argument) && raised.includes(`unexpected keyword argument '${keyword?.text}'`)
    if (isRefused && keyword) {
      const names = (parameters ?? []).filter(({ name }) => !given.some((each) => keywordOf(each) === name))
      for (const { name } of names) yield rewrite(node, keyword, name, 1 + 4 * similarity(name, keyword.text))
    }
    const rest = given.filter((_, other) => other !== at)
    const keywords = rest.flatMap((each) => keywordOf(each) ?? [])
    if (!accepts({ name: '', base: 'function', parameters }, rest.length - keywords.length, keywords))
      continue
    const isLast = at === given.length - 1
    const prior =
      isRefused || /positional arguments? but/.test(raised)
        ? 0.8
        : keywordOf(argument)
          ? 0.2
          : isLast && at > 0
            ? 0.12
            : 0
    const explanation = `the call of ${code(calleeOf(node))} should not have the argument ${code(argument.text)}`
    if (prior > 0) yield { ...withoutItem(given, at), prior, explanation }
  }
}

/** Turns `d[key]` into `d.get(key)`, and the reverse. */
export const lookUp: Template = function* ({ node, types, raised, clues, text }) {
  const [holder, key] = [field(node, 'value'), field(node, 'subscript')]
  if (
    node.type === 'subscript' &&
    holder &&
    key &&
    /^KeyError/m.test(raised) &&
    types.odds(holder, ['dict'], 1)
  ) {
    if (node.parent?.type.endsWith('assignment') && field(node.parent, 'left')?.id === node.id) return
    const get = `${textAt(holder, LEVEL.primary)}.get(${key.text}`
    yield put(node, `${get})`, LEVEL.primary, 0.5)
    for (const empty of ['0', quoted('', node), '[]'])
      yield put(node, `${get}, ${empty})`, LEVEL.primary, 0.3)
    // A key that the tests pass, and that this file never reads, may be the one that is meant.
    for (const other of key.type === 'string' ? clues.strings : []) {
      if (/^[a-z_]\w+$/i.test(other) && !text.includes(other))
        yield rewrite(node, key, quoted(other, node), 0.5)
    }
  }
  const [only, more] = argumentsOf(node)
  if (calleeOf(node).endsWith('.get') && only && !more)
    yield put(node, `${calleeOf(node).slice(0, -4)}[${only.text}]`, LEVEL.primary, 0.1)
}
