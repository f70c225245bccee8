import { range } from '../../../core/collections.js'
import { indentOf } from '../../../core/text/text.js'
import { isDocstring, lineOf } from '../../../python/syntax/nodes.js'
import { lastName, outlineOf } from '../../../python/syntax/outline.js'
import type { Parse } from '../../../python/syntax/parser.js'
import { nearNames } from '../../../source/code-search.js'
import { docstringLines } from '../listing.js'
import { miss } from '../tools/read/answers.js'
import { type Edited, withoutBlankEnds } from './replace-text.js'

/** Replaces a function by name. Decorators and a docstring that the new code leaves out are kept. */
export function replaceFunction(text: string, name: string, code: string, parse: Parse): Edited {
  const functions = parse(text, outlineOf).definitions.filter(({ kind }) => kind !== 'class')
  const exact = functions.filter((each) => each.name === name)
  const [old, ...others] =
    exact.length > 0 ? exact : functions.filter((each) => `.${each.name}`.endsWith(`.${name}`))
  if (!old)
    return {
      problem: miss(
        `it has no function ${name}.`,
        nearNames(
          lastName(name),
          functions.map((each) => lastName(each.name)),
        ),
      ),
    }
  if (others.length > 0) {
    const places = [old, ...others].map((each) => `${each.name} on line ${each.line}`).join(', ')
    return { problem: `${name} could be ${places}. Give the dotted name, or use a search-and-replace edit.` }
  }

  const source = text.split('\n')
  const take = (lines: number[]) => lines.map((line) => source[line - 1] ?? '')
  const header =
    old.line + take(range(old.line, old.endLine)).findIndex((line) => /^\s*(async\s+)?def\b/.test(line))
  const indent = indentOf(source[header - 1] ?? '')
  const lines = reindent(
    withoutBlankEnds(code),
    indent,
    indentOf(source[old.bodyLine - 1] ?? '').slice(indent.length),
    parse,
  )
  const fresh = parse(lines.join('\n'), outlineOf).definitions.find(
    (each) => each.name === lastName(old.name),
  )
  if (!fresh)
    return {
      problem: `the new code does not define ${lastName(old.name)}. Send the whole function, from its def line.`,
    }

  const docstring = take(docstringLines(source, old))
  const given = docstringLines(lines, fresh)
  // The model may have seen only the ends of a long docstring.
  const isAbridged = given.every(
    (line) =>
      docstring.includes(lines[line - 1] ?? '') ||
      /^\s*(\[lines .* cut\]|\.\.\.)?$/.test(lines[line - 1] ?? ''),
  )
  if (isAbridged && fresh.bodyLine > fresh.line)
    lines.splice(given[0] ? given[0] - 1 : afterHeader(lines, fresh.bodyLine), given.length, ...docstring)
  if (!fresh.decorators) lines.splice(fresh.line - 1, 0, ...take(range(old.line, header - 1)))
  return { text: source.toSpliced(old.line - 1, old.endLine - old.line + 1, ...lines).join('\n') }
}

/** The position just after a header, before any comments that lead the body. */
function afterHeader(lines: readonly string[], bodyLine: number): number {
  return lines.slice(0, bodyLine - 1).findLastIndex((line) => !/^\s*(#|$)/.test(line)) + 1
}

/** Indents code to `indent`, with `step` for each level. Strings other than docstrings do not change. */
function reindent(lines: string[], indent: string, step: string, parse: Parse): string[] {
  const base = indentOf(lines[0] ?? '')
  const { inStrings, givenStep } = parse(lines.join('\n'), (root) => {
    const strings = root.descendantsOfType('string').filter(({ parent }) => !parent || !isDocstring(parent))
    const body = root.descendantsOfType('block')[0]
    return {
      inStrings: new Set(strings.flatMap((node) => range(lineOf(node) + 1, node.endPosition.row + 1))),
      givenStep: indentOf(lines[body?.startPosition.row ?? 0] ?? '').slice(base.length),
    }
  })
  return lines.map((line, at) => {
    if (inStrings.has(at + 1)) return line
    if (line.trim() === '') return ''
    const own = indentOf(line)
    const inner = own.slice(base.length)
    return indent + (step && givenStep ? inner.replaceAll(givenStep, step) : inner) + line.slice(own.length)
  })
}
