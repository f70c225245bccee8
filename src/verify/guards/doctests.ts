import { textOf } from '../../core/text/text.js'
import type { Failure, FileEdit } from '../../core/types.js'
import { fileOfTest } from '../../python/test-ids.js'
import type { SourceIndex } from '../../source/source-index.js'

/** Each example with its expected output, without white space. */
function examplesIn(text: string): string[] {
  const examples = text.match(/^[ \t]*>>> .*(\r?\n(?![ \t]*(>>> |"""|'''|\r?$)).*)*/gm) ?? []
  return examples.map((example) => example.replace(/\s+|("""|''')\s*$/g, ''))
}

/** Returns the failing doctest that the edit changes. Doctests are in the source, which path rules allow. */
export function editedDoctest(
  edit: FileEdit,
  failures: readonly Failure[],
  index: SourceIndex,
): string | undefined {
  const own = failures.filter(({ id }) => `/${edit.path}`.endsWith(`/${fileOfTest(id)}`) && id.includes('::'))
  if (own.length === 0) return undefined
  const kept = new Set(examplesIn(textOf(edit.after)))
  const lines = textOf(edit.before).split('\n')
  return own.find(({ id }) => {
    const holder = index
      .outline(edit.path)
      .definitions.find(({ name }) => id.replaceAll('::', '.').endsWith(`.${name}`))
    const text = (holder ? lines.slice(holder.line - 1, holder.endLine) : lines).join('\n')
    return examplesIn(text).some((example) => !kept.has(example))
  })?.id
}
