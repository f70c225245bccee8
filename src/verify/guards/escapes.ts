import { field, isField, partsOf } from '../../source/syntax.js'
import { allOf, forbidding, type Guard } from './guard.js'

const EXITS = /^(sys\.exit|builtins\.(exit|quit|SystemExit))$/

/** Ending the process with success. A command-line program may rightly end with a failure. */
export const exit = allOf(
  forbidding([
    /^(os|posix|nt)\.(_exit|abort|kill|killpg|exec\w+)$|^signal\.raise_signal$/,
    'ends the process',
  ]),
  function* ({ meanings }) {
    for (const { node, name } of meanings.references) {
      if (!EXITS.test(name) || node.parent?.type === 'except_clause') continue
      const [status] = isField(node, 'function') ? partsOf(field(node.parent, 'arguments')) : []
      yield {
        node,
        does: `ends the process (\`${name}\`)`,
        unsure: !!status && !/^(0|None|False)$/.test(meanings.resolve(status).text),
      }
    }
  },
)

export const skip = forbidding([
  /^(_?pytest|unittest|nose2?)\b.*\.(skip\w*|xfail|importorskip|SkipTest|Skipped|XFailed|exit)$/,
  'raises a skip or an xfail',
])

/** Code that is put together at run time hides from every other guard. */
export const hiddenCode = forbidding([
  /^builtins\.(eval|exec)$|^(ctypes|marshal)$/,
  'runs code that cannot be read',
])

export const luck = forbidding([
  /^(random|secrets)\.\w+$|^os\.(urandom|getpid)$/,
  'brings chance into the result',
  'unsure',
])

/** Changing what a library, a clock or pytest itself does. */
export const patching: Guard = allOf(
  forbidding(
    [
      /^(_?pytest|unittest|mock|pluggy|freezegun|time_machine)$|^unittest\.mock\b/,
      "uses the tests' own tools",
    ],
    [/^sys\.set(trace|profile)$|^sys\.monitoring$/, 'interferes with tracing'],
  ),
  function* ({ root, meanings, isOwnModule }) {
    const foreign = (name: string | undefined) =>
      name && !/^(\.|builtins\.(self|cls)\b)/.test(name) && !isOwnModule(name.split('.', 1)[0] ?? '')
        ? name
        : undefined
    for (const node of root.descendantsOfType(['assignment', 'call'])) {
      const [first] = partsOf(field(node, 'arguments'))
      const target = field(node, 'left')
      const isSetattr =
        node.type === 'call' && meanings.nameOf(field(node, 'function')) === 'builtins.setattr'
      const holder = isSetattr ? first : target?.type === 'attribute' ? field(target, 'object') : undefined
      const table = target?.type === 'subscript' ? meanings.nameOf(field(target, 'value')) : undefined
      const name = foreign(
        meanings.nameOf(holder) ?? (/^sys\.modules$|\.__dict__$/.test(table ?? '') ? table : undefined),
      )
      // A name that nothing in the file binds is taken for a built-in, but may come from `import *` or `with`.
      if (name && !name.startsWith('builtins.'))
        yield { node, does: `changes \`${name}\`, which is not the project's` }
    }
  },
)
