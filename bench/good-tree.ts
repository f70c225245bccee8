// A package's tree without the bug: from an sdist, from a commit or from a folder of the benchmark.
import { readFileSync } from 'node:fs'
import { cp, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { globSync } from 'tinyglobby'
import { cachedFolder, cachePath, digest } from './cache.js'
import { changedFiles, isSource, isTest, textAt, writeTree } from './changes/history.js'
import { release } from './environment.js'
import type { FixedBug, History, Package } from './manifest.js'

const HERE = fileURLToPath(new URL('.', import.meta.url))

const filesIn = (folder: string) => globSync('**/*.py', { cwd: join(HERE, folder) }).sort()

export function folderVersion(folder: string): string {
  return digest(filesIn(folder).map((file) => [file, readFileSync(join(HERE, folder, file), 'utf8')]))
}

async function writeFolder(folder: string, version: string, dir: string): Promise<void> {
  for (const file of filesIn(folder)) await cp(join(HERE, folder, file), join(dir, file))
  if (folderVersion(folder) !== version)
    throw new Error(`bench/${folder} has changed since its faults were drawn. Run bench:mutate for it again.`)
}

/** Only the commit's source and tests are taken, since its changelog and docs could give the fix away. */
export async function writeFixedTree(git: History, commit: string, dir: string): Promise<void> {
  const others = (await changedFiles(git, commit)).filter(
    (file) => !isTest(git, file) && !isSource(git, file),
  )
  await writeTree(git, commit, dir, others)
}

/** Copy it before changing anything. */
export function goodTree({ name, git, folder }: Package, version: string): Promise<string> {
  const dir = cachePath('releases', `${name}-${version}`)
  if (git) return cachedFolder(dir, () => writeFixedTree(git, version, dir))
  if (folder) return cachedFolder(dir, () => writeFolder(folder, version, dir))
  return release(name, version)
}

export async function takeBackFix({ name, git }: Package, { good, file }: FixedBug, dir: string) {
  if (!git) throw new Error(`${name} has a bug that a commit fixed, but the manifest gives it no "git".`)
  await writeFile(join(dir, file), await textAt(git, `${good}^`, file))
}
