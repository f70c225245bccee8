import { delimiter } from 'node:path'
import { range } from '../core/collections.js'
import { UserError } from '../core/errors.js'
import { hunkSpans } from '../core/patches/diff.js'
import type { ChangedLines, Patch } from '../core/types.js'
import { git, gitOrNothing, pathOfCounts, records } from './git.js'
import type { Repository } from './repository.js'

/** A record of `--raw` for a regular file on both sides, or on one side only. */
const REGULAR_FILE = /^:(?:100\d+|0+) (?:100\d+|0+) /

/** The revision that the change under test is compared with. */
export class Base {
  private constructor(
    private readonly repository: Repository,
    readonly commit: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  /** `objects` is a git object store outside the checkout, for a shallow clone that lacks the revision. */
  static async resolve(repository: Repository, revision: string, objects?: string): Promise<Base> {
    const stores = [objects, process.env.GIT_ALTERNATE_OBJECT_DIRECTORIES].filter(Boolean).join(delimiter)
    const env = { ...repository.gitEnvironment, ...(stores && { GIT_ALTERNATE_OBJECT_DIRECTORIES: stores }) }
    const ask = async (...args: string[]) =>
      (await gitOrNothing(repository.root, args, env))?.toString().trim()
    const commit = await ask('rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`)
    if (!commit) {
      throw new UserError(
        `The base "${revision}" is not a commit in this repository.`,
        'Check its spelling, or fetch it first: a shallow clone holds only its newest commits.',
      )
    }
    // Use the merge base: commits that the base branch gained later are not part of the change.
    return new Base(repository, (await ask('merge-base', commit, 'HEAD')) ?? commit, env)
  }

  /** Null if the base has no such file. */
  async read(path: string): Promise<Buffer | null> {
    const args = ['cat-file', 'blob', `${this.commit}:${path}`]
    return (await gitOrNothing(this.repository.root, args, this.env)) ?? null
  }

  /** The messages of the commits since the base, as far as the clone has them. */
  async messagesSince(): Promise<string[]> {
    const args = ['log', '-z', '--no-merges', '--no-show-signature', '-100', '--format=%B']
    const log = await gitOrNothing(this.repository.root, [...args, `${this.commit}..HEAD`, '--'], this.env)
    return records(log ?? Buffer.alloc(0))
  }

  /** Tracked files that differ from the base, uncommitted work included. */
  async changedFiles(): Promise<string[]> {
    // Not --name-only, which also lists every file whose time stamp alone has changed.
    const counted = records(await this.diff('--numstat', '-z', this.commit, '--'))
    // An empty file, such as `__init__.py`, comes or goes with no line.
    const addedOrDeleted = records(
      await this.diff('--name-only', '--diff-filter=AD', '-z', this.commit, '--'),
    )
    const edited = counted.filter((record) => !record.startsWith('0\t0\t')).map(pathOfCounts)
    return [...new Set([...edited, ...addedOrDeleted])]
  }

  /**
   * The patch that reverts these files to the base, so that the tests can run on that revision in the current
   * environment. Symbolic links and submodules are left unchanged.
   */
  async patchBack(paths: readonly string[]): Promise<Patch> {
    const raw = records(await this.diff('--raw', '-z', this.commit, '--'))
    const regular = new Set(raw.filter((_, at) => at % 2 === 1 && REGULAR_FILE.test(raw[at - 1] ?? '')))
    // A file that became a folder, or the reverse, cannot be written over.
    const clashes = (path: string) =>
      paths.some((other) => other.startsWith(`${path}/`) || path.startsWith(`${other}/`))
    const patch: Patch = []
    for (const path of paths.filter((path) => regular.has(path) && !clashes(path)))
      patch.push({ path, before: this.repository.read(path), after: await this.read(path) })
    return patch
  }

  /** A deletion marks the lines on both sides of the gap. */
  async changedLines(paths: readonly string[]): Promise<ChangedLines> {
    const changed: ChangedLines = new Map()
    for (const path of paths) {
      const diff = await this.diff('-U0', '--ignore-space-at-eol', this.commit, '--', path)
      const lines = hunkSpans(diff.toString('latin1')).flatMap(({ first, last }) =>
        range(first, last < first ? first + 1 : last),
      )
      if (lines.length > 0) changed.set(path, new Set(lines))
    }
    return changed
  }

  // The plumbing command, because `git diff` rewrites the index and obeys the user's diff settings.
  private diff(...args: string[]): Promise<Buffer> {
    return git(this.repository.root, ['diff-index', '--no-renames', ...args], this.env)
  }
}
