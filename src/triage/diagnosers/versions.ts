import { textOf } from '../../core/text/text.js'
import type { Patch } from '../../core/types.js'
import { isManifest } from '../../python/file-roles.js'
import type { Package } from '../../runner/python/launch/installed.js'

/** What a requirements file or a lock file asks of a package, as `==1.2` or `>=1,<2`. */
export function requirementIn(text: string, name: string): string | undefined {
  const spelled = `(?<![\\w.-])${name.replaceAll('-', '[-_.]')}`
  const locked = new RegExp(`${spelled}"(?:\\s*version = "|: \\{[^}]*"version": "==)([^"]+)"`, 'i').exec(text)
  if (locked) return `==${locked[1]}`
  const clause = '[=<>~!]=? *\\d[\\w.*+!]*'
  const asked = new RegExp(`${spelled}(?:\\[[^\\]]*\\])?[ (]*(=?${clause}(?: *, *${clause})*)`, 'i').exec(
    text,
  )
  return asked?.[1]?.replaceAll(' ', '')
}

/** For each package whose requirement the change edits: what the base asked for, and in which file. */
export function editedRequirements(
  back: Patch,
  packages: readonly Package[],
): Map<string, { old: string; file: string }> {
  const edited = new Map<string, { old: string; file: string }>()
  for (const { path, before, after } of back.filter(({ path }) => isManifest(path))) {
    const [now, then] = [textOf(before), textOf(after)]
    for (const { name } of packages) {
      const old = requirementIn(then, name)
      // An exact version says more than a range in another file.
      if (old && old !== requirementIn(now, name) && !edited.get(name)?.old.startsWith('=='))
        edited.set(name, { old, file: path })
    }
  }
  return edited
}
