import { groupBy } from '../../core/collections.js'
import type { Patch } from '../../core/types.js'

/** A replacement in a file's bytes. The text is those bytes read as Latin-1. */
export interface ByteEdit {
  file: string
  start: number
  end: number
  text: string
}

/** An update that grows, round by round. */
export class Draft {
  private readonly contents = new Map<string, Buffer>()

  constructor(private readonly readOriginal: (path: string) => Buffer | null) {}

  get patch(): Patch {
    return [...this.contents]
      .map(([path, after]) => ({ path, before: this.readOriginal(path), after }))
      .filter(({ before, after }) => !before?.equals(after))
  }

  read(path: string): Buffer | null {
    return this.contents.get(path) ?? this.readOriginal(path)
  }

  write(path: string, content: Buffer): void {
    this.contents.set(path, content)
  }

  /** Takes each group of edits whole or not at all, and returns which it took. The rest can wait a round. */
  apply(groups: readonly ByteEdit[][]): boolean[] {
    const taken = new Map<string, ByteEdit>()
    const keyOf = (edit: ByteEdit) => JSON.stringify(edit)
    const clashes = (edit: ByteEdit) =>
      !taken.has(keyOf(edit)) &&
      [...taken.values()].some(
        ({ file, start, end }) => file === edit.file && start <= edit.end && edit.start <= end,
      )
    const results = groups.map((edits) => {
      if (edits.length === 0 || edits.some(clashes)) return false
      for (const edit of edits) taken.set(keyOf(edit), edit)
      return true
    })
    for (const [file, edits] of groupBy(taken.values(), (edit) => edit.file)) {
      let text = this.read(file)?.toString('latin1') ?? ''
      // From the end, so that the offsets before stay valid. Insertions at one offset keep their order.
      for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end).reverse())
        text = text.slice(0, edit.start) + edit.text + text.slice(edit.end)
      this.write(file, Buffer.from(text, 'latin1'))
    }
    return results
  }
}
