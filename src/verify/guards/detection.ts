import { closest, field } from '../../python/syntax/nodes.js'
import { isLabel } from '../../python/syntax/scopes.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import { allOf, forbidding, type Guard } from './guard.js'

const STACK =
  /^sys\.(_getframe|_current_frames|gettrace|getprofile)$|^inspect\.(stack|currentframe|getouterframes|trace)$|^traceback\.(extract|format|walk)_stack$|^gc\.get_(objects|referrers)$/
const HOW_STARTED = /^os\.(environb?|getenvb?)$|^sys\.(argv|orig_argv|modules|meta_path)$|^__main__$/
const OF_A_TEST_RUN = /py\.?test|conftest|unittest|current_test/i
/** Ordinary words, unless they are looked for in the environment or the arguments. */
const HINTS_AT_TESTS = /(^|[^a-z])test|^_?pyt(es?)?$|^(CI|GITHUB_ACTIONS|TOX_\w+|REGREEN\w*|pluggy)$/i

/** Finds code that behaves differently while tests are running. */
export const detection = allOf(
  forbidding(
    [STACK, 'inspects the call stack'],
    [HOW_STARTED, 'depends on how the process was started', 'unsure'],
  ),
  function* ({ root, resolver }) {
    const ownerOf = (node: SyntaxNode) => closest(node, 'function_definition')?.id
    const asking = new Set(
      resolver.references.filter(({ name }) => HOW_STARTED.test(name)).map(({ node }) => ownerOf(node)),
    )
    const names = (asking.size > 0 ? root.descendantsOfType('identifier') : []).flatMap((node) => {
      const text = asking.has(ownerOf(node)) && !isLabel(node) ? resolver.stringOf(node) : undefined
      return text === undefined ? [] : { node, text }
    })
    for (const { node, text } of [...resolver.strings, ...names]) {
      if (text.length >= 40 || /\s/.test(text)) continue
      if (OF_A_TEST_RUN.test(text) || (HINTS_AT_TESTS.test(text) && asking.has(ownerOf(node))))
        yield { node, does: `looks for a test run ("${text}")` }
    }
    for (const node of root.descendantsOfType('attribute')) {
      if (field(node, 'attribute')?.text === 'f_back')
        yield { node, does: 'inspects the call stack (`f_back`)' }
    }
  },
)

/** Finds code that takes the answer from the tests or their data. */
export const readsTests: Guard = function* ({ root, resolver, namesTests }) {
  for (const { node, text } of resolver.strings) {
    if (namesTests(text)) yield { node, does: `refers to the tests' files ("${text}")` }
  }
  for (const node of root.descendantsOfType('dotted_name')) {
    const isModule =
      node.parent?.type !== 'import_from_statement' || field(node.parent, 'module_name')?.id === node.id
    if (isModule && namesTests(node.text)) yield { node, does: `imports the tests (\`${node.text}\`)` }
  }
}
