import { getOrAdd } from '../../../core/collections.js'
import { field, isField, partsOf } from '../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import {
  argumentsOf,
  calleeOf,
  isTested,
  isValue,
  keepOnly,
  LEVEL,
  put,
  textAt,
} from '../context/expressions.js'
import { isHazardous } from '../context/hazards.js'
import type { Scope } from '../context/scope.js'
import { likeliest, type Site, type Template } from '../template.js'

/** What each type is most often passed through. `$` is the value. */
const WRAPPERS: Record<string, Record<string, number>> = {
  str: {
    '$.strip()': 0.2,
    '$.lower()': 0.2,
    '$.upper()': 0.08,
    '$.rstrip()': 0.06,
    '$.lstrip()': 0.04,
    'int($)': 0.06,
    'float($)': 0.03,
    '$.encode()': 0.03,
    're.escape($)': 0.05,
    'len($)': 0.02,
  },
  bytes: { '$.decode()': 0.2, '$.strip()': 0.05 },
  int: { 'abs($)': 0.08, 'max($, 0)': 0.08, 'max($, 1)': 0.04, 'str($)': 0.04, 'float($)': 0.03 },
  float: {
    'int($)': 0.12,
    'round($)': 0.1,
    'round($, 2)': 0.1,
    'abs($)': 0.08,
    'math.ceil($)': 0.08,
    'max($, 0)': 0.05,
  },
  list: {
    'list($)': 0.15,
    'sorted($)': 0.15,
    'tuple($)': 0.06,
    'reversed($)': 0.06,
    'set($)': 0.05,
    'len($)': 0.04,
  },
  tuple: { 'list($)': 0.15, 'sorted($)': 0.05 },
  set: { 'sorted($)': 0.2, 'list($)': 0.1, 'set($)': 0.1 },
  dict: { 'dict($)': 0.15, '$.items()': 0.1, '$.values()': 0.1, 'list($)': 0.08, 'sorted($)': 0.05 },
  object: { 'list($)': 0.05, 'str($)': 0.05 },
  unknown: {
    'list($)': 0.05,
    'str($)': 0.03,
    'int($)': 0.03,
    'sorted($)': 0.03,
    '$.strip()': 0.04,
    '$.lower()': 0.04,
    'abs($)': 0.02,
    'round($, 2)': 0.02,
  },
}

/** Messages that name the type that was wanted. */
const WANTED: [message: RegExp, wrappers: string[]][] = [
  [
    /only concatenate list|'generator' object|has no len\(\)|'(dict_\w+|map|filter|zip|set)' object is not subscriptable|changed size during iteration/,
    ['list($)'],
  ],
  [/sequence item \d+: expected str/, ['map(str, $)']],
  [/only concatenate tuple|unhashable type/, ['tuple($)']],
  [
    /only concatenate str|expected str|must be str|object has no attribute '(lower|upper|strip|split|startswith)'/,
    ['str($)'],
  ],
  [/interpreted as an integer|indices must be integers|'(int|str)' and '(int|str)'|non-int/, ['int($)']],
  [/'(float|str)' and '(float|str)'|format code 'f'/, ['float($)']],
  [/not all arguments converted|not enough arguments for format/, ['($,)']],
  [/bytes-like object is required/, ['$.encode()', '$.decode()']],
]

