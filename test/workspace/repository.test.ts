import { rmSync, symlinkSync, utimesSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { Base } from '../../src/workspace/base.js'
import { Repository } from '../../src/workspace/repository.js'
import { makeProject } from '../support/project.js'

it('lists regular files, with a blob hash only where it describes what is on disk', async () => {
  const project = makeProject({
    '.gitignore': 'ignored.py\n',
    'app/größe b.py': '1',
    'edited.py': '2',
    'gone.py': '3',
  })
  symlinkSync('edited.py', project.path('link.py'))
  project.commit()
  project.write({ 'edited.py': 'new', 'new.py': '', 'ignored.py': '', 'e/pyvenv.cfg': '', 'e/lib/x.py': '' })
  rmSync(project.path('gone.py'))
  const repository = await Repository.open(project.path('app'))
  expect(repository).toMatchObject({ root: project.root, project: 'app' })
  expect((await repository.files()).slice(1)).toEqual([
    { path: 'app/größe b.py', tracked: true, blob: project.git('hash-object', 'app/größe b.py') },
    { path: 'edited.py', tracked: true },
    { path: 'new.py', tracked: false },
  ])
})

it.each(['missing', 'a.py', 'a.py/deeper'])('refuses %s as the working directory', async (path) => {
  await expect(Repository.open(makeProject({ 'a.py': '' }).path(path))).rejects.toThrow(/is not a folder/)
})

describe('the base', () => {
  it('is where the change left its branch, and the change includes uncommitted work', async () => {
    const project = makeProject({ 'a.py': '1\n2\n3\n4\n5\n6\n', 'touched.py': '1\n', 'theirs.py': '1\n' })
    const fork = project.git('rev-parse', 'HEAD')
    project.write({ 'theirs.py': '2\n' })
    project.commit()
    project.git('switch', '--quiet', '--create', 'change', fork)
    project.write({ 'a.py': 'one\n2\n3\n4\n5\n6\n', 'new\tfile.py': '1\n2\n' })
    project.commit()
    project.write({ 'a.py': 'one\n2\n3\n4\n6\n' })
    utimesSync(project.path('touched.py'), 1, 1)

    const base = await Base.resolve(await Repository.open(project.root), 'main')
    expect(base.commit).toBe(fork)
    expect(await base.changedFiles()).toEqual(['a.py', 'new\tfile.py'])
    expect(await base.changedLines(['a.py', 'new\tfile.py'])).toEqual(
      new Map([
        ['a.py', new Set([1, 4, 5])],
        ['new\tfile.py', new Set([1, 2])],
      ]),
    )
    expect([String(await base.read('theirs.py')), await base.read('new\tfile.py')]).toEqual(['1\n', null])
  })

  it.each(['mian', '--all'])('cannot be %s', async (revision) => {
    const repository = await Repository.open(makeProject({}).root)
    await expect(Base.resolve(repository, revision)).rejects.toThrow(/is not a commit/)
  })
})

it('counts an empty file that comes or goes as part of the change', async () => {
  const project = makeProject({ 'old/__init__.py': '', 'same/__init__.py': '' })
  project.write({ 'new/__init__.py': '', 'same/__init__.py': '' })
  project.git('rm', '--quiet', 'old/__init__.py')
  project.git('add', 'new')
  const base = await Base.resolve(await Repository.open(project.root), 'HEAD')
  expect(await base.changedFiles()).toEqual(['new/__init__.py', 'old/__init__.py'])
})
