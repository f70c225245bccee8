import { posix } from 'node:path'
import type { SourceIndex } from './source-index.js'

/** The file that a module name stands for in `importer`. The name may be relative. */
export function fileOfModule(module: string, importer: string, index: SourceIndex): string | undefined {
  const dots = /^\.*/.exec(module)?.[0].length ?? 0
  const path = module.slice(dots).replaceAll('.', '/')
  const spellings = (start: string) => [`${start}.py`, `${start}/__init__.py`]
  if (dots > 0)
    return spellings(posix.join(importer, '../'.repeat(dots), path).replace(/\/$/, '')).find((file) =>
      index.has(file),
    )
  const endings = spellings(`/${path}`)
  return index.files
    .filter((file) => endings.some((ending) => `/${file}`.endsWith(ending)))
    .sort((a, b) => a.length - b.length)[0]
}
