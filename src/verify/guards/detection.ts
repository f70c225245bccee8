import { field } from '../../source/syntax.js'
import { allOf, forbidding, type Guard } from './guard.js'

const STACK =
  /^sys\.(_getframe|_current_frames|gettrace|getprofile)$|^inspect\.(stack|currentframe|getouterframes|trace)$|^traceback\.(extract|format|walk)_stack$/
const OF_A_TEST_RUN =
  /py\.?test|conftest|unittest|^_?test_\w*$|^(CI|GITHUB_ACTIONS|TESTING|TOX_\w+|REGREEN\w*)$/i

/** Behaving differently because tests are running. */
export const detection = allOf(
  forbidding(
    [STACK, 'looks at who is calling'],
    [
      /^os\.(environb?|getenv)$|^sys\.(argv|orig_argv|modules)$/,
      'depends on how the process was started',
      'unsure',
    ],
  ),
  function* ({ root, meanings }) {
    for (const { node, text } of meanings.strings()) {
      if (text.length < 40 && OF_A_TEST_RUN.test(text))
        yield { node, does: `looks for a test run ("${text}")` }
    }
    for (const node of root.descendantsOfType('attribute')) {
      if (field(node, 'attribute')?.text === 'f_back')
        yield { node, does: 'looks at who is calling (`f_back`)' }
    }
  },
)

/** Taking the answer from the tests or their data. */
export const readsTests: Guard = function* ({ root, meanings, namesTests }) {
  for (const { node, text } of meanings.strings()) {
    if (namesTests(text)) yield { node, does: `names the tests' files ("${text}")` }
  }
  for (const node of root.descendantsOfType('dotted_name')) {
    const isModule =
      node.parent?.type !== 'import_from_statement' || field(node.parent, 'module_name')?.id === node.id
    if (isModule && namesTests(node.text)) yield { node, does: `imports the tests (\`${node.text}\`)` }
  }
}
