import { posix } from 'node:path'
import { isPython, type SourceIndex } from './source-index.js'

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

/** The undotted names of the modules and packages that these files make up. */
export function moduleNamesOf(files: readonly string[]): Set<string> {
  return new Set(files.filter(isPython).flatMap((file) => file.replace(/\.py$/, '').split('/')))
}
