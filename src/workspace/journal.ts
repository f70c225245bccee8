import { existsSync, readFileSync, rmSync } from 'node:fs'
import { isDiskFull } from '../core/errors.js'
import { pathWithin } from '../core/paths.js'
import type { Patch } from '../core/types.js'
import { draftOf, type FileFacts, factsOf, missingFolders, removeIfEmpty, replaceFile } from './files.js'
import type { Repository } from './repository.js'

interface Entry {
  path: string
  /** Base64, or null where the file does not exist. */
  before: string | null
  after: string | null
  facts?: FileFacts
  newFolders: string[]
}

const encode = (bytes: Buffer | null) => bytes?.toString('base64') ?? null

/** A record of the patch that is on disk, written first, so that the next run can undo it after a kill. */
export class Journal {
  private writes = 0

  constructor(
    private readonly repository: Repository,
    private readonly file: string,
    /** Gives up room that was held for taking a patch off. */
    private readonly makeRoom: () => void = () => {},
  ) {}

  /** Puts the patch on disk and returns the way to take it off again, whatever its files hold by then. */
  apply(patch: Patch): () => void {
    // Python trusts bytecode whose source has the same size and second, so no two versions share a second.
    const shift = ++this.writes
    return this.put(patch, (mtime = Date.now() / 1000) => mtime + shift)
  }

  /** Puts the patch on disk for good: all of it or, after a kill or an error, none. */
  commit(patch: Patch): void {
    this.put(patch, (mtime = 0) => Math.max(Date.now() / 1000, mtime + 1))
    rmSync(this.file)
  }

  private put(patch: Patch, timeAfter: (mtime?: number) => number): () => void {
    const entries = patch.map(({ path, before, after }): Entry => {
      const absolute = this.repository.absolute(path)
      const newFolders = missingFolders(absolute).flatMap(
        (folder) => pathWithin(this.repository.root, folder) ?? [],
      )
      return { path, before: encode(before), after: encode(after), facts: factsOf(absolute), newFolders }
    })
    const undo = () => {
      for (const entry of entries) this.evenIfFull(() => this.putBack(entry))
      rmSync(this.file, { force: true })
    }
    replaceFile(this.file, JSON.stringify(entries))
    try {
      for (const { path, after, facts } of entries) {
        this.write(path, after, { mode: facts?.mode, mtime: timeAfter(facts?.mtime) })
      }
    } catch (error) {
      undo()
      throw error
    }
    return undo
  }

  /** Undoes what a killed run left. A file that someone has edited since is left alone. */
  recover(): { restored: string[]; edited: string[] } {
    const outcome = { restored: [] as string[], edited: [] as string[] }
    rmSync(draftOf(this.file), { force: true })
    if (!existsSync(this.file)) return outcome
    for (const entry of JSON.parse(readFileSync(this.file, 'utf8')) as Entry[]) {
      rmSync(draftOf(this.repository.absolute(entry.path)), { force: true })
      const now = encode(this.repository.read(entry.path))
      if (now === entry.after) {
        this.putBack(entry)
        outcome.restored.push(entry.path)
      } else if (now !== entry.before) {
        outcome.edited.push(entry.path)
      } else {
        for (const folder of entry.newFolders) removeIfEmpty(this.repository.absolute(folder))
      }
    }
    rmSync(this.file)
    return outcome
  }

  private evenIfFull(write: () => void): void {
    try {
      write()
    } catch (error) {
      if (!isDiskFull(error)) throw error
      this.makeRoom()
      write()
    }
  }

  private putBack({ path, before, facts, newFolders }: Entry): void {
    this.write(path, before, facts)
    for (const folder of newFolders) removeIfEmpty(this.repository.absolute(folder))
  }

  private write(path: string, content: string | null, facts?: Partial<FileFacts>): void {
    const absolute = this.repository.absolute(path)
    if (content === null) rmSync(absolute, { force: true })
    else replaceFile(absolute, Buffer.from(content, 'base64'), facts)
  }
}
