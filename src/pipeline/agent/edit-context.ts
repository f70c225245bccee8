import { isUnder, pathWithin } from '../../core/system/paths.js'
import type { EditContext } from '../../engines/agent/edits/build-patch.js'
import { loadParser } from '../../python/syntax/parser.js'
import { CodeSearch } from '../../source/code-search.js'
import { statOfLink } from '../../workspace/files.js'
import type { Checkout } from '../checkout.js'

/** What a model may read and edit: the tracked files, the project's own source first. */
export async function editContextOf(
  checkout: Checkout,
  isTestCode: (path: string) => boolean,
): Promise<EditContext> {
  const { repository } = checkout.workspace
  const order = (path: string) => Number(isTestCode(path)) + 2 * Number(!isUnder(repository.project, path))
  const files = checkout.trackedFiles
    .map((path) => ({ path, order: order(path) }))
    .sort((a, b) => a.order - b.order)
  const isFree = (path: string) => {
    const parts = path.split('/')
    const stats = parts.map((_, at) => statOfLink(repository.absolute(parts.slice(0, at + 1).join('/'))))
    const isInside =
      pathWithin(repository.root, repository.absolute(path)) === path &&
      !parts.some((part) => /^(\.git)?$/i.test(part))
    return isInside && !stats.at(-1) && stats.every((stat) => !stat || stat.isDirectory())
  }
  return {
    search: new CodeSearch(
      checkout.index,
      files.map(({ path }) => path),
    ),
    parse: await loadParser(),
    isFree,
  }
}
