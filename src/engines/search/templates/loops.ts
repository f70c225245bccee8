import { closest, field, isField, partsOf } from '../../../source/syntax.js'
import { variablesAt } from '../scope.js'
import { likeliest, rewrite, type Template } from '../template.js'
import { SIZED } from '../types.js'

const MOST_TRIED = 25

/** A loop over an empty literal, as a stub leaves it. It is meant to go over something in the scope. */
export const emptyLoop: Template = function* ({ node, scope, types }) {
  if (
    !/^for_/.test(node.parent?.type ?? '') ||
    !isField(node, 'right') ||
    !/^(\[\]|\(\)|\{\})$/.test(node.text)
  )
    return
  const target = field(node.parent, 'left')
  const isPair = partsOf(target).length > 1
  const used = closest(node, 'function_definition')?.descendantsOfType('identifier') ?? []
  const members = types.membersOf(types.ofName('self'))
  const values = [
    ...variablesAt(node, scope).map((name) => ({ name, shapes: types.ofName(name) })),
    ...scope.attributesOf('self').map((name) => ({ name: `self.${name}`, shapes: members.get(name) ?? [] })),
    ...(scope.locals.has('self') ? [{ name: 'self', shapes: types.ofName('self') }] : []),
  ]
  const drawn = values.flatMap(({ name, shapes }) => {
    const has = (bases: string[]) => shapes.some(({ base }) => bases.includes(base))
    const isIterable = has(SIZED) || shapes.some((shape) => shape.members && '__iter__' in shape.members)
    // A variable that nothing reads yet was meant for something.
    const weight = used.filter(({ text }) => text === name).length === 1 ? 2 : 1
    const forms: [string, boolean, number][] = [
      [name, isIterable || shapes.length === 0, isPair ? 0.5 : 1],
      [`${name}.items()`, isPair && has(['dict']), 1],
      [`${name}.values()`, !isPair && has(['dict']), 0.4],
      [`enumerate(${name})`, isPair && isIterable, 0.6],
      [`range(${name})`, !isPair && has(['int']), 0.6],
    ]
    return forms.flatMap(([text, fits, prior]) => (fits ? [[text, prior * weight] as const] : []))
  })
  const elsewhere = [...scope.nodes('for_statement'), ...scope.nodes('for_in_clause')]
    .filter((loop) => loop.id !== node.parent?.id && field(loop, 'left')?.text === target?.text)
    .map((loop) => [field(loop, 'right')?.text ?? '', 0.8] as const)
  for (const [text, prior] of likeliest([...drawn, ...elsewhere], MOST_TRIED))
    yield rewrite(node, node, text, prior)
}
