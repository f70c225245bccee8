// Makes the tree of a commit or of a case, and says how its tests run.
import { existsSync } from 'node:fs'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { applyMutation, testPython } from '../environment.js'
import type { Suite } from '../suite.js'
import { changedFiles, isTest, sourceHunks, textAt, withoutHunk, writeTree } from './history.js'
import type { Project, Recipe } from './manifest.js'

function sourceIn({ sources }: Project, dir: string): string {
  return sources.find((each) => existsSync(join(dir, each))) ?? sources[0] ?? ''
}

export async function suiteIn(project: Project, dir: string): Promise<Suite> {
  const source = sourceIn(project, dir)
  const python = await testPython({ ...project, source: basename(source, '.py') })
  const path = source.startsWith('src/') ? ['-o', 'pythonpath=src'] : []
  // Over the years a project's own addopts have asked for plugins that its environment lacks.
  return {
    python,
    source,
    args: ['-m', 'pytest', '-o', 'addopts=', ...path, ...project.pytestArgs, project.tests],
  }
}

/** What an editable installation would have written. */
async function writeVersionStubs(project: Project, dir: string): Promise<void> {
  const source = join(dir, sourceIn(project, dir))
  if (!existsSync(source)) return
  if ((await readFile(join(source, '__init__.py'), 'utf8')).includes('._version import')) {
    return writeFile(join(source, '_version.py'), '__version__ = "0.0.0"\n')
  }
  await mkdir(`${source}.egg-info`, { recursive: true })
  await writeFile(
    `${source}.egg-info/PKG-INFO`,
    `Metadata-Version: 2.1\nName: ${project.name}\nVersion: 0.0.0\n`,
  )
}

export async function commitTree(project: Project, commit: string, dir: string, withheld: string[] = []) {
  await writeTree(project, commit, dir, withheld)
  if (project.versionStubs) await writeVersionStubs(project, dir)
}

export async function caseTree(project: Project, recipe: Recipe, dir: string): Promise<void> {
  const { kind, commit, file, mutation } = recipe
  const changed = kind === 'outdated' ? await changedFiles(project, commit) : []
  const tests = changed.filter((each) => isTest(project, each))
  await commitTree(project, commit, dir, tests)
  if (file && mutation) await applyMutation(join(dir, file), mutation)
  if (recipe.hunk === undefined) return
  const hunk = (await sourceHunks(project, commit))[recipe.hunk - 1]
  if (!hunk) throw new Error(`${project.name} ${commit} has no hunk ${recipe.hunk}.`)
  const before = await textAt(project, `${commit}^`, hunk.file)
  await writeFile(join(dir, hunk.file), withoutHunk(before, await textAt(project, commit, hunk.file), hunk))
}

/** All of a project's settings that a tree or its test run depends on, for the cache's keys. */
export function setupOf({ url, sources, tests, requirements, pytestArgs, versionStubs }: Project) {
  return [url, sources, tests, requirements, pytestArgs, versionStubs]
}
