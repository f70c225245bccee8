import { getOrAdd } from '../../../core/collections.js'
import { field } from '../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import { argumentsOf, calleeOf } from '../context/expressions.js'
import type { Files } from '../context/files.js'
import { isHazardous } from '../context/hazards.js'

const MOST_CHARACTERS = 400_000
const MOST_IDIOMS = 200
const LONGEST = 50

const isLiteral = (node: SyntaxNode): boolean =>
  node.type === 'keyword_argument'
    ? isLiteral(field(node, 'value') as SyntaxNode)
    : node.descendantsOfType('identifier').length === 0

export interface Idiom {
  /** A call with `\0` in the place of one value, such as `\0.rstrip("/")`. */
  form: string
  /** The name that must be in scope. Absent for a method. */
  needs?: string
  uses: number
}

/** The calls that the project applies to a single value. They are read when first asked for. */
export class Idioms {
  private found: Idiom[] | undefined

  constructor(
    private readonly paths: readonly string[],
    private readonly files: Files,
  ) {}

  /** The most used first. */
  get all(): Idiom[] {
    this.found ??= this.read()
    return this.found
  }

  private read(): Idiom[] {
    const { files } = this
    const idioms = new Map<string, Idiom>()
    let characters = 0
    for (const path of this.paths) {
      characters += files.text(path).length
      if (characters > MOST_CHARACTERS) break
      const { imports } = files.index.outline(path)
      const forms = files.parse(files.text(path), (root) =>
        root
          .descendantsOfType('call')
          .flatMap((call) => (isHazardous(calleeOf(call), imports) ? [] : formsOf(call))),
      )
      for (const idiom of forms) getOrAdd(idioms, idiom.form, () => ({ ...idiom, uses: 0 })).uses++
    }
    return [...idioms.values()].sort((a, b) => b.uses - a.uses).slice(0, MOST_IDIOMS)
  }
}

function formsOf(call: SyntaxNode): Omit<Idiom, 'uses'>[] {
  const given = argumentsOf(call)
  const isUnused = /^(expression|raise)_statement$/.test(call.parent?.type ?? '')
  if (isUnused || call.text.includes('\n') || field(call, 'arguments')?.type !== 'argument_list') return []
  const values = given.filter((each) => !isLiteral(each))
  const method = field(field(call, 'function'), 'attribute')?.text
  const written = given.map((each) => (values.includes(each) ? '\0' : each.text)).join(', ')
  const isPlainValue = values.length === 1 && !/splat|keyword/.test(values[0]?.type ?? '')
  if (written.length > LONGEST) return []
  if (values.length === 0) return method ? [{ form: `\0.${method}(${written})` }] : []
  const needs = /^(\w+)(\.\w+)*$/.exec(calleeOf(call))?.[1]
  return isPlainValue && needs ? [{ form: `${calleeOf(call)}(${written})`, needs }] : []
}
