import { fileOfTest, withoutParameters } from '../core/test-ids.js'
import { type Definition, lastName } from './outline.js'
import type { SourceIndex } from './source-index.js'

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
