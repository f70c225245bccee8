import { execFileSync, spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { cpSync, existsSync, lstatSync, readFileSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { globSync } from 'tinyglobby'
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
    const { status, stdout, stderr } = spawnSync(
      PYTHON,
      ['-m', 'pytest', '-p', 'no:cacheprovider', ...args],
      {
        cwd: this.root,
        encoding: 'utf8',
        env: { ...process.env, PYTHONDONTWRITEBYTECODE: '1', COVERAGE_CORE: 'ctrace' },
      },
    )
    return { code: status, output: stdout + stderr }
  }

  /** The mode and content of every file, those in .git too, to show that a run left all as it was. */
  state(): Record<string, string> {
    const paths = globSync('**', { cwd: this.root, dot: true, followSymbolicLinks: false }).sort()
    return Object.fromEntries(paths.map((path) => [path, fingerprint(this.path(path))]))
  }
}

function fingerprint(path: string): string {
  const stats = lstatSync(path)
  const content = stats.isSymbolicLink() ? readlinkSync(path) : readFileSync(path)
  return `${stats.mode.toString(8)} ${createHash('sha1').update(content).digest('hex')}`
}

/** A repository with one commit that holds `files`. */
export function makeProject(files: Files): GitProject {
  return commitAll(temporaryFolder('project'), files)
}

/** A repository with one commit that holds __fixtures__/NAME, with `files` written over it. */
export function fixtureProject(name: string, files: Files = {}): GitProject {
  const root = temporaryFolder('project')
  cpSync(join(FIXTURES, name), root, { recursive: true })
  return commitAll(root, files)
}

function commitAll(root: string, files: Files): GitProject {
  const project = new GitProject(root)
  project.git('init', '--quiet', '--initial-branch=main', '--template=')
  project.write(files)
  project.commit('The project')
  return project
}
