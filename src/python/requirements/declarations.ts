import { posix } from 'node:path'
import { applySpans, type TextEdit } from '../../core/patches/spans.js'
import { decodeSource, indentOf, lineEndingOf } from '../../core/text/text.js'
import type { Patch } from '../../core/types.js'
import { isManifest } from '../file-roles.js'
import { declaredIn } from './manifests.js'
import { allows, type Bound, withBound } from './specifiers.js'

/** The place in a manifest that says which versions of a package are wanted. */
interface Declaration {
  /** The span of the specifiers, which may be empty. */
  start: number
  end: number
  nameStart: number
  /** `name = "1.2"`, as Poetry and Pipenv write it. */
  isTable: boolean
}

const CLAUSE = String.raw`(?:===?|[<>]=?|[!~]=)[ \t]*[\w.*+!]+`
const MARK = '==0.0.0.0.1'

export const isLock = (path: string) => /\.lock$|(^|\/)pylock[^/]*$/.test(path)

/** A file that pip-compile or the like has written with hashes, which only that tool can change. */
export const hasHashes = (text: string) => /--hash[= ]/.test(text)

/** The manifests of a project and of the folders above it, without those of its docs, examples and subprojects. */
export function manifestsOf(project: string, files: readonly string[]): string[] {
  const isAbove = (folder: string) => `${project}/`.startsWith(`${folder}/`) || folder === '.'
  const isProject = (folder: string) =>
    ['pyproject.toml', 'setup.py'].some((name) => files.includes(`${folder}/${name}`))
  return files.filter(isManifest).filter((file) => {
    const folder = posix.dirname(file)
    const isOfOtherWork = /(^|[/_.-])(docs?|examples?|benchmarks?|lint\w*)([/_.-]|$)/.test(
      posix.relative(project, file),
    )
    const isOurs = isAbove(folder) || (isAbove(posix.dirname(folder)) && !isProject(folder))
    return isOurs && !isOfOtherWork && !/\.ya?ml$/.test(file)
  })
}

/** The name may occur anywhere, so each place is tried: an edit there must change what the file requires. */
function declarationsOf(name: string, path: string, text: string): Declaration[] {
  const spelt = name.replaceAll('-', '[-_.]+')
  const patterns = [
    String.raw`(?<![\w.-])${spelt}(?![\w.-])(?:[ \t]*\[[^\]\n]*\])?(?![ \t]*[@\[])(?:[ \t]*\(?(?=[<>=!~]))?((?:${CLAUSE}(?:[ \t]*,[ \t]*${CLAUSE})*)?)`,
    String.raw`^[ \t]*["']?${spelt}["']?[ \t]*=[ \t]*(?:\{[^}\n]*?\bversion[ \t]*=[ \t]*)?["']([^"'\n]*)`,
  ]
  return patterns.flatMap((pattern, at) =>
    [...text.matchAll(new RegExp(pattern, 'gimd'))].flatMap(({ index, indices }) => {
      const [start = 0, end = 0] = indices?.[1] ?? []
      const marked = declaredIn(path, text.slice(0, start) + MARK + text.slice(end))
      const counts = marked.some((each) => each.name === name && each.specifiers === MARK)
      return counts ? { start, end, nameStart: index, isTable: at === 1 } : []
    }),
  )
}

/** Declares another package after this one, in the same style. */
function beside({ end, nameStart, isTable }: Declaration, { name, clauses }: Bound, text: string): TextEdit {
  const lead = text.slice(text.lastIndexOf('\n', nameStart) + 1, nameStart).replace('\uFEFF', '')
  const [newline, specifiers] = [lineEndingOf(text), clauses.join(',')]
  const insert = (at: number, added: string) => ({ start: at, end: at, text: added })
  const quote = !isTable && /["']$/.exec(lead)?.[0]
  if (quote) {
    const gap = lead.trim() === quote ? newline + indentOf(lead) : ' '
    return insert(text.indexOf(quote, end) + 1, `,${gap}${quote}${name}${specifiers}${quote}`)
  }
  const endOfLine = end + text.slice(end).search(/\r?\n|$/)
  const indent = isTable ? indentOf(text.slice(nameStart)) : lead.trim() ? indentOf(lead) || '    ' : lead
  return insert(endOfLine, newline + indent + (isTable ? `${name} = "${specifiers}"` : name + specifiers))
}

export interface Manifests {
  files: ReadonlyMap<string, Buffer>
  /** The installed packages that require this one, directly or not, nearest first. */
  dependentsOf(name: string): string[]
}

/** Adds the bounds where the project declares their packages, or else beside a package that needs them. */
export function withBounds(bounds: readonly Bound[], { files, dependentsOf }: Manifests): Patch | string {
  const sources = [...files]
    .map(([path, before]) => ({ path, before, ...decodeSource(before) }))
    .filter(({ path, text }) => !isLock(path) && !hasHashes(text))
  for (const bound of bounds) {
    const found = [bound.name, ...dependentsOf(bound.name)]
      .map((name) => ({
        name,
        places: sources.flatMap((source) => {
          // The others are for another Python or platform.
          const applying = declarationsOf(name, source.path, source.text).filter(
            ({ start, end }) => name !== bound.name || allows(source.text.slice(start, end), bound.installed),
          )
          return applying.length > 0 ? { source, applying } : []
        }),
      }))
      .find(({ places }) => places.length > 0)
    if (!found) return `no file of the project declares \`${bound.name}\`, or a package that needs it`
    for (const { source, applying } of found.places) {
      const edits: TextEdit[] = []
      for (const declaration of applying) {
        const { start, end } = declaration
        const specifiers = source.text.slice(start, end)
        const text = found.name === bound.name ? withBound(specifiers, bound) : ''
        if (text === undefined) return `\`${source.path}\` asks for \`${bound.name}${specifiers}\``
        edits.push(text ? { start, end, text } : beside(declaration, bound, source.text))
      }
      source.text = applySpans(source.text, edits)
    }
  }
  return sources
    .map(({ path, before, text, encode }) => ({ path, before, after: encode(text) }))
    .filter(({ before, after }) => !before.equals(after))
}
