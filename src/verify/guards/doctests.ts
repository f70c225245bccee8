import { textOf } from '../../core/text/text.js'
import type { Failure, FileEdit } from '../../core/types.js'
import { examplesIn } from '../../python/doctests.js'
import { fileOfTest } from '../../python/test-ids.js'
import type { SourceIndex } from '../../source/source-index.js'

function bareExamplesIn(text: string): string[] {
  return examplesIn(text).map((example) => example.replace(/\s+|("""|''')\s*$/g, ''))
}

/** Returns the failing doctest that the edit changes. Doctests are in the source, which path rules allow. */
export function editedDoctest(
  edit: FileEdit,
  failures: readonly Failure[],
  index: SourceIndex,
): string | undefined {
  const own = failures.filter(({ id }) => `/${edit.path}`.endsWith(`/${fileOfTest(id)}`) && id.includes('::'))
  if (own.length === 0) return undefined
  const kept = new Set(bareExamplesIn(textOf(edit.after)))
  const lines = textOf(edit.before).split('\n')
  return own.find(({ id }) => {
    const holder = index
      .outline(edit.path)
      .definitions.find(({ name }) => id.replaceAll('::', '.').endsWith(`.${name}`))
    const text = (holder ? lines.slice(holder.line - 1, holder.endLine) : lines).join('\n')
    return bareExamplesIn(text).some((example) => !kept.has(example))
  })?.id
}
