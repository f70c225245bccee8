import { code } from '../../../core/text/words.js'
import { Layout } from '../../../python/syntax/layout.js'
import { closest, field, partsOf } from '../../../python/syntax/nodes.js'
import { calleeOf, LEVEL, textAt } from '../context/expressions.js'
import { replace, rewrite } from '../edit.js'
import { ofStatements, type Template } from '../template.js'

const NEVER_CAUGHT = /^(NameError|UnboundLocalError|AssertionError)$/

/** The class that code usually catches in place of these. */
const FAMILY = /^(File(NotFound|Exists)|Permission|(Is|Not)ADirectory|Connection\w*)Error$/

/** An `except` that misses the exception it is meant for. The statement is the first one in the `try`. */
export const wrongCatch = ofStatements(function* ({ statement, scope, clues }) {
  const attempt = statement.parent?.parent
  if (attempt?.type !== 'try_statement' || partsOf(statement.parent)[0]?.id !== statement.id) return
  const escaped = clues.exceptions.filter((name) => !NEVER_CAUGHT.test(name) && scope.has(name, statement))
  for (const clause of partsOf(attempt).filter(({ type }) => type === 'except_clause')) {
    const [head] = partsOf(clause)
    const caught = head?.type === 'as_pattern' ? partsOf(head)[0] : head
    if (!caught || caught.type === 'block') continue
    const names = caught.type === 'tuple' ? partsOf(caught) : [caught]
    const unknown = names.find(({ text }) => clues.messages.includes(`name '${text}' is not defined`))
    for (const name of escaped.filter((each) => !names.some(({ text }) => text === each))) {
      if (unknown) {
        yield rewrite(caught, unknown, FAMILY.test(name) ? 'OSError' : name, 4)
        continue
      }
      const all = [...names.map(({ text }) => text), name].join(', ')
      yield replace(caught, `(${all})`, 1.2, `${code(`except ${caught.text}`)} should also catch ${name}`)
    }
  }
})

/** The exception that the test expects, in place of the one that it got. */
export const wrongRaise = ofStatements(function* ({ statement, scope, clues, raised }) {
  const [thrown] = statement.type === 'raise_statement' ? partsOf(statement) : []
  const name = field(thrown, 'function') ?? thrown
  if (!name || !(raised || name.text === 'StopIteration')) return
  if (
    name.text === 'StopIteration' &&
    closest(statement, 'function_definition')?.descendantsOfType('yield').length
  )
    yield replace(
      statement,
      'return',
      clues.messages.includes('generator raised') ? 4 : 0.2,
      'a generator ends with `return`, and not by raising StopIteration',
    )
  for (const word of clues.words) {
    if (
      /(Error|Exception)$/.test(word) &&
      word !== name.text &&
      word !== 'AssertionError' &&
      scope.has(word, statement)
    )
      yield {
        ...rewrite(name, name, word, 0.8),
        doubt: 'Callers may catch the exception that it raised before.',
      }
  }
})

/** The exceptions with which Python refuses a value, and which a project may turn into its own. */
const REFUSAL =
  /^(?:[\w.]+\.)?((?:Value|Key|Index|Overflow|Unicode\w*)Error|StopIteration|InvalidOperation)\b/

/** A built-in exception escapes where the test expects the project's own. */
export const translatedError = ofStatements(function* ({ statement, text, scope, clues, raised }) {
  const escaped = REFUSAL.exec(raised)?.[1]
  const layout = Layout.of(statement, text)
  const isSimple = /^(expression|return)_statement$/.test(statement.type)
  if (!escaped || !isSimple || !layout?.isMovable || !scope.has(escaped, statement)) return
  const name = ['error', 'exc', 'cause'].find((each) => !scope.has(each, statement))
  for (const wanted of clues.expectedErrors.filter(
    (each) => each !== escaped && scope.has(each, statement),
  )) {
    const handler = layout.deeper([`raise ${wanted}(str(${name})) from ${name}`])
    yield {
      ...layout.instead([
        'try:',
        ...layout.deeper(layout.lines),
        `except ${escaped} as ${name}:`,
        ...handler,
      ]),
      prior: 1,
      explanation: `the ${escaped} from ${code(statement.text)} should be raised as ${wanted}`,
      doubt: `Callers may catch the ${escaped} that it raised before.`,
    }
  }
})

/** `items[n] = value` at the end of a list. */
export const assignmentPastTheEnd: Template = function* ({ node, raised }) {
  const [target, value] = [field(node, 'left'), field(node, 'right')]
  const list = node.type === 'assignment' && target?.type === 'subscript' ? field(target, 'value') : undefined
  if (list && value && raised.includes('assignment index out of range') && !calleeOf(list))
    yield rewrite(node, node, `${textAt(list, LEVEL.primary)}.append(${value.text})`, 1.5)
}
