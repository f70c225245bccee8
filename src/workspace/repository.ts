import { lstatSync, readFileSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { getOrAdd } from '../core/collections.js'
import { codeOf, UserError } from '../core/errors.js'
import { pathWithin, statOfTarget } from '../core/system/paths.js'
import { GitError, git, gitOrNothing, records, WITHOUT_LOCATION } from './git.js'

export interface RepositoryFile {
  path: string
  tracked: boolean
  /** Git's hash of the content, if the file on disk matches git's index. */
  blob?: string
}

/** `pip install .` leaves a copy of the source here, which not every project ignores. */
const BUILT_COPY = /(^|\/)build\/(lib|lib\.[^/]+|bdist\.[^/]+)\//

/** A read-only view of a git checkout. */
export class Repository {
  private constructor(
    readonly root: string,
    readonly gitDir: string,
    /** The working directory, from the root. */
    readonly project: string,
    /** Null before the first commit. */
    readonly commit: string | null,
    /** The environment variables for every git call on this repository. */
    readonly gitEnvironment: NodeJS.ProcessEnv = {},
  ) {}

  static async open(directory: string): Promise<Repository> {
    if (!statOfTarget(directory)?.isDirectory()) {
      throw new UserError(
        `The working directory ${directory} is not a folder.`,
        'Set working-directory to the folder of the Python project.',
      )
    }
    const found = await git(directory, ['rev-parse', '--show-toplevel', '--absolute-git-dir']).catch(
      (error) => {
        throw error instanceof GitError ? explainMissingRepository(directory, error) : error
      },
    )
    const [top = '', gitDir = ''] = found.toString().split('\n')
    const root = realpathSync.native(top)
    const commit = await gitOrNothing(root, ['rev-parse', '--verify', 'HEAD'])
    const project = pathWithin(root, realpathSync.native(directory)) ?? ''
    return new Repository(root, gitDir, project, commit?.toString().trim() ?? null)
  }

  /** The same repository, in a copy at `root`. */
  copiedTo(root: string): Repository {
    return new Repository(root, join(root, '.git'), this.project, this.commit, WITHOUT_LOCATION)
  }

  get projectDirectory(): string {
    return this.absolute(this.project)
  }

  absolute(path: string): string {
    return join(this.root, path)
  }

  /** Null if there is no such file. */
  read(path: string): Buffer | null {
    try {
      return readFileSync(this.absolute(path))
    } catch (error) {
      if (['ENOENT', 'ENOTDIR', 'EISDIR'].includes(codeOf(error) ?? '')) return null
      throw error
    }
  }

  /** The regular files that are tracked or that `git add` would take, except copies under `build/`. */
  async files(): Promise<RepositoryFile[]> {
    const [staged, modified, untracked] = await Promise.all([
      git(this.root, ['ls-files', '-z', '--stage', '-v'], this.gitEnvironment),
      git(this.root, ['ls-files', '-z', '--modified'], this.gitEnvironment),
      this.untracked(),
    ])
    const changed = new Set(records(modified))
    const files = new Map<string, RepositoryFile>()
    for (const record of records(staged)) {
      const tab = record.indexOf('\t')
      const [tag, mode, blob] = record.slice(0, tab).split(' ')
      const path = record.slice(tab + 1)
      // Any other tag is a conflict, or a file that git was told not to look at.
      if (tag === 'H' && !changed.has(path)) {
        if (mode?.startsWith('100')) files.set(path, { path, tracked: true, blob })
      } else if (this.isRegularFile(path)) {
        files.set(path, { path, tracked: true })
      }
    }
    const added = untracked.filter((path) => !BUILT_COPY.test(path) && this.isRegularFile(path))
    return [...files.values(), ...added.map((path) => ({ path, tracked: false }))]
  }

  /** Files that git neither tracks nor ignores, except those in virtual environments. */
  async untracked(): Promise<string[]> {
    const paths = records(
      await git(this.root, ['ls-files', '-z', '--others', '--exclude-standard'], this.gitEnvironment),
    )
    const known = new Map<string, boolean>([['.', false]])
    const isInEnvironment = (folder: string): boolean =>
      getOrAdd(
        known,
        folder,
        () => isInEnvironment(dirname(folder)) || this.isRegularFile(`${folder}/pyvenv.cfg`),
      )
    // A name that ends in a slash is a repository inside this one.
    return paths.filter((path) => !path.endsWith('/') && !isInEnvironment(dirname(path)))
  }

  private isRegularFile(path: string): boolean {
    try {
      return lstatSync(this.absolute(path)).isFile()
    } catch {
      return false
    }
  }
}

function explainMissingRepository(directory: string, error: GitError): UserError {
  if (error.message.includes('dubious ownership')) {
    return new UserError(
      `git refuses ${directory}, which belongs to another user.`,
      'If you trust it, run: git config --global --add safe.directory PATH, with the path of the repository.',
    )
  }
  return new UserError(
    `${directory} is not inside a git repository.`,
    'Run Regreen in a clone (in a workflow, after actions/checkout with git installed), or start one with: git init && git add -A && git commit -m start',
  )
}
