import { createHash } from 'node:crypto'
import { getOrAdd } from '../core/collections.js'
import { messageOf } from '../core/errors.js'
import type { Progress } from '../core/progress.js'
import { textOf } from '../core/text/text.js'
import type { Outline } from '../python/syntax/outline.js'
import type { Repository, RepositoryFile } from '../workspace/repository.js'
import { readIndexCache, type StoredOutlines, writeIndexCache } from './index-cache.js'
import { outlineFiles } from './index-workers.js'

const EMPTY: Outline = { definitions: [], bindings: [], imports: [], calls: [] }

/** The cache keeps up to this many unused outlines, which other branches may need. */
const SPARE_OUTLINES = 2000

export const isPython = (path: string) => path.endsWith('.py')

export interface IndexOptions {
  cacheDir: string
  progress: Pick<Progress, 'warn'>
  signal?: AbortSignal
}

/** The outline and the text of every Python file in the checkout. */
export class SourceIndex {
  private readonly outlines = new Map<string, Outline>()
  private readonly contents = new Map<string, Buffer | null>()
  private readonly texts = new Map<string, string[]>()

  private constructor(
    private readonly repository: Repository,
    private readonly hashes: Map<string, string>,
    private readonly stored: StoredOutlines,
    /** How many files were not in the cache. */
    readonly parsed: number,
  ) {}

  static async build(
    repository: Repository,
    files: readonly RepositoryFile[],
    options: IndexOptions,
  ): Promise<SourceIndex> {
    const hashes = new Map<string, string>()
    for (const { path, blob } of files) {
      if (isPython(path)) hashes.set(path, blob ?? blobHash(repository.read(path) ?? Buffer.alloc(0)))
    }
    const stored = readIndexCache(options.cacheDir)
    const missing = [
      ...new Map([...hashes].flatMap(([path, hash]) => (stored.has(hash) ? [] : [[hash, path] as const]))),
    ]
    const fresh = await outlineFiles(
      missing.map(([, path]) => repository.absolute(path)),
      options.signal,
    )
    for (const [at, [hash]] of missing.entries()) {
      const json = fresh.get(at)
      if (json) stored.set(hash, Buffer.from(json))
    }
    if (fresh.size > 0) save(stored, new Set(hashes.values()), options)
    return new SourceIndex(repository, hashes, stored, fresh.size)
  }

  get files(): string[] {
    return [...this.hashes.keys()]
  }

  has(path: string): boolean {
    return this.hashes.has(path)
  }

  outline(path: string): Outline {
    return getOrAdd(this.outlines, path, () => {
      const json = this.stored.get(this.hashes.get(path) ?? '')
      return json ? JSON.parse(json.toString()) : EMPTY
    })
  }

  bytes(path: string): Buffer | null {
    return getOrAdd(this.contents, path, () => this.repository.read(path))
  }

  /** A file's lines, without their endings. Line n is at index n - 1. */
  lines(path: string): string[] {
    return getOrAdd(this.texts, path, () =>
      textOf(this.bytes(path))
        .replace(/^\uFEFF|\r?\n$/g, '')
        .split(/\r?\n/),
    )
  }
}

function blobHash(bytes: Buffer): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex')
}

function save(stored: StoredOutlines, inUse: Set<string>, { cacheDir, progress }: IndexOptions): void {
  const spare = [...stored.keys()].filter((hash) => !inUse.has(hash))
  for (const hash of spare.slice(0, -SPARE_OUTLINES)) stored.delete(hash)
  try {
    writeIndexCache(cacheDir, stored)
  } catch (error) {
    progress.warn(
      `The index could not be cached in ${cacheDir} (${messageOf(error)}), so the next run will parse every file again. Set cache-dir to a writable folder.`,
    )
  }
}
