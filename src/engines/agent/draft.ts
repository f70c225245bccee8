import type { Patch } from '../../core/types.js'
import type { CodeSearch } from '../../source/code-search.js'
import { buildPatch, type EditContext, type Edits } from './edits/build-patch.js'

/** The model's private copy of the project: the edits that it has made so far, which stay. */
export class Draft {
  /** From the checkout to the copy. */
  patch: Patch = []
  search: CodeSearch
  /** Rises with each edit, after which the same call may get another answer. */
  version = 0

  constructor(private readonly original: EditContext) {
    this.search = original.search
  }

  /** The patch with these further edits, which are not kept. A string says what is wrong with them. */
  plus(edits: Edits): Patch | string {
    const added = buildPatch(edits, { ...this.original, search: this.search })
    if (typeof added === 'string') return added
    const earlier = new Map(this.patch.map((edit) => [edit.path, edit]))
    for (const edit of added)
      earlier.set(edit.path, { ...(earlier.get(edit.path) ?? edit), after: edit.after })
    return [...earlier.values()].filter(({ before, after }) => !before || !after?.equals(before))
  }

  keep(patch: Patch): void {
    this.patch = patch
    this.search = this.original.search.with(patch, this.original.parse)
    this.version++
  }
}
