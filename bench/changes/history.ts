// Reads a project's git history, and never writes to it.
import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { parsePatch } from 'diff'
import { sum } from '../../src/core/collections.js'
import { cachedFolder, cachePath, withScratch } from '../cache.js'
import type { History } from '../manifest.js'
import { output } from '../process.js'

export interface Hunk {
  file: string
  oldStart: number
  oldLines: number
  newStart: number
  newLines: number
  /** Lines added and lines removed. */
  size: number
  /** The numbers of the lines that it adds. */
  added: number[]
}

async function gitFolder({ url }: History): Promise<string> {
  const name = url.split('/').slice(-2).join('+')
  const mirrors = process.env.REGREEN_BENCH_MIRRORS
  if (!mirrors) {
    const folder = cachePath('clones', name)
    return cachedFolder(folder, () => output('git', ['clone', '--quiet', '--bare', url, folder]))
  }
  const mirror = resolve(mirrors, name)
  if (!existsSync(mirror)) throw new Error(`REGREEN_BENCH_MIRRORS has no ${name}. Clone ${url} there.`)
  return mirror
}

export async function history(project: History, args: string[], env = {}): Promise<string> {
  // A user's settings could change where hunks start, and so their numbers.
  const plain = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' }
  return output('git', args, { cwd: await gitFolder(project), env: { ...plain, ...env } })
}

const isUnder = (file: string, path: string) => file === path || file.startsWith(`${path}/`)

export function isTest({ tests }: History, file: string): boolean {
  return isUnder(file, tests) || file === 'conftest.py'
}

export function isSource(project: History, file: string): boolean {
  return file.endsWith('.py') && !isTest(project, file) && project.sources.some((at) => isUnder(file, at))
}

/** The non-merge commits that change the source by at most `maxLines`, newest first. */
export async function commitsOf(project: History, maxLines: number) {
  const since = `--since=${project.since}T00:00:00Z`
  const flags = ['--no-merges', '--min-parents=1', '--no-renames', '--numstat', '--format=%x00%H', since]
  const entries = (await history(project, ['log', ...flags, project.tip])).split('\0').slice(1)
  return entries.flatMap((entry) => {
    const [commit = '', ...rows] = entry.split('\n').filter(Boolean)
    const files = rows
      .map((row) => row.split('\t'))
      .map(([added, removed, file = '']) => ({ file, added: Number(added), removed: Number(removed) }))
    const source = files.filter(({ file }) => isSource(project, file))
    const size = sum(source.map(({ added, removed }) => added + removed))
    const tests = files.filter(({ file }) => isTest(project, file))
    return size > 0 && size <= maxLines ? { commit, source: source.map(({ file }) => file), tests } : []
  })
}
export type Commit = Awaited<ReturnType<typeof commitsOf>>[number]

export async function changedFiles(project: History, commit: string): Promise<string[]> {
  const names = await history(project, ['diff', '--name-only', '--no-renames', '-z', `${commit}^`, commit])
  return names.split('\0').filter(Boolean)
}

/** Writes the tree of `commit` into `dir`, but with the files `withheld` as its parent has them. */
export function writeTree(project: History, commit: string, dir: string, withheld: string[] = []) {
  return withScratch(async (scratch) => {
    await mkdir(dir, { recursive: true })
    const env = { GIT_INDEX_FILE: join(scratch, 'index'), GIT_WORK_TREE: dir, GIT_LITERAL_PATHSPECS: '1' }
    await history(project, ['read-tree', '--reset', '-u', commit], env)
    if (withheld.length > 0)
      await history(project, ['restore', `--source=${commit}^`, '--', ...withheld], env)
  })
}

/** Empty where the commit has no such file. */
export async function textAt(project: History, commit: string, file: string): Promise<string> {
  const listed = await history(project, ['ls-tree', commit, '--', file])
  return listed ? history(project, ['show', `${commit}:${file}`]) : ''
}

/** With one line of context, so that edits more than two lines apart are separate places. */
export async function sourceHunks(project: History, commit: string): Promise<Hunk[]> {
  const hunks: Hunk[] = []
  for (const file of (await changedFiles(project, commit)).filter((each) => isSource(project, each))) {
    const diff = await history(project, ['diff', '-U1', '--no-renames', `${commit}^`, commit, '--', file])
    for (const { lines, ...range } of parsePatch(diff)[0]?.hunks ?? []) {
      const kept = lines.filter((line) => /^[ +]/.test(line))
      const added = kept.flatMap((line, at) => (line.startsWith('+') ? range.newStart + at : []))
      hunks.push({ file, ...range, added, size: lines.filter((line) => /^[-+]/.test(line)).length })
    }
  }
  return hunks
}

export function withoutHunk(before: string, after: string, hunk: Hunk): string {
  const lines = (text: string) => text.split(/(?<=\n)/)
  const old = lines(before).slice(hunk.oldStart - 1, hunk.oldStart - 1 + hunk.oldLines)
  return lines(after)
    .toSpliced(hunk.newStart - 1, hunk.newLines, ...old)
    .join('')
}
