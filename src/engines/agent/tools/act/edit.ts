import { z } from 'zod'
import { listSome } from '../../../../core/text/words.js'
import type { Draft } from '../../draft.js'
import { functionEdits, textEdits } from '../../edits/build-patch.js'
import { defineTool, type Tool } from '../../tool.js'

export const edit = (draft: Draft): Tool =>
  defineTool(
    'edit',
    'Edits your copy, after undoing earlier edits of the files in restore.',
    { edits: textEdits, functions: functionEdits, restore: z.array(z.string()).optional() },
    ({ restore = [], ...edits }) => {
      const { patch: earlier } = draft
      const restored = restore.flatMap((path) => draft.search.filesNamed(path))
      if (restore.length > 0) draft.keep(earlier.filter(({ path }) => !restored.includes(path)))
      const onlyRestores = restore.length > 0 && !edits.edits?.length && !edits.functions?.length
      const patch = onlyRestores ? draft.patch : draft.plus(edits)
      if (typeof patch === 'string') {
        if (restore.length > 0) draft.keep(earlier)
        return `${patch}\nNothing was changed.`
      }
      draft.keep(patch)
      const paths = patch.map(({ path }) => path)
      return paths.length > 0
        ? `Your copy now differs in ${listSome(paths, 10)}.`
        : 'Your copy is as the checkout.'
    },
  )