const CONVERSION = /^(int|float|str|list|tuple)\(/

const LOSES_OBJECT =
  'It turns an object into text where that crashed, and the caller may be what should handle it.'

type UsedWrappers = Map<string, { wrapper: string; call: number }[]>
const usedWrappersByFile = new WeakMap<SyntaxNode[], UsedWrappers>()

/** The calls that the file applies to each expression. Another use of the expression may lack one. */
function usedWrappersIn({ nodes, imports }: Scope): UsedWrappers {
  const calls = nodes('call')
  const used: UsedWrappers = usedWrappersByFile.get(calls) ?? new Map()
  for (const call of usedWrappersByFile.has(calls)
    ? []
    : calls.filter((each) => !isHazardous(calleeOf(each), imports))) {
    const [only, more] = argumentsOf(call)
    const callee = field(call, 'function')
    const receiver = field(callee, 'object')
    const note = (value: SyntaxNode, wrapper: string) =>
      getOrAdd(used, value.text, () => []).push({ wrapper, call: call.id })
    if (only && !more && callee?.type === 'identifier') note(only, `${callee.text}($)`)
    if (!only && receiver) note(receiver, `$.${field(callee, 'attribute')?.text}()`)
  }
  usedWrappersByFile.set(calls, used)
  return used
}

function wrappersFor({ node, types, raised, scope }: Site): [string, number][] {
  const bases = types.of(node).map(({ base }) => base)
  const usual = (bases.length > 0 ? bases : ['unknown']).flatMap((base) =>
    Object.entries(WRAPPERS[base] ?? {}),
  )
  const wanted = WANTED.flatMap(([message, wrappers]) => (message.test(raised) ? wrappers : [])).flatMap(
    (wrapper) => (bases.length === 1 && wrapper.startsWith(`${bases[0]}(`) ? [] : [[wrapper, 2] as const]),
  )
  // An enum's member or a subclass's instance, where the plain value is meant.
  const plain = types
    .of(node)
    .flatMap(({ name, base }) =>
      name === 'bytearray' ? 'bytes' : name !== base && /^(int|str|float)$/.test(base) ? base : [],
    )
    .map((base) => [`${base}($)`, 0.2] as const)
  // Where a conversion is wanted, the one that other code applies to the same value is likeliest.
  const priorOfUsed = (wrapper: string) => (wanted.length > 0 && CONVERSION.test(wrapper) ? 4 : 0.12)
  const used = (usedWrappersIn(scope).get(node.text) ?? []).flatMap(({ wrapper, call }) =>
    call === node.parent?.parent?.id ? [] : [[wrapper, priorOfUsed(wrapper)] as const],
  )
  const isAtHand = (wrapper: string) =>
    /^\(?\$/.test(wrapper) || scope.has(/^\w+/.exec(wrapper)?.[0] ?? '', node)
  return likeliest(
    [...usual, ...wanted, ...plain, ...used].filter(([wrapper]) => isAtHand(wrapper)),
    9,
  )
}

function isWrappable(node: SyntaxNode, { types }: Site): boolean {
  if (node.type === 'binary_operator') return node.parent?.type !== 'binary_operator'
  return isValue(node) && !isTested(node) && !types.is(node, ['module', 'class', 'function'])
}

export const wrap: Template = function* (site) {
  const { node } = site
  if (!isWrappable(node, site)) return
  const isPassedIn = !!site.raised && site.isInner && site.types.is(node, ['object'])
  const asReceiver = isField(node, 'object') && !site.raised ? 0.4 : 1
  for (const [wrapper, prior] of wrappersFor(site)) {
    const value = wrapper.startsWith('$') ? textAt(node, LEVEL.primary) : node.text
    if (`${calleeOf(node)}($)` !== wrapper)
      yield {
        ...put(
          node,
          wrapper.replace('$', () => value),
          LEVEL.primary,
          prior * asReceiver,
        ),
        doubt: isPassedIn && wrapper === 'str($)' ? LOSES_OBJECT : undefined,
      }
  }
}

export const unwrap: Template = function* ({ node, types }) {
  const [only, more] = node.type === 'list' ? partsOf(node) : argumentsOf(node)
  if (node.type === 'list' && only && !more && isValue(only)) {
    const odds = types.odds(only, ['list', 'tuple', 'set', 'object'], 0.5)
    if (odds > 0) yield put(node, `list(${only.text})`, LEVEL.primary, 0.5 * odds)
    yield keepOnly(node, only, 0.2)
  }
  if (node.type !== 'call' || node.parent?.type === 'expression_statement') return
  const receiver = field(field(node, 'function'), 'object')
  if (receiver && !/^(self|cls|super\(.*)$/.test(receiver.text) && !types.is(receiver, ['module', 'class']))
    yield keepOnly(node, receiver, only ? 0.06 : 0.15)
  if (only && !/splat|keyword/.test(only.type) && !isTested(node))
    yield keepOnly(node, only, more ? 0.06 : 0.15)
}

/** A function where its result is meant, and the other way round. */
export const calling: Template = function* ({ node, types, raised }) {
  const [callee] = types.of(node)
  const needsNothing =
    callee?.parameters?.every((each) => each.default !== null || each.kind.startsWith('var')) ?? true
  const isBare =
    isValue(node) ||
    (node.parent?.type === 'expression_statement' && /^(identifier|attribute)$/.test(node.type))
  if (
    isBare &&
    needsNothing &&
    (callee?.base === 'function' ||
      (!callee && node.type === 'attribute' && /method'|function'/.test(raised)))
  )
    yield put(
      node,
      `${node.text}()`,
      LEVEL.primary,
      node.parent?.type === 'argument_list' && !raised ? 0.1 : 1.5,
    )
  const called = field(node, 'function')
  if (
    called &&
    node.text.endsWith('()') &&
    raised.includes('not callable') &&
    !types.is(called, ['function', 'class'])
  )
    yield keepOnly(node, called, 1.5)
}
