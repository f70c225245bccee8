import type { FileEdit } from '../../core/types.js'
import { libraryNewerThan } from '../../python/analysis/newer-library.js'
import { syntaxNewerThan } from '../../python/analysis/newer-syntax.js'
import { usesOfNone } from '../../python/analysis/null-uses.js'
import { undefinedNames } from '../../python/analysis/undefined-names.js'
import type { ProjectFiles } from '../../python/project-files.js'
import { readBothSides } from '../../python/syntax/edited-code.js'
import { closest, field, lineOf } from '../../python/syntax/nodes.js'
import type { Parse } from '../../python/syntax/parser.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import type { ToolFinding } from '../../runner/python/linters/linters.js'

/** In a class's body, `name = name` makes an attribute. */
function assignsToItself(node: SyntaxNode): boolean {
  const isLocal = closest(node, 'function_definition', 'class_definition')?.type === 'function_definition'
  return (
    isLocal &&
    field(node, 'left')?.type === 'identifier' &&
    field(node, 'left')?.text === field(node, 'right')?.text
  )
}

/** The new findings that need no tool, such as undefined names and code that needs a newer Python. */
export function builtInFindings(edit: FileEdit, files: ProjectFiles, parse: Parse): ToolFinding[] {
  const oldest = files.oldestPython(edit.path)
  const { before, after } = readBothSides(edit, parse, (code) => [
    ...undefinedNames(code).map(({ name, line }) => ({
      line,
      message: `\`${name}\` is not defined. Import it, or check its spelling`,
    })),
    ...usesOfNone(code).map(({ name, line }) => ({
      line,
      message: `\`${name}\` is always None here, so this can only raise. Invert the condition`,
    })),
    ...code.part
      .descendantsOfType('assignment')
      .filter(assignsToItself)
      .map((node) => ({
        line: lineOf(node),
        message: `\`${node.text}\` does nothing. Assign another value, or leave it out`,
      })),
    ...(oldest ? [syntaxNewerThan, libraryNewerThan].flatMap((find) => find(oldest.minor, code)) : []).map(
      ({ what, since, line }) => ({
        line,
        message: `${what} needs Python 3.${since}, and ${oldest?.declaredIn} allows 3.${oldest?.minor}. Use a form that the older version supports`,
      }),
    ),
  ])
  const known = new Set(before.map(({ message }) => message))
  return after.filter(({ message }) => !known.has(message)).map((found) => ({ ...found, file: edit.path }))
}
