import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { homedir, tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { withLock } from './lock.js'

export function cachePath(...parts: string[]): string {
  return resolve(process.env.REGREEN_BENCH_CACHE ?? join(homedir(), '.cache', 'regreen-bench'), ...parts)
}

export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12)
}

export async function readJson<T>(file: string): Promise<T> {
  return JSON.parse(await readFile(file, 'utf8'))
}

/** Renamed into place, so that an interrupted run leaves no half of a file. */
export async function writeJson(file: string, value: unknown): Promise<void> {
  await mkdir(dirname(file), { recursive: true })
  await writeFile(`${file}.${process.pid}`, JSON.stringify(value, null, 1))
  await rename(`${file}.${process.pid}`, file)
}

const underWay = new Map<string, Promise<unknown>>()

/** The value kept in `file`, computed first if need be. Callers share one computation, across processes too. */
export function cached<T>(file: string, compute: () => Promise<T>): Promise<T> {
  const load = async () => {
    if (!existsSync(file)) {
      await withLock(`${file}.lock`, async () => existsSync(file) || writeJson(file, await compute()))
    }
    return readJson<T>(file)
  }
  if (!underWay.has(file)) underWay.set(file, load())
  return underWay.get(file) as Promise<T>
}

export async function emptyFolder(folder: string): Promise<string> {
  await rm(folder, { recursive: true, force: true })
  await mkdir(folder, { recursive: true })
  return folder
}

/** A folder counts as built once the marker beside it exists; what an interrupted build left is removed. */
export async function cachedFolder(folder: string, build: () => Promise<unknown>): Promise<string> {
  await cached(`${folder}.done`, async () => {
    await emptyFolder(folder)
    await build()
    return true
  })
  return folder
}

export async function withScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'regreen-bench-'))
  try {
    return await use(folder)
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}
