import { posix } from 'node:path'
import { fileOfTest, withoutParameters } from '../core/test-ids.js'
import { type Definition, lastName } from './outline.js'
import { isPython, type SourceIndex } from './source-index.js'

export interface TestSource {
  file: string
  definition: Definition
}

/** Where a test is written. `resolve` maps the path in its id, which starts at pytest's root, to a file. */
export function findTest(
  id: string,
  index: SourceIndex,
  resolve: (path: string) => string | undefined,
): TestSource | undefined {
  const file = resolve(fileOfTest(id))
  if (!file) return undefined
  const name = withoutParameters(id).split('::').slice(1).join('.')
  const { definitions } = index.outline(file)
  // An inherited test is written in a base class, and a doctest's name starts with its module's.
  const definition =
    definitions.findLast((each) => each.name === name) ??
    definitions.find((each) => name.endsWith(`.${each.name}`)) ??
    definitions.find((each) => lastName(each.name) === lastName(name))
  return definition && { file, definition }
}

/** A test's module, and the conftest.py files that apply to it. */
export function modulesOf(file: string, index: SourceIndex): string[] {
  const parts = file.split('/')
  const conftests = parts.map((_, at) => posix.join(...parts.slice(0, at), 'conftest.py'))
  return [file, ...conftests.filter((path) => index.has(path))]
}

/** Those of the files that are no Python, and whose names the modules hold in a string. */
export function dataNamedIn(
  modules: readonly string[],
  files: readonly string[],
  index: SourceIndex,
): string[] {
  const named = new Set(
    modules.flatMap(
      (file) =>
        index
          .lines(file)
          .join('\n')
          .match(/[\w.-]+\.\w+(?=["'])/g) ?? [],
    ),
  )
  return files.filter((file) => !isPython(file) && named.has(posix.basename(file)))
}

/** With its decorators. */
export function textOfTest({ file, definition }: TestSource, index: SourceIndex): string {
  return index
    .lines(file)
    .slice(definition.line - 1, definition.endLine)
    .join('\n')
}
