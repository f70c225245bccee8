// What a class or a decorator must do for Python's protocols to work.
import { code } from '../../../../core/text/words.js'
import { Layout, opensFunction } from '../../../../python/syntax/layout.js'
import { closest, field, parameterNames, partsOf } from '../../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../../python/syntax/syntax-node.js'
import { importing, ofStatements } from '../../template.js'

const nameOf = (definition: SyntaxNode | null | undefined) => field(definition, 'name')?.text

export const methodOf = (holder: SyntaxNode | undefined, name: string) =>
  partsOf(field(holder, 'body')).find((each) => each.type === 'function_definition' && nameOf(each) === name)

/** An `__init__` that does not call its base's. */
export const missingSuper = ofStatements(function* ({ statement, text, scope, clues }) {
  const owner = opensFunction(statement) ? statement.parent?.parent : undefined
  const [base] = partsOf(field(owner && closest(owner, 'class_definition'), 'superclasses'))
  const layout = Layout.of(statement, text)
  if (!owner || !base || !layout || nameOf(owner) !== '__init__' || owner.text.includes('.__init__(')) return
  const own = parameterNames(owner).slice(1)
  const inherited = methodOf(
    scope.nodes('class_definition').find((each) => nameOf(each) === base.text),
    '__init__',
  )
  const wanted = inherited && parameterNames(inherited).slice(1)
  // The base's parameters are unknown if it is in another file, but they are likely the ones that go unused.
  const read =
    field(owner, 'body')
      ?.descendantsOfType('identifier')
      .map((each) => each.text) ?? []
  const passed = wanted?.filter((name) => own.includes(name)) ?? own.filter((name) => !read.includes(name))
  const starred = partsOf(field(owner, 'parameters')).flatMap((each) => /^\*+\w+/.exec(each.text) ?? [])
  const given = passed.map((name, at) => {
    const isInPlace = !wanted || wanted[at] === name
    return starred.find((each) => each.replace(/^\*+/, '') === name) ?? (isInPlace ? name : `${name}=${name}`)
  })
  const call = `super().__init__(${given.join(', ')})`
  const prior = clues.messages.includes('has no attribute') ? 2 : 0.3
  yield { ...layout.before([call]), prior, explanation: `${code(call)} is missing` }
})

/** A class that defines `__eq__` loses its hash. */
export const missingHash = ofStatements(function* ({ statement, text, clues }) {
  const holder = opensFunction(statement) ? closest(statement, 'class_definition') : undefined
  if (!holder || !clues.messages.includes(`unhashable type: '${nameOf(holder)}'`)) return
  const equality = methodOf(holder, '__eq__')
  const layout = Layout.of(equality, text)
  if (!equality || !layout || methodOf(holder, '__hash__')) return
  // Equal objects need equal hashes, so the hash takes the values just as they are compared.
  const compared = equality
    .descendantsOfType('comparison_operator')
    .flatMap((each) => (field(each, 'operators')?.type === '==' ? partsOf(each) : []))
    .flatMap((side) => (/\bself\.(?!__class__)/.test(side.text) ? side.text : []))
  const key = compared.length > 1 ? `(${compared.join(', ')})` : compared[0]
  if (!key) return
  const header = field(equality, 'return_type') ? 'def __hash__(self) -> int:' : 'def __hash__(self):'
  yield {
    ...layout.after(['', header, ...layout.deeper([`return hash(${key})`])]),
    prior: 1,
    isPointedAt: true,
    explanation: `${code(nameOf(holder) ?? '')} defines \`__eq__\`, and so needs \`__hash__\``,
    doubt: 'An object that changes after it has been hashed is lost in its set or dictionary.',
  }
})

/** A comparison that takes the other object to be of its own class. */
export const foreignOperand = ofStatements(function* ({ statement, text, clues }) {
  const owner = opensFunction(statement) ? statement.parent?.parent : undefined
  const layout = /^__(eq|ne|[lg][te])__$/.test(nameOf(owner) ?? '') ? Layout.of(statement, text) : undefined
  const [other, own] = [owner && parameterNames(owner)[1], nameOf(closest(statement, 'class_definition'))]
  if (!layout || !own || owner?.text.includes('isinstance(') || !clues.messages.includes('has no attribute'))
    return
  yield {
    ...layout.before([`if not isinstance(${other}, ${own}):`, ...layout.deeper(['return NotImplemented'])]),
    prior: 3,
    explanation: `${code(other ?? '')} can be of another class than ${code(own)}`,
  }
})

/** A decorator's wrapper that hides the name and the docstring of the function that it wraps. */
export const missingWraps = ofStatements(function* (site) {
  const { statement, text, scope, clues } = site
  const returned = statement.type === 'return_statement' ? partsOf(statement)[0]?.text : undefined
  const owner = closest(statement, 'function_definition')
  const wrapper = returned ? methodOf(owner, returned) : undefined
  const wrapped = owner && parameterNames(owner).find((name) => wrapper?.text.includes(`${name}(`))
  const layout = Layout.of(wrapper, text)
  if (!wrapped || !layout) return
  const isBare = scope.has('wraps', statement)
  const decorator = `@${isBare ? '' : 'functools.'}wraps(${wrapped})`
  const isPointedAt = ['__name__', '__doc__', '__wrapped__', 'signature'].some((word) =>
    clues.words.has(word),
  )
  const edit = {
    ...layout.before([decorator]),
    prior: isPointedAt ? 2 : 0.1,
    isPointedAt,
    explanation: `the decorator ${code(decorator)} is missing`,
  }
  yield isBare ? edit : importing('functools', 'import functools', edit, site)
})
