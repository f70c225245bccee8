import { execFileSync, spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { cpSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type Files, temporaryFolder, writeFiles } from './files.js'
import { FIXTURES, PYTHON } from './locations.js'

/** A git repository in a temporary folder. */
export class GitProject {
  constructor(readonly root: string) {}

  path(...parts: string[]): string {
    return join(this.root, ...parts)
  }

  read(path: string): string {
    return readFileSync(this.path(path), 'utf8')
  }

  has(path: string): boolean {
    return existsSync(this.path(path))
  }

  write(files: Files): void {
    writeFiles(this.root, files)
  }

  replace(path: string, from: string, to: string): void {
    const parts = this.read(path).split(from)
    if (parts.length !== 2) throw new Error(`${path} holds "${from}" ${parts.length - 1} times, not once`)
    this.write({ [path]: Buffer.from(parts.join(to)) })
  }

  git(...args: string[]): string {
    return execFileSync('git', args, { cwd: this.root, encoding: 'utf8', stdio: 'pipe' }).trimEnd()
  }

  /** Commits everything, and returns the commit's hash. */
  commit(message = 'A change'): string {
    this.git('add', '--all')
    this.git('commit', '--quiet', '--allow-empty', '--message', message)
    return this.git('rev-parse', 'HEAD')
  }

  /** Runs the project's tests as its own CI would. */
  pytest(...args: string[]): { code: number | null; output: string } {
    return this.python('-m', 'pytest', '-p', 'no:cacheprovider', ...args)
  }

  python(...args: string[]): { code: number | null; output: string } {
    const { status, stdout, stderr } = spawnSync(PYTHON, args, {
      cwd: this.root,
      encoding: 'utf8',
      env: { ...process.env, PYTHONDONTWRITEBYTECODE: '1', COVERAGE_CORE: 'ctrace' },
    })
    return { code: status, output: stdout + stderr }
  }

  /** The mode and content of every file and folder, those in .git too, to show that a run left all as it was. */
  state(): Record<string, string> {
    return stateOf(this.root)
  }
}

export function stateOf(folder: string): Record<string, string> {
  return Object.fromEntries(pathsIn(folder).map((path) => [path, fingerprint(join(folder, path))]))
}

function pathsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => [
    entry.name,
    ...(entry.isDirectory() ? pathsIn(join(folder, entry.name)).map((path) => `${entry.name}/${path}`) : []),
  ])
}

function fingerprint(path: string): string {
  const stats = lstatSync(path)
  if (stats.isDirectory()) return 'folder'
  const content = stats.isSymbolicLink() ? readlinkSync(path) : readFileSync(path)
  return `${stats.mode.toString(8)} ${createHash('sha1').update(content).digest('hex')}`
}

/** A repository with one commit that holds `files`. */
export function makeProject(files: Files, root = temporaryFolder('project')): GitProject {
  mkdirSync(root, { recursive: true })
  return commitAll(root, files)
}

/** A repository with one commit that holds __fixtures__/NAME, with `files` written over it. */
export function fixtureProject(name: string, files: Files = {}): GitProject {
  const root = temporaryFolder('project')
  cpSync(join(FIXTURES, name), root, { recursive: true })
  return commitAll(root, files)
}

/** What actions/checkout leaves: one commit of a ref, detached. */
export function shallowClone(origin: GitProject, ref: string): GitProject {
  const clone = new GitProject(temporaryFolder('clone'))
  clone.git('init', '--quiet', '--template=')
  clone.git('remote', 'add', 'origin', pathToFileURL(origin.root).href)
  clone.git('fetch', '--quiet', '--depth=1', 'origin', ref)
  clone.git('checkout', '--quiet', '--detach', 'FETCH_HEAD')
  return clone
}

function commitAll(root: string, files: Files): GitProject {
  const project = new GitProject(root)
  project.git('init', '--quiet', '--initial-branch=main', '--template=')
  project.write(files)
  project.commit('The project')
  return project
}
