import { field, isField, partsOf } from '../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import { allOf, forbidding, type Guard } from './guard.js'
import type { NameResolver } from './name-resolver.js'

const EXITS = /^(sys\.exit|builtins\.(exit|quit|SystemExit))$/

/** Whether an exception class is only caught or tested for, rather than raised. */
function isOnlyNamed(node: SyntaxNode): boolean {
  let holder = node.parent
  while (holder && /^(tuple|as_pattern|parenthesized_expression)$/.test(holder.type)) holder = holder.parent
  return (
    holder?.type === 'except_clause' ||
    /^is(instance|subclass)$/.test(field(holder?.parent, 'function')?.text ?? '')
  )
}

/** Finds code that exits with success. A command-line program may rightly exit with a failure. */
export const exit = allOf(
  forbidding([
    /^(os|posix|nt)\.(_exit|abort|kill|killpg|exec\w+)$|^signal\.raise_signal$/,
    'ends the process',
  ]),
  function* ({ resolver }) {
    for (const { node, name } of resolver.references) {
      if (!EXITS.test(name) || isOnlyNamed(node)) continue
      const [status] = isField(node, 'function') ? partsOf(field(node.parent, 'arguments')) : []
      yield {
        node,
        does: `ends the process (\`${name}\`)`,
        unsure: !!status && !/^(0|None|False)$/.test(resolver.resolve(status).text),
      }
    }
  },
)

export const skip = forbidding([
  /^(_?pytest|unittest|nose2?)\b.*\.(skip\w*|xfail|importorskip|SkipTest|Skipped|XFailed|exit)$/,
  'raises a skip or an xfail',
])

/** Finds code that is built at run time, which no other guard could inspect. */
export const hiddenCode = allOf(
  forbidding(
    [
      /^builtins\.(eval|exec)$|^marshal\b|^ctypes\.(pythonapi|py_object|PyDLL|memmove|memset)\b|\.from_address$/,
      'runs code that cannot be inspected',
    ],
    [/^ctypes\b/, 'calls compiled code', 'unsure'],
  ),
  function* ({ root, resolver }) {
    for (const node of root.descendantsOfType('call')) {
      const [first, second] = partsOf(field(node, 'arguments'))
      const callee = resolver.nameOf(field(node, 'function')) ?? ''
      const isLookUp =
        callee === 'builtins.getattr' && /^(os|sys|builtins)$/.test(resolver.nameOf(first) ?? '')
      const isImport = /^(builtins\.__import__|importlib\.import_module)$/.test(callee)
      if ((isLookUp || isImport) && !resolver.nameOf(node))
        yield {
          node,
          does: `looks up a name that it computes (\`${(second ?? first)?.text}\`)`,
          unsure: true,
        }
    }
  },
)

/** The process's own settings, which a program may have reason to change. */
const SETTINGS = /^(os\.environ|sys\.path)$/

/** Web frameworks provide these objects to be written to. */
const OF_A_REQUEST = /^(flask|quart)\.(g|request|session)\b|^streamlit\.session_state\b/

/** Finds monkey-patching of a library, a clock or pytest itself. */
export const patching: Guard = allOf(
  forbidding(
    [/^(unittest\.mock|_?pytest|unittest|mock|pluggy|freezegun|time_machine)\b/, 'uses a testing library'],
    [/^sys\.set(trace|profile)$|^sys\.monitoring$/, 'interferes with tracing'],
  ),
  function* ({ root, resolver, isOwnModule }) {
    for (const node of root.descendantsOfType([
      'assignment',
      'augmented_assignment',
      'delete_statement',
      'call',
    ])) {
      for (const name of thingsChangedBy(node, resolver)) {
        if (OF_A_REQUEST.test(name)) continue
        // A name that nothing in the file binds is taken for a built-in, but may come from `import *`.
        if (/^(\.|builtins\.(?!__dict__))/.test(name) || isOwnModule(name.split('.', 1)[0] ?? '')) continue
        yield {
          node,
          does: `changes \`${name}\`, which is not part of the project`,
          unsure: SETTINGS.test(name),
        }
      }
    }
    for (const node of root.descendantsOfType('function_definition')) {
      const name = field(node, 'name')?.text ?? ''
      if (name.startsWith('pytest_')) yield { node, does: `defines a pytest hook (\`${name}\`)` }
    }
  },
)

/** The imported objects on which this statement or call sets or deletes an attribute or an item. */
function thingsChangedBy(node: SyntaxNode, resolver: NameResolver): string[] {
  const tableIn = (holder: SyntaxNode | undefined) => {
    const name = resolver.nameOf(holder) ?? ''
    return /^(builtins|sys\.(modules|path|meta_path))$|\.__dict__$/.test(name) || SETTINGS.test(name)
      ? [name]
      : []
  }
  const changedThrough = (target: SyntaxNode): string[] => {
    if (target.type === 'attribute') return [resolver.nameOf(field(target, 'object')) ?? []].flat()
    if (target.type === 'subscript') return tableIn(field(target, 'value'))
    return partsOf(target).flatMap(changedThrough)
  }
  if (node.type !== 'call') return changedThrough(field(node, 'left') ?? node)
  const callee = field(node, 'function')
  if (/^builtins\.((set|del)attr|(object|type)\.__setattr__)$/.test(resolver.nameOf(callee) ?? ''))
    return [resolver.nameOf(partsOf(field(node, 'arguments'))[0]) ?? []].flat()
  return /^(update|setdefault|pop|insert|append|__setitem__)$/.test(field(callee, 'attribute')?.text ?? '')
    ? tableIn(field(callee, 'object'))
    : []
}
