import { textOf } from '../core/text/text.js'
import type { FileEdit } from '../core/types.js'
import { isDocstring } from './syntax/nodes.js'
import type { Parse } from './syntax/parser.js'

const EXAMPLE = /^[ \t]*>>> .*(\r?\n(?![ \t]*(>>> |"""|'''|\r?$)).*)*/gm

/** Each example with its expected output. */
export const examplesIn = (text: string): string[] => text.match(EXAMPLE) ?? []

/** Whether the edit changes doctest examples, and neither the code nor the prose around them. */
export function editsOnlyExamples({ path, before, after }: FileEdit, parse: Parse): boolean {
  if (!before || !after) return false
  const isAlike = (view: (text: string) => string) => view(textOf(before)) === view(textOf(after))
  // An example's output could close its docstring, and go on as code.
  const withoutDocstrings = (text: string) =>
    parse(text, (root) => {
      const docstrings = root
        .descendantsOfType('expression_statement')
        .filter((node) => isDocstring(node) && node.descendantsOfType('interpolation').length === 0)
      const starts = [0, ...docstrings.map(({ endIndex }) => endIndex)]
      return starts.map((start, at) => text.slice(start, docstrings[at]?.startIndex)).join('""')
    })
  return (
    isAlike((text) => text.replace(EXAMPLE, '>>>')) && (!path.endsWith('.py') || isAlike(withoutDocstrings))
  )
}
