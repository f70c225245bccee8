import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { removeTree, replaceFile } from './files.js'
import { keepBeating } from './pulse.js'
import type { Repository } from './repository.js'
import { type SavedSnapshot, Snapshot, type SnapshotOptions } from './snapshot.js'

type Options = Omit<SnapshotOptions, 'store'>

interface Manifest {
  commit: string | null
  exempt: readonly string[]
  /** When the snapshot was taken, by the clock of the checkout's disk. */
  from: number
  snapshot: SavedSnapshot
}

/** What a killed run left, once the work that others have done since is set apart. */
export interface Leftovers {
  snapshot: Snapshot
  /** Files that were changed after the kill. */
  edited: string[]
}

/** A run's snapshot, kept in git's folder, where it outlasts a kill and the next run finds it. */
export class Safekeeping {
  /** Its time says until when a run, or a test of that run, was at work. */
  readonly pulse: string
  private readonly folder: string
  private readonly manifest: string
  private stopBeating: (() => void) | undefined

  constructor(private readonly repository: Repository) {
    this.folder = join(repository.gitDir, 'regreen-snapshot')
    this.pulse = join(this.folder, 'pulse')
    this.manifest = join(this.folder, 'manifest.json')
  }

  /** Has the next run remove this folder, should we not live to. */
  noteScratch(scratch: string): void {
    replaceFile(join(this.folder, 'scratch'), scratch)
  }

  async take(options: Options): Promise<Snapshot> {
    const snapshot = await Snapshot.take(this.repository, { ...options, store: this.folder })
    mkdirSync(this.folder, { recursive: true })
    writeFileSync(this.pulse, '')
    const from = statSync(this.pulse).ctimeMs
    this.write({ commit: this.repository.commit, exempt: options.exempt, from, snapshot: snapshot.save() })
    return snapshot
  }

  /** Undefined if the last run ended tidily, or before any test ran. */
  async findLeftovers(options: Options): Promise<Leftovers | undefined> {
    if (!existsSync(this.manifest)) return undefined
    const manifest = JSON.parse(readFileSync(this.manifest, 'utf8')) as Manifest
    const exempt = [...manifest.exempt, ...options.exempt]
    const snapshot = Snapshot.resume(
      this.repository,
      { ...options, exempt, store: this.folder },
      manifest.snapshot,
    )
    // With another commit checked out, nothing tells what a file should hold.
    const until = manifest.commit === this.repository.commit ? statSync(this.pulse).mtimeMs : 0
    const edited = await snapshot.spareOthersWork({ from: manifest.from, until })
    // Restoring changes times too, and may be cut short in its turn.
    this.write({ ...manifest, exempt, snapshot: snapshot.save() })
    return { snapshot, edited }
  }

  /** From now on there is nothing for a later run to restore. */
  release(): void {
    rmSync(this.manifest, { force: true })
    this.stop()
  }

  /** Leaves what is not yet restored to the next run. */
  stop(): void {
    this.stopBeating?.()
  }

  /** Removes the snapshot, and the scratch folder that was noted. */
  clear(): void {
    this.release()
    const note = join(this.folder, 'scratch')
    const scratch = existsSync(note) ? readFileSync(note, 'utf8') : ''
    try {
      if (/^regreen-\w{6}$/.test(basename(scratch))) removeTree(scratch)
    } catch {
      // Files of another user's, from a container say, are no reason to refuse every later run.
    }
    removeTree(this.folder)
  }

  private write(manifest: Manifest): void {
    replaceFile(this.manifest, JSON.stringify(manifest))
    this.stopBeating = keepBeating(this.pulse)
  }
}
