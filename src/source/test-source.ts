import { posix } from 'node:path'
import { isAmong, range } from '../core/collections.js'
import { type Definition, lastName } from '../python/syntax/outline.js'
import { fileOfTest, withoutParameters } from '../python/test-ids.js'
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

/** The non-Python files whose names appear in a string in one of the modules. */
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

/** The test's source, with its decorators. */
export function textOfTest({ file, definition }: TestSource, index: SourceIndex): string {
  return index
    .lines(file)
    .slice(definition.line - 1, definition.endLine)
    .join('\n')
}

const RUNS_IMPLICITLY = /^(set_?up|asyncSetUp|__|pytest_|pytestmark$)/i

/**
 * The test, and the code that it may use from its module and conftest.py files: the fixtures, helpers and
 * constants that it names, directly or not, and whatever runs for every test. Other tests are left out.
 */
export function codeUsedBy(test: TestSource, index: SourceIndex): { file: string; text: string }[] {
  const parts = modulesOf(test.file, index).flatMap((file) => {
    const { definitions, bindings } = index.outline(file)
    const lines = index.lines(file)
    const named = [...definitions.filter(({ kind }) => kind !== 'class'), ...bindings]
    const isNamed = isAmong(named.flatMap(({ line, endLine }) => range(line, endLine)))
    return [
      { file, name: '', text: lines.filter((_, at) => !isNamed(at + 1)).join('\n') },
      ...named.map(({ name, line, endLine }) => ({
        file,
        name,
        text: lines.slice(line - 1, endLine).join('\n'),
      })),
    ]
  })
  const used = new Set(
    parts.filter(
      ({ file, name, text }) =>
        name === '' ||
        (file === test.file && name === test.definition.name) ||
        RUNS_IMPLICITLY.test(lastName(name)) ||
        text.includes('autouse=True'),
    ),
  )
  for (const { text } of used) {
    const words = new Set(text.match(/\w+/g))
    for (const part of parts) if (words.has(lastName(part.name))) used.add(part)
  }
  return [...used]
}
