import { textOf } from '../../core/text/text.js'
import type { Patch } from '../../core/types.js'
import { isManifest } from '../../python/file-roles.js'
import { askedVersions } from '../../python/manifests.js'
import type { Package } from '../../runner/python/launch/installed.js'

/** For each package whose requirement the change edits: what the base asked for, and in which file. */
export function editedRequirements(
  back: Patch,
  packages: readonly Package[],
): Map<string, { old: string; file: string }> {
  const edited = new Map<string, { old: string; file: string }>()
  for (const { path, before, after } of back.filter(({ path }) => isManifest(path))) {
    const [now, then] = [askedVersions(path, textOf(before)), askedVersions(path, textOf(after))]
    for (const { name } of packages) {
      const old = then.get(name)
      // An exact version says more than a range in another file.
      if (old && old !== now.get(name) && !edited.get(name)?.old.startsWith('=='))
        edited.set(name, { old, file: path })
    }
  }
  return edited
}
