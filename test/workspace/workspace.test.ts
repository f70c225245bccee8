import { spawnSync } from 'node:child_process'
import { chmodSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, symlinkSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import type { Patch } from '../../src/core/types.js'
import { Journal } from '../../src/workspace/journal.js'
import { Repository } from '../../src/workspace/repository.js'
import { Workspace } from '../../src/workspace/workspace.js'
import { temporaryFolder } from '../support/files.js'
import { recordProgress } from '../support/progress.js'
import { type GitProject, makeProject } from '../support/project.js'

const PATCH: Patch = [
  { path: 'edited.py', before: Buffer.from('uncommitted\n'), after: Buffer.from('patched\n') },
  { path: 'new/deep/module.py', before: null, after: Buffer.from('new\n') },
  { path: 'data/clean.txt', before: Buffer.from('clean\n'), after: null },
]

/** A checkout with every kind of uncommitted work. */
function busyCheckout(): GitProject {
  const project = makeProject({
    '.gitignore': 'junit.xml\n*.log\n',
    'data/clean.txt': 'clean\n',
    ...Object.fromEntries(
      ['edited', 'staged', 'deleted', 'unwatched'].map((name) => [`${name}.py`, `${name}\n`]),
    ),
  })
  project.git('update-index', '--assume-unchanged', 'unwatched.py')
  project.write({ 'staged.py': 'in the index\n' })
  project.git('add', 'staged.py')
  project.write({
    'edited.py': 'uncommitted\n',
    'unwatched.py': 'private\n',
    'notes/todo.txt': 'untracked\n',
    'junit.xml': '<testsuite/>',
    'run.log': 'ignored\n',
  })
  chmodSync(project.path('edited.py'), 0o755)
  rmSync(project.path('deleted.py'))
  mkdirSync(project.path('notes/empty'))
  return project
}

async function open(project: GitProject) {
  const progress = recordProgress()
  const displaced = temporaryFolder('displaced')
  const options = { displaced, cacheDir: temporaryFolder('cache'), progress }
  const workspace = Workspace.open(await Repository.open(project.root), options)
  await workspace.protect([project.path('junit.xml')])
  return { workspace, displaced, warnings: progress.warnings }
}

describe('closing undoes what tests did', () => {
  const overwriting = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, 'by a test\n']))
  const remove = (project: GitProject, path: string) => rmSync(project.path(path), { recursive: true })

  it.each<[string, (project: GitProject) => void]>([
    ['to clean files', (project) => project.write(overwriting('data/clean.txt', 'staged.py'))],
    [
      'to uncommitted work and artifacts',
      (project) =>
        project.write(overwriting('edited.py', 'deleted.py', 'unwatched.py', 'notes/todo.txt', 'junit.xml')),
    ],
    ['by adding files', (project) => project.write(overwriting('out/deep/a.txt', 'notes/empty/b.txt'))],
    [
      'by adding empty folders',
      (project) => void mkdirSync(project.path('data/out/deep'), { recursive: true }),
    ],
    ['by deleting folders', (project) => ['data', 'notes'].map((path) => remove(project, path))],
    ['to a mode', (project) => chmodSync(project.path('data/clean.txt'), 0o755)],
    ['to .gitignore', (project) => project.write({ '.gitignore': '*.txt\n', 'hidden.txt': '' })],
    ['to the index', (project) => project.git('rm', '--cached', 'data/clean.txt')],
    [
      'by putting a file in place of a folder',
      (project) => {
        for (const path of ['data', 'notes']) remove(project, path)
        project.write(overwriting('data', 'notes'))
      },
    ],
  ])('%s', async (_, misbehave) => {
    const project = busyCheckout()
    const before = project.state()
    const { workspace } = await open(project)
    misbehave(project)
    await workspace.close()
    expect(project.state()).toEqual(before)
  })

  it.each(['clean\n', 'changed\n'])('by linking a folder elsewhere, and leaves %j there', async (text) => {
    const project = busyCheckout()
    const before = project.state()
    const { workspace } = await open(project)
    const outside = join(temporaryFolder('outside'), 'data')
    renameSync(project.path('data'), outside)
    symlinkSync(outside, project.path('data'))
    project.write({ 'data/clean.txt': text })
    await workspace.close()
    expect(project.state()).toEqual(before)
    expect(readFileSync(join(outside, 'clean.txt'), 'utf8')).toBe(text)
  })

  it('and keeps what it overwrote, which a person may have written', async () => {
    const project = busyCheckout()
    const { workspace, displaced, warnings } = await open(project)
    project.write({ 'edited.py': 'saved meanwhile\n' })
    await workspace.close()
    expect(readFileSync(join(displaced, 'edited.py'), 'utf8')).toBe('saved meanwhile\n')
    expect(warnings).toEqual([expect.stringMatching(/edited.py.*displaced\//)])
  })
})

describe('a patch', () => {
  it('is on disk only while the work lasts, even if that throws', async () => {
    const project = busyCheckout()
    const before = project.state()
    const second = () => Math.floor(statSync(project.path('edited.py')).mtimeMs / 1000)
    const seconds = [second()]
    const { workspace, warnings } = await open(project)
    const work = async () => {
      seconds.push(second())
      throw new Error(
        [project.read('edited.py'), project.read('new/deep/module.py'), project.has('data/clean.txt')].join(),
      )
    }
    for (const _ of [1, 2])
      await expect(workspace.withPatch(PATCH, work)).rejects.toThrow('patched\n,new\n,false')
    await workspace.close()
    expect(project.state()).toEqual(before)
    expect(warnings).toEqual([])
    expect(new Set(seconds).size, 'versions that share a second would share bytecode').toBe(3)
    expect(second()).toBe(seconds[0])
  })

  it('is refused if its file has changed since', async () => {
    const project = busyCheckout()
    const { workspace } = await open(project)
    project.write({ 'edited.py': 'saved meanwhile\n' })
    await expect(workspace.withPatch(PATCH, async () => {})).rejects.toThrow('edited.py changed while')
    await workspace.close()
  })

  it('stays when it is kept, in a file of the same mode', async () => {
    const project = busyCheckout()
    const { workspace } = await open(project)
    await workspace.keep(PATCH)
    await workspace.close()
    expect([project.read('edited.py'), project.has('data/clean.txt')]).toEqual(['patched\n', false])
    expect(statSync(project.path('edited.py')).mode & 0o777).toBe(0o755)
  })

  it('that a killed run left is undone by the next, but for a file that was edited since', async () => {
    const project = busyCheckout()
    new Journal(await Repository.open(project.root), project.path('.git/regreen-journal.json')).apply(PATCH)
    project.write({ 'edited.py': 'edited since\n' })
    const { workspace, warnings } = await open(project)
    await workspace.close()
    expect([project.read('data/clean.txt'), project.has('new')]).toEqual(['clean\n', false])
    expect(project.read('edited.py')).toBe('edited since\n')
    expect(warnings).toEqual([
      expect.stringContaining('Restored'),
      expect.stringContaining('edited.py, edited since'),
    ])
  })
})

describe('the lock', () => {
  const lockedBy = (pid: number) => {
    const project = makeProject({})
    project.write({ '.git/regreen.lock': `${pid} ${hostname()}` })
    return project
  }

  it('keeps out a second run', async () => {
    await expect(open(lockedBy(process.ppid))).rejects.toThrow(`Another Regreen (process ${process.ppid})`)
  })

  it.each([
    ['has ended', () => spawnSync('git', ['--version']).pid],
    ['had our own id, as in a restarted container', () => process.pid],
  ])('is taken over from a process that %s', async (_, pid) => {
    const project = lockedBy(pid())
    await (await open(project)).workspace.close()
    expect(project.has('.git/regreen.lock')).toBe(false)
  })
})
