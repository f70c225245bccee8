import { posix } from 'node:path'
import { distance } from 'fastest-levenshtein'
import { splitLines, textOf } from '../core/text/text.js'
import { type Definition, definitionAt, lastName } from '../python/syntax/outline.js'
import type { SourceIndex } from './source-index.js'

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
    files: readonly string[],
  ) {
    this.readable = new Set(files)
    this.python = files.filter((file) => index.has(file))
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
    return this.isText(file) ? textOf(this.index.bytes(file)) : undefined
  }

  lines(file: string): string[] | undefined {
    if (!this.isText(file)) return undefined
    return this.index.has(file)
      ? this.index.lines(file)
      : splitLines(this.text(file) ?? '').map((line) => line.trimEnd())
  }

  definitions(kind: 'class' | 'function', files: readonly string[] = this.python): FoundDefinition[] {
    return files.flatMap((file) =>
      this.index
        .outline(file)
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
        const original =
          this.index.outline(file).imports.find(({ as }) => as === name)?.name ?? lastName(name)
        const bases = this.named('class', original).filter((base) => base.definition !== definition)
        const base = bases.find((each) => each.file === file) ?? bases[0]
        if (base && !lineage.has(base.definition)) lineage.set(base.definition, base)
      }
    }
    return [...lineage.values()]
  }

  membersOf({ file, definition }: FoundDefinition): FoundDefinition[] {
    return this.index
      .outline(file)
      .definitions.filter(
        ({ name, line }) =>
          name === `${definition.name}.${lastName(name)}` &&
          line >= definition.line &&
          line <= definition.endLine,
      )
      .map((member) => ({ file, definition: member }))
  }

  /**
   * Where the text occurs in Python files, or in the given ones. A multi-line match is reported at its first
   * line.
   */
  occurrences(text: string, files: readonly string[] = this.python): SearchHit[] {
    const [first = '', ...others] = text
      .trim()
      .split('\n')
      .map((line) => line.trim())
    return files.flatMap((file) => {
      const lines = this.lines(file) ?? []
      const isAt = (line: string, at: number) =>
        line.includes(first) && others.every((other, offset) => lines[at + 1 + offset]?.includes(other))
      return lines.flatMap((line, at) => (isAt(line, at) ? this.hit(file, at + 1) : []))
    })
  }

  /** Matches by name alone, since the type of a receiver is not known statically. */
  callsOf(name: string): SearchHit[] {
    const wanted = lastName(name.replace(/\.__init__$/, ''))
    return this.python.flatMap((file) => {
      const { calls, imports } = this.index.outline(file)
      const aliases = new Set([wanted, ...imports.filter((each) => each.name === wanted).map(({ as }) => as)])
      const lines = calls.flatMap(([callee, sites]) => (aliases.has(lastName(callee)) ? sites : []))
      return [...new Set(lines)].sort((a, b) => a - b).map((line) => this.hit(file, line))
    })
  }

  private isText(file: string): boolean {
    const bytes = this.readable.has(file) ? this.index.bytes(file) : null
    return !!bytes && bytes.length <= LARGEST_TEXT && !bytes.includes(0)
  }

  private hit(file: string, line: number): SearchHit {
    return { file, line, within: definitionAt(this.index.outline(file), line)?.name }
  }
}
