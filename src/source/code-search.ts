import { posix } from 'node:path'
import { distance } from 'fastest-levenshtein'
import { splitLines, textOf } from '../core/text/text.js'
import type { Patch } from '../core/types.js'
import { type Definition, definitionAt, lastName, type Outline, outlineOf } from '../python/syntax/outline.js'
import type { Parse } from '../python/syntax/parser.js'
import { isPython, type SourceIndex } from './source-index.js'

export interface FoundDefinition {
  file: string
  definition: Definition
}

export interface SearchHit {
  file: string
  line: number
  /** The definition that the line is in. */
  within?: string
}

const MOST_NEAR = 5
const LARGEST_TEXT = 8 * 2 ** 20

/** The closest matches in `names` for a misspelt `name`. */
export function nearNames(name: string, names: Iterable<string>): string[] {
  const wanted = name.toLowerCase()
  const gap = (other: string) => {
    const edits = distance(wanted, other) / Math.max(wanted.length, other.length)
    return other.length > 3 && (other.includes(wanted) || wanted.includes(other))
      ? Math.min(edits, 0.3)
      : edits
  }
  return [...new Set(names)]
    .map((other) => ({ other, gap: gap(other.toLowerCase()) }))
    .filter(({ gap }) => gap <= 0.5)
    .sort((a, b) => a.gap - b.gap)
    .slice(0, MOST_NEAR)
    .map(({ other }) => other)
}

/** Searches the code in a fixed list of files. It never reads any other file. */
export class CodeSearch {
  private readonly readable: Set<string>
  private readonly python: string[]

  /** Results come in the order of `files`. */
  constructor(
    readonly index: SourceIndex,
    readonly files: readonly string[],
    private readonly edited = new Map<string, { bytes: Buffer | null; outline?: Outline }>(),
  ) {
    this.readable = new Set(files)
    this.python = files.filter(isPython)
  }

  /** The same search, over the files as a patch of the original ones leaves them. */
  with(patch: Patch, parse: Parse): CodeSearch {
    const edited = patch.map(({ path, after }) => {
      const outline = isPython(path) ? parse(textOf(after), outlineOf) : undefined
      return [path, { bytes: after, outline }] as const
    })
    const files = new Set([...this.files, ...patch.map(({ path }) => path)])
    return new CodeSearch(this.index, [...files], new Map(edited))
  }

  bytes(file: string): Buffer | null {
    return this.edited.get(file)?.bytes ?? this.index.bytes(file)
  }

  outline(file: string): Outline {
    return this.edited.get(file)?.outline ?? this.index.outline(file)
  }

  /** The files that a path stands for: itself, or those that end with it. */
  filesNamed(path: string): string[] {
    const plain = posix.normalize(path.trim().replaceAll('\\', '/'))
    return this.readable.has(plain)
      ? [plain]
      : [...this.readable].filter((file) => file.endsWith(`/${plain}`))
  }

  nearFiles(path: string): string[] {
    const names = nearNames(
      posix.basename(path),
      [...this.readable].map((file) => posix.basename(file)),
    )
    return names.flatMap((name) => this.filesNamed(name)).slice(0, MOST_NEAR)
  }

  /** Undefined for a file that is binary or very large. */
  text(file: string): string | undefined {
    return this.isText(file) ? textOf(this.bytes(file)) : undefined
  }

  lines(file: string): string[] | undefined {
    if (!this.isText(file)) return undefined
    return this.index.has(file) && !this.edited.has(file)
      ? this.index.lines(file)
      : splitLines(this.text(file) ?? '').map((line) => line.trimEnd())
  }

  definitions(kind: 'class' | 'function', files: readonly string[] = this.python): FoundDefinition[] {
    return files.flatMap((file) =>
      this.outline(file)
        .definitions.filter((definition) => (definition.kind === 'class') === (kind === 'class'))
        .map((definition) => ({ file, definition })),
    )
  }

  /** The name may be dotted, with its class, its module or both. */
  named(kind: 'class' | 'function', name: string, files?: readonly string[]): FoundDefinition[] {
    const dotted = ({ file, definition }: FoundDefinition) =>
      `.${file.replace(/(\/__init__)?\.py$/, '').replaceAll('/', '.')}.${definition.name}`
    return this.definitions(kind, files).filter((found) => dotted(found).endsWith(`.${name}`))
  }

  /** A class and then its bases, nearest first, as far as the repository defines them. */
  lineage(start: FoundDefinition): FoundDefinition[] {
    const lineage = new Map([[start.definition, start]])
    for (const { file, definition } of lineage.values()) {
      for (const written of definition.bases ?? []) {
        const name = written.replace(/\[.*/s, '')
        const original = this.outline(file).imports.find(({ as }) => as === name)?.name ?? lastName(name)
        const bases = this.named('class', original).filter((base) => base.definition !== definition)
        const base = bases.find((each) => each.file === file) ?? bases[0]
        if (base && !lineage.has(base.definition)) lineage.set(base.definition, base)
      }
    }
    return [...lineage.values()]
  }

  membersOf({ file, definition }: FoundDefinition): FoundDefinition[] {
    return this.outline(file)
      .definitions.filter(
        ({ name, line }) =>
          name === `${definition.name}.${lastName(name)}` &&
          line >= definition.line &&
          line <= definition.endLine,
      )
      .map((member) => ({ file, definition: member }))
  }

  /** The lines that match, in the given files. */
  matches(isMatch: (line: string) => boolean, files: readonly string[]): SearchHit[] {
    return files.flatMap((file) =>
      (this.lines(file) ?? []).flatMap((line, at) => (isMatch(line) ? this.hit(file, at + 1) : [])),
    )
  }

  /** Matches by name alone, since the type of a receiver is not known statically. */
  callsOf(name: string): SearchHit[] {
    const wanted = lastName(name.replace(/\.__init__$/, ''))
    return this.python.flatMap((file) => {
      const { calls, imports } = this.outline(file)
      const aliases = new Set([wanted, ...imports.filter((each) => each.name === wanted).map(({ as }) => as)])
      const lines = calls.flatMap(([callee, sites]) => (aliases.has(lastName(callee)) ? sites : []))
      return [...new Set(lines)].sort((a, b) => a - b).map((line) => this.hit(file, line))
    })
  }

  private isText(file: string): boolean {
    const bytes = this.readable.has(file) ? this.bytes(file) : null
    return !!bytes && bytes.length <= LARGEST_TEXT && !bytes.includes(0)
  }

  private hit(file: string, line: number): SearchHit {
    return { file, line, within: definitionAt(this.outline(file), line)?.name }
  }
}
