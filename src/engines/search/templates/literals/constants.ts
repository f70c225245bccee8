import { resembles } from '../../../../core/text/spelling.js'
import { closest, field, isField } from '../../../../python/syntax/nodes.js'
import { mayHoldTheSame } from '../../../../python/variables.js'
import { contextOf, plainString, quoted } from '../../context/expressions.js'
import { rewrite } from '../../edit.js'
import { likeliest, similarity, type Template } from '../../template.js'

export const FROM_THE_TEST =
  'The new value is the one that the test expects, and it may be the test that is out of date.'

const OTHER_VARIABLE =
  'The new name is one that the test sets, and it may be the test that sets the wrong one.'

export const wrongNumber: Template = function* ({ node, statement, clues }) {
  if (!/^(integer|float)$/.test(node.type) || !/^[\d.]{1,15}$/.test(node.text)) return
  const value = Number(node.text)
  const write = (number: number) => {
    const text = String(Number(number.toPrecision(12)))
    return node.type === 'float' && /^\d+$/.test(text) ? `${text}.0` : text
  }
  const around = closest(node, 'function_definition') ?? statement
  const nearby = around.descendantsOfType(node.type).map(({ text }) => Number(text))
  const stepped = node.type === 'float' ? [value + 1, value - 1] : []
  const sources: [number[], number][] = [
    [stepped, 0.4],
    [[0, 1, 2], 0.15],
    [[value * 10, value / 10, value * 2, value / 2, ...nearby], 0.1],
  ]
  const weighed = sources.flatMap(([numbers, prior]) =>
    numbers
      .filter((each) => each >= 0 && each !== value && (node.type === 'float' || Number.isInteger(each)))
      .map((each) => [write(each), prior] as const),
  )
  for (const [text, prior] of likeliest(weighed, 10)) yield rewrite(contextOf(node), node, text, prior)
  if (isField(node, 'subscript') && value > 0) yield rewrite(contextOf(node), node, '-1', 0.5)
  if (!clues.numbers.includes(value)) return
  for (const other of clues.numbers.filter((each) => Math.abs(each - value) > 1))
    yield { ...rewrite(contextOf(node), node, write(other), 0.3), doubt: FROM_THE_TEST }
}

export const wrongString: Template = function* ({ node, scope, clues, raised }) {
  const content = plainString(node)
  if (content === undefined || node.parent?.type === 'expression_statement') return
  // A wrong key or name is most likely a typo of one that the file uses.
  const isBlamed = content.length > 1 && raised.includes(`'${content}'`)
  const others = content.length > 1 ? scope.nodes('string').flatMap((other) => plainString(other) ?? []) : []
  const weighed = [...others, ...(isBlamed ? clues.words : [])]
    .filter((other) => other !== content && similarity(content, other) >= 0.5)
    .map((other) => [other, (isBlamed ? 3 : 0.3) * similarity(content, other) ** 2] as const)
  for (const [other, prior] of likeliest(weighed, 4))
    yield rewrite(contextOf(node), node, quoted(other, node), prior)
  if (content === ' ' || content === '')
    yield rewrite(contextOf(node), node, quoted(content ? '' : ' ', node), 0.1)
}

/** The name of an environment variable, where the tests set another that the file never names. */
export const wrongVariable: Template = function* ({ node, scope, clues }) {
  const name = plainString(node)
  if (!name || clues.variables.length === 0 || clues.variables.includes(name)) return
  const isBlamed = /^[A-Z][A-Z\d_]+$/.test(name) && clues.messages.includes(name)
  const reader = field(node.parent, 'value') ?? field(node.parent?.parent, 'function')
  const isRead = /\b(environ(\.get)?|getenv)$/.test(reader?.text ?? '') && node.previousSibling?.type !== ','
  if (!isBlamed && !isRead) return
  const named = scope.nodes('string').map(plainString)
  for (const other of clues.variables.filter((each) => !named.includes(each) && mayHoldTheSame(name, each))) {
    const edit = rewrite(contextOf(node), node, quoted(other, node), isBlamed ? 3 : 1)
    yield resembles(name, other) ? edit : { ...edit, prior: edit.prior / 2, doubt: OTHER_VARIABLE }
  }
}

/** A default, initial or returned value that is the wrong empty value, such as None for `[]`. */
export const wrongDefault: Template = function* ({ node }) {
  const isDefault = isField(node, 'value') && /default_parameter$/.test(node.parent?.type ?? '')
  const isResult =
    node.parent?.type === 'return_statement' || (isField(node, 'right') && node.parent?.type === 'assignment')
  const emptyValues = ['None', '0', quoted('', node), 'False', ...(isDefault ? ['()'] : ['[]', '{}'])]
  if (!(isDefault || isResult) || !/^(None|0|''|""|False|\[\]|\{\}|\(\))$/.test(node.text)) return
  for (const other of emptyValues.filter((each) => each !== node.text))
    yield rewrite(contextOf(node), node, other, other === 'None' || node.text === 'None' ? 0.2 : 0.08)
}
