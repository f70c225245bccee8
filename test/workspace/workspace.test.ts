import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import {
  chmodSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { describe, expect, it } from 'vitest'
import type { Patch } from '../../src/core/types.js'
import { Journal } from '../../src/workspace/journal.js'
import { Repository } from '../../src/workspace/repository.js'
import { Safekeeping } from '../../src/workspace/safekeeping.js'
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

/** Leaves what a run leaves that is killed after its tests have done something. */
async function killedAfter(project: GitProject, misbehave: (project: GitProject) => void): Promise<void> {
  // Times of change are as coarse as the kernel's tick.
  const tick = () => delay(25)
  const safekeeping = new Safekeeping(await Repository.open(project.root))
  await tick()
  await safekeeping.take({ alsoKeep: ['junit.xml'], exempt: [], displaced: temporaryFolder('displaced') })
  misbehave(project)
  safekeeping.stop()
  await tick()
  utimesSync(safekeeping.pulse, new Date(), new Date())
  await tick()
}

describe('closing, or the run after a kill, undoes what tests did', () => {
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

    await killedAfter(project, misbehave)
    await (await open(project)).workspace.close()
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

describe('the run after a kill leaves alone', () => {
  const litter = (project: GitProject) => project.write({ 'data/clean.txt': 'by a test\n', 'litter.txt': '' })
  const outsideGit = (project: GitProject) =>
    Object.entries(project.state()).filter(([path]) => !path.startsWith('.git/'))

  it.each<[string, (project: GitProject) => void]>([
    ['edits and new files', (project) => project.write({ 'staged.py': 'mine\n', 'new/mine.py': '' })],
    [
      'deletions',
      (project) => ['staged.py', 'notes'].map((path) => rmSync(project.path(path), { recursive: true })),
    ],
    ['a renamed folder', (project) => renameSync(project.path('notes'), project.path('papers'))],
    ['old files that are no longer ignored', (project) => project.write({ '.gitignore': '' })],
    ['what was staged', (project) => project.git('add', 'edited.py')],
  ])('%s', async (_, work) => {
    const [project, twin] = [busyCheckout(), busyCheckout()]
    await killedAfter(project, litter)
    for (const checkout of [project, twin]) work(checkout)
    await (await open(project)).workspace.close()
    expect(outsideGit(project)).toEqual(outsideGit(twin))
    expect(project.git('status', '--porcelain')).toBe(twin.git('status', '--porcelain'))
  })

  it('a file that both changed, and hands over the uncommitted work that it held', async () => {
    const project = busyCheckout()
    await killedAfter(project, () => project.write({ 'edited.py': 'by a test\n' }))
    project.write({ 'edited.py': 'mine\n' })
    const { workspace, displaced, warnings } = await open(project)
    await workspace.close()
    expect(project.read('edited.py')).toBe('mine\n')
    expect(readFileSync(join(displaced, 'edited.py.earlier'), 'utf8')).toBe('uncommitted\n')
    expect(warnings).toEqual([expect.stringContaining('left edited.py alone')])
  })

  it('everything, if another commit is checked out', async () => {
    const project = busyCheckout()
    await killedAfter(project, litter)
    project.git('commit', '--quiet', '--message', 'Later')
    const before = outsideGit(project)
    const { workspace, warnings } = await open(project)
    await workspace.close()
    expect(outsideGit(project)).toEqual(before)
    expect(warnings).toEqual([expect.stringContaining('litter.txt alone')])
  })
})

describe('a patch', () => {
  it('that version 0.1.0 left is undone', async () => {
    const project = makeProject({ 'a.py': 'old\n' })
    const before = project.state()
    const facts = { mode: statSync(project.path('a.py')).mode & 0o777, mtime: 1e9 }
    const entry = { path: 'a.py', before: btoa('old\n'), after: btoa('new\n'), facts, newFolders: [] }
    project.write({ 'a.py': 'new\n', '.git/regreen-journal.json': JSON.stringify([entry]) })
    await (await open(project)).workspace.close()
    expect(project.state()).toEqual(before)
  })

  it('whose journal is damaged stops the run, with the way out', async () => {
    const project = makeProject({})
    project.write({ '.git/regreen-journal.json': '[{' })
    await expect(open(project)).rejects.toThrow(/cannot undo.*\n.*delete regreen-journal.json/)
  })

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

  it('hands over what a person saved in its file meanwhile', async () => {
    const project = busyCheckout()
    const before = project.state()
    const { workspace, displaced, warnings } = await open(project)
    await workspace.withPatch(PATCH, async () => project.write({ 'edited.py': 'saved just now\n' }))
    await workspace.close()
    expect(project.state()).toEqual(before)
    expect(readFileSync(join(displaced, 'edited.py'), 'utf8')).toBe('saved just now\n')
    expect(warnings).toEqual([expect.stringContaining('edited.py')])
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

  it('is respected while its holder in another container shows life, and not after', async () => {
    const project = makeProject({})
    project.write({ '.git/regreen.lock': '1 elsewhere' })
    const beat =
      'console.log(); setInterval(() => fs.utimesSync(".git/regreen.lock", new Date(), new Date()), 20)'
    const holder = spawn(process.execPath, ['-e', beat], { cwd: project.root })
    try {
      await once(holder.stdout, 'data')
      project.write({ '.git/regreen.lock': '1 elsewhere' })
      await expect(open(project)).rejects.toThrow('Another Regreen (process 1)')
    } finally {
      holder.kill()
    }
    await once(holder, 'exit')
    await (await open(project)).workspace.close()
    expect(project.has('.git/regreen.lock')).toBe(false)
  })

  it.runIf(process.platform === 'linux')('is taken over when its id has passed to a stranger', async () => {
    const project = makeProject({})
    project.write({ '.git/regreen.lock': `${process.ppid} ${hostname()} 1` })
    await (await open(project)).workspace.close()
    expect(project.has('.git/regreen.lock')).toBe(false)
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
