import { code } from '../../../core/text/words.js'
import { Layout, neighbour, opensFunction } from '../../../python/syntax/layout.js'
import { boundNames, closest, field, parameterNames } from '../../../python/syntax/nodes.js'
import { valuesAt } from '../synthesis/terms.js'
import { likeliest, ofStatements } from '../template.js'

const MOST_UPDATES = 24

/** Statements that update a variable `$` with a value `#`, by their types. An empty list is any type. */
const UPDATES: [target: string[], value: string[], forms: Record<string, number>][] = [
  [['list'], [], { '$.append(#)': 1 }],
  [['list'], ['list', 'tuple'], { '$.extend(#)': 0.7 }],
  [['set'], [], { '$.add(#)': 1.2, '$.discard(#)': 0.3 }],
  [['dict', 'set'], ['dict', 'set'], { '$.update(#)': 0.7 }],
  [['int', 'float'], ['int', 'float'], { '$ += #': 0.4, '$ -= #': 0.3, '$ = #': 0.5, '$ = max($, #)': 0.2 }],
  [['str'], ['str'], { '$ += #': 0.3, '$ = #': 0.4 }],
  [['object', 'NoneType', 'list', 'tuple'], ['object', 'list', 'tuple'], { '$ = #': 0.5 }],
]
const RESETS: Record<string, string[]> = {
  list: ['$.pop()', '$ = []', '$.sort()', '$.reverse()'],
  int: ['$ = 0', '$ += 1', '$ -= 1'],
  bool: ['$ = True', '$ = False'],
  dict: ['$.clear()'],
}
const NORMALIZED: Record<string, string[]> = {
  str: ['$.strip()', '$.lower()'],
  bytes: ['$.decode()'],
  list: ['list($)'],
  dict: ['dict($)'],
  int: ['abs($)'],
  object: ['list($)'],
}

/** A missing statement that keeps a variable up to date, built from the names in scope by their types. */
export const missingUpdate = ofStatements(function* (site) {
  const { statement, text, types } = site
  const owner = closest(statement, 'function_definition')
  const layout = owner && Layout.of(statement, text)
  if (!owner || !layout || !types.isKnown) return
  const values = valuesAt(site).slice(0, 8)
  const is = ({ shapes }: (typeof values)[number], bases: string[]) =>
    bases.length === 0 || shapes.some(({ base }) => bases.includes(base))
  const looped = boundNames(field(closest(statement, 'for_statement'), 'left'))
  // A variable that is set once and then only read was probably meant to change.
  const isIdle = (name: string) =>
    new RegExp(`(?<![\\w.])${name} = (\\[\\]|\\{\\}|set\\(\\)|0|None|False|True)\\s`).test(owner.text) &&
    owner.text.split(
      new RegExp(`(?<![\\w.])${name}(?: [-+*|]?= |\\.(?:append|add|extend|update)\\(|\\[.*\\] = )`),
    ).length === 2
  const lines = values
    .filter((target) => !looped.includes(target.text))
    .flatMap((target) => {
      const odds = 0.02 * target.weight * (isIdle(target.text) ? 12 : 1)
      const fill = (form: string, value = '') => form.replaceAll('$', target.text).replace('#', () => value)
      const updates = values.flatMap((value) =>
        UPDATES.filter(
          ([first, second]) => value !== target && is(target, first) && is(value, second),
        ).flatMap(([, , forms]) =>
          Object.entries(forms).map(
            ([form, weight]) => [fill(form, value.text), odds * weight * value.weight] as const,
          ),
        ),
      )
      const bases = target.shapes.map(({ base }) => base)
      const isGiven = opensFunction(statement) && parameterNames(owner).includes(target.text)
      const normalized = isGiven ? bases.flatMap((base) => NORMALIZED[base] ?? []) : []
      return [
        ...updates,
        ...bases.flatMap((base) => RESETS[base] ?? []).map((form) => [fill(form), odds * 0.4] as const),
        ...normalized.map((form) => [fill(`$ = ${form}`), 0.08] as const),
      ]
    })
  const isLast = !neighbour(statement, 1) && !/^(return|raise|break|continue)_/.test(statement.type)
  const head = code(statement.text.split('\n', 1)[0] ?? '')
  for (const [line, prior] of likeliest(lines, MOST_UPDATES)) {
    for (const where of isLast ? (['after', 'before'] as const) : (['before'] as const))
      yield { ...layout[where]([line]), prior, explanation: `${code(line)} is missing ${where} ${head}` }
  }
})
