import { readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { globSync } from 'tinyglobby'
import { z } from 'zod'
import { pathWithin, statOfTarget } from '../../../../core/system/paths.js'
import { textOf } from '../../../../core/text/text.js'
import { asData } from '../../../../model/messages.js'
import { numbered, windowOf } from '../../listing.js'
import { defineTool, type Tool } from '../../tool.js'
import { withPattern } from './patterns.js'

const MOST_LISTED = 60

/** The folders that hold packages: the installed ones and the standard library, or the last good releases. */
export type PackageFolders = (ofLastGood: boolean) => Promise<readonly string[]>

export const readPackage = (foldersOf: PackageFolders): Tool =>
  defineTool(
    'read_package',
    "An installed module's source, or its lines and its submodules' that match a pattern.",
    {
      module: z.string(),
      pattern: z.string().optional(),
      from: z.coerce.number().optional(),
      last_good_release: z.boolean().optional(),
    },
    async ({ module, pattern, from, last_good_release = false }) => {
      if (!/^\w+(\.\w+)*$/.test(module)) return 'Give a dotted name, as in an import.'
      const found = (await foldersOf(last_good_release))
        .map((folder) => ({ folder, files: filesOf(module.replaceAll('.', '/'), folder) }))
        .find(({ files }) => files.length > 0)
      const where = last_good_release ? 'among the last good releases' : 'installed'
      if (!found) return `There is no Python source of ${module} ${where}.`
      const { folder, files } = found
      const linesOf = (file: string) => textOf(readFileSync(join(folder, file))).split(/\r?\n/)
      if (!pattern) {
        const [first = '', ...others] = files
        const inner = others.length > 0 ? `\n${asData('files', listed(others))}` : ''
        return windowOf(first, linesOf(first), from) + inner
      }
      const sources = files.map((file) => ({ file, lines: linesOf(file) }))
      return withPattern(pattern, (isMatch) => {
        const hits = sources.flatMap(({ file, lines }) =>
          lines.flatMap((line, at) => (isMatch(line) ? `${file}:${numbered(lines, [at + 1])}` : [])),
        )
        return hits.length > 0 ? asData('code', listed(hits)) : `No line of ${module} matches.`
      })
    },
  )

/** The module's own file first. A link could lead to any of the user's files, so it must stay in the folder. */
function filesOf(path: string, folder: string): string[] {
  if (!statOfTarget(folder)) return []
  const own = ['.py', '/__init__.py', '.pyi']
    .map((end) => path + end)
    .filter((it) => statOfTarget(join(folder, it)))
  const inner = globSync(`${path}/**/*.{py,pyi}`, { cwd: folder, followSymbolicLinks: false }).sort()
  const real = realpathSync(folder)
  return [...new Set([...own, ...inner])].filter((file) => pathWithin(real, realpathSync(join(folder, file))))
}

const listed = (rows: string[]) =>
  [
    ...rows.slice(0, MOST_LISTED),
    ...(rows.length > MOST_LISTED ? [`[cut: ${rows.length - MOST_LISTED} more]`] : []),
  ].join('\n')
