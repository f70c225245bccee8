import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Reply } from '../servers/loopback.js'

// biome-ignore lint/suspicious/noExplicitAny: checked against the description
export type Routes = Record<string, (input: any) => Reply>

export const NOT_FOUND: Reply = { status: 404, body: { message: 'Not Found' } }
export const ok = (body: unknown, status = 200): Reply => ({ status, body })
export const invalid = (message: string, errors?: unknown[]): Reply => ({
  status: 422,
  body: { message, errors },
})

/** The repository behind the fake GitHub. Only plumbing touches it, so its working tree is the test's to use. */
export class GitStore {
  /** The commits that GitHub would have signed. */
  readonly signed = new Set<string>()
  private readonly answers = new Map<string, Buffer>()

  constructor(readonly root: string) {}

  bytes(args: string[], input?: Buffer | string, env: object = {}): Buffer | undefined {
    const known = this.answers.get(args.join(' '))
    if (known) return known
    const { status, stdout } = spawnSync('git', args, {
      cwd: this.root,
      input,
      env: { ...process.env, ...env },
    })
    // Starting git is most of these tests' time, and what it says of a hash never changes.
    const isLasting =
      /^(cat-file|ls-tree|diff|rev-parse|merge-tree)$/.test(args[0] ?? '') && /[0-9a-f]{40}/.test(args.join())
    if (status === 0 && isLasting) this.answers.set(args.join(' '), stdout)
    return status === 0 ? stdout : undefined
  }

  /** Undefined if git fails. */
  git(...call: Parameters<GitStore['bytes']>): string | undefined {
    return this.bytes(...call)
      ?.toString()
      .replace(/\n$/, '')
  }

  /** A ref or a branch. Nothing packs the refs of so small a repository. */
  resolve(name: string): string | undefined {
    const file = join(this.root, '.git', name.startsWith('refs/') ? name : `refs/heads/${name}`)
    return existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined
  }

  setRef(ref: string, sha: string | undefined): void {
    const file = join(this.root, '.git', ref)
    mkdirSync(dirname(file), { recursive: true })
    if (sha) writeFileSync(file, `${sha}\n`)
    else rmSync(file)
  }

  commitsIn(range: string): string[] {
    return this.git(['rev-list', '--reverse', range])?.split('\n').filter(Boolean) ?? []
  }

  commit(sha: string) {
    const text = this.git(['cat-file', 'commit', sha])
    if (text === undefined) return undefined
    const [header = '', ...message] = text.split('\n\n')
    const named = (field: string) =>
      [...header.matchAll(new RegExp(`^${field} (\\w+)`, 'gm'))].map(([, sha]) => ({ sha }))
    return { sha, tree: named('tree')[0], parents: named('parent'), message: message.join('\n\n') }
  }

  writeTree(
    base: string | undefined,
    entries: { path: string; mode: string; sha: string | null }[],
  ): string | undefined {
    const env = { GIT_INDEX_FILE: join(this.root, '.git', 'api-index') }
    this.git(['read-tree', base ?? '--empty'], undefined, env)
    const lines = entries.map(
      ({ path, mode, sha }) => `${sha ? `${mode} ${sha}` : `0 ${'0'.repeat(40)}`}\t${path}\0`,
    )
    this.git(['update-index', '-z', '--index-info'], lines.join(''), env)
    return this.git(['write-tree'], undefined, env)
  }

  /** Commits files onto a ref, as a push would. A ref that is new starts at `from`. */
  push(
    ref: string,
    files: Record<string, string | Buffer>,
    { message = 'A change', author = 'test', from = 'main', mode = '100644' } = {},
  ): string {
    const data = (content: string | Buffer) => [`data ${Buffer.byteLength(content)}\n`, content, '\n']
    const stream = [
      `commit ${ref}\ncommitter ${author} <test@example.invalid> ${Math.floor(Date.now() / 1000)} +0000\n`,
      ...data(message),
      `from ${this.resolve(ref) ?? this.resolve(from)}\n`,
      ...Object.entries(files).flatMap(([path, content]) => [`M ${mode} inline ${path}\n`, ...data(content)]),
    ]
    this.git(['fast-import', '--quiet'], Buffer.concat(stream.map((part) => Buffer.from(part))))
    return this.resolve(ref) ?? ''
  }

  read(revision: string, path: string): string {
    return this.bytes(['cat-file', 'blob', `${revision}:${path}`])?.toString() ?? ''
  }

  /** GraphQL's ranges, one a line. An author's name stands for the login. */
  blame(commit: string, path: string) {
    const authors = [
      ...(this.git(['blame', '--line-porcelain', commit, '--', path]) ?? '').matchAll(/^author (.*)/gm),
    ]
    return authors.map(([, login], at) => ({
      startingLine: at + 1,
      endingLine: at + 1,
      age: 1,
      commit: { author: { user: { login } } },
    }))
  }

  readonly routes: Routes = {
    'git/get-commit': ({ commit_sha }) => {
      const commit = this.commit(commit_sha)
      return commit ? ok(commit) : NOT_FOUND
    },
    'git/get-tree': ({ tree_sha, recursive }) => {
      const entries = (this.git(['ls-tree', recursive ? '-zrt' : '-z', tree_sha]) ?? '').matchAll(
        /(\d+) (\w+) (\w+)\t([^\0]+)/g,
      )
      return ok({
        sha: tree_sha,
        truncated: false,
        tree: [...entries].map(([, mode, type, sha, path]) => ({ mode, type, sha, path })),
      })
    },
    'git/get-blob': ({ file_sha }) =>
      ok({ encoding: 'base64', content: this.bytes(['cat-file', 'blob', file_sha])?.toString('base64') }),
    'git/create-blob': ({ content, encoding }) =>
      ok({ sha: this.git(['hash-object', '-w', '--stdin'], Buffer.from(content, encoding)) }, 201),
    'git/create-tree': ({ base_tree, tree }) => ok({ sha: this.writeTree(base_tree, tree) }, 201),
    'git/create-commit': ({ message, tree, parents, author, committer, signature }) => {
      const sha =
        this.git(['commit-tree', tree, ...parents.flatMap((parent: string) => ['-p', parent])], message) ?? ''
      if (!author && !committer && !signature) this.signed.add(sha)
      return ok({ sha }, 201)
    },
    'git/get-ref': ({ ref }) => {
      const sha = this.resolve(`refs/${ref}`)
      return sha ? ok({ ref: `refs/${ref}`, object: { sha } }) : NOT_FOUND
    },
    'git/create-ref': ({ ref, sha }) => {
      if (this.resolve(ref)) return invalid('Reference already exists')
      this.setRef(ref, sha)
      return ok({ ref, object: { sha } }, 201)
    },
    'git/update-ref': ({ ref, sha, force }) => {
      if (!force && this.git(['merge-base', '--is-ancestor', `refs/${ref}`, sha]) === undefined)
        return invalid('Update is not a fast forward')
      this.setRef(`refs/${ref}`, sha)
      return ok({ ref, object: { sha } })
    },
    'git/delete-ref': ({ ref }) => {
      this.setRef(`refs/${ref}`, undefined)
      return { status: 204 }
    },
    'repos/compare-commits-with-basehead': ({ basehead }) => {
      const [base, head] = basehead.split('...').map((name: string) => this.resolve(name) ?? name)
      if (!this.commit(base) || !this.commit(head)) return NOT_FOUND
      const commits = this.commitsIn(`${base}..${head}`).map((sha) => ({ sha, commit: this.commit(sha) }))
      return ok({ commits, ahead_by: commits.length, behind_by: this.commitsIn(`${head}..${base}`).length })
    },
  }
}
