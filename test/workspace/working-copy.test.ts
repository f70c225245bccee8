import * as fs from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, it, onTestFinished } from 'vitest'
import { PrivatePaths } from '../../src/workspace/copy/private-paths.js'
import { privateTree } from '../../src/workspace/copy/private-tree.js'
import { WorkingCopy } from '../../src/workspace/copy/working-copy.js'
import { Repository } from '../../src/workspace/repository.js'
import { Workspace } from '../../src/workspace/workspace.js'
import { temporaryFolder, writeFiles } from '../support/files.js'
import { recordProgress } from '../support/progress.js'
import { type GitProject, makeProject, stateOf } from '../support/project.js'

const FILES = {
  'a.py': 'a = 1\n',
  'pkg/b.py': 'b = 1\n',
  'pkg/deep/c.txt': 'c\n',
  '.gitignore': '*.bin\nmany/\n',
}

async function open(project: GitProject = makeProject(FILES)) {
  const workspace = await Workspace.open(await Repository.open(project.root), recordProgress())
  onTestFinished(() => workspace.close())
  const frozen = await workspace.freeze()
  const paths = new PrivatePaths(project.root, workspace.scratch)
  const layout = privateTree(frozen, paths, { environments: [], privateFolders: [], startUp: '' })
  const [writeLog, store] = [join(workspace.scratch, 'writes'), join(workspace.scratch, 'kept')]
  const copy = new WorkingCopy({ paths, layout, writeLog, store })
  return { frozen, copy, writeLog, at: (path: string) => join(paths.root, path) }
}

it('is as it was at the start after any writes, and never follows a link out of itself', async () => {
  const { copy, at } = await open()
  const outside = temporaryFolder('outside')
  writeFiles(outside, { 'b.py': 'theirs\n', 'deep/c.txt': 'theirs\n' })
  const [first, theirs] = [stateOf(at('.')), stateOf(outside)]
  const remove = (path: string) => fs.rmSync(path, { recursive: true, force: true })
  const writes: ((path: string) => void)[] = [
    remove,
    (path) => fs.writeFileSync(path, 'a = 2\n'),
    (path) => fs.chmodSync(path, 0o500),
    (path) => fs.renameSync(path, `${path}.moved`),
    (path) => fs.mkdirSync(join(path, 'new/deep'), { recursive: true }),
  ]
  const replacements: typeof writes = [
    (path) => fs.symlinkSync(outside, path),
    (path) => fs.linkSync(join(outside, 'b.py'), path),
    (path) => fs.mkdirSync(path),
  ]
  const path = fc.constantFrom('.', 'a.py', 'pkg', 'pkg/b.py', 'pkg/deep', 'new', '.git/HEAD')
  const steps = fc.array(fc.tuple(path, fc.constantFrom(...writes)), { maxLength: 4 })
  await fc.assert(
    fc.asyncProperty(steps, path, fc.constantFrom(...replacements), async (some, last, replace) => {
      await copy.withPatch([], async () => {
        for (const [target, write] of [...some, [last, remove] as const, [last, replace] as const]) {
          try {
            write(at(target))
          } catch {
            // An earlier step has taken its target away.
          }
        }
      })
      expect(await copy.withPatch([], async () => stateOf(at('.')))).toEqual(first)
      expect(stateOf(outside)).toEqual(theirs)
    }),
    { seed: 14, numRuns: 150 },
  )
})

it('gives each version of a patched file a second of its own, and takes new files away again', async () => {
  const { copy, at } = await open()
  const timeWith = (text: string) =>
    copy.withPatch(
      ['a.py', 'fresh/new.py'].map((path) => ({ path, before: null, after: Buffer.from(text) })),
      async () => {
        expect(fs.readFileSync(at('fresh/new.py'), 'utf8')).toBe(text)
        return Math.floor(fs.statSync(at('a.py')).mtimeMs / 1000)
      },
    )
  const original = Math.floor(fs.statSync(at('a.py')).mtimeMs / 1000)
  expect(new Set([original, await timeWith('a = 2\n'), await timeWith('a = 3\n')]).size).toBe(3)
  expect(await copy.withPatch([], async () => fs.existsSync(at('fresh')))).toBe(false)
})

it('does shared work again, alone, if other work wrote meanwhile', async () => {
  const { copy, at, writeLog } = await open()
  const reading = copy.share(copy.base, async () => {
    await delay(50)
    return fs.readFileSync(at('a.py'), 'utf8')
  })
  const writing = copy.share(copy.base, async () => {
    fs.appendFileSync(writeLog, 'a.py\n')
    fs.writeFileSync(at('a.py'), 'spoiled')
  })
  expect((await Promise.all([reading, writing]))[0]).toBe('a = 1\n')
})

it('keeps what a wrapper built, but not what it did to the source', async () => {
  const { copy, at } = await open()
  await copy.withPatch([], async () => {
    writeFiles(at('.'), { 'built.py': 'built\n', 'a.py': 'reformatted\n' })
    copy.keepBuildProducts(['a.py'])
    writeFiles(at('.'), { 'built.py': 'by a test\n' })
  })
  const read = async () => ['built.py', 'a.py'].map((path) => fs.readFileSync(at(path), 'utf8'))
  expect(await copy.withPatch([], read)).toEqual(['built\n', 'a = 1\n'])
})

it('copies small ignored files, links large ones, and leaves caches out, with git none the wiser', async () => {
  const project = makeProject({ ...FILES, 'model.weights': '' })
  project.write({ 'small.bin': 'small', 'large.bin': '', 'pkg/__pycache__/b.pyc': '', 'a.py': 'a = 2\n' })
  project.write(Object.fromEntries(Array.from({ length: 5001 }, (_, at) => [`many/${at}`, ''])))
  for (const path of ['large.bin', 'model.weights']) fs.truncateSync(project.path(path), 2 ** 28)
  const { frozen, at } = await open(project)
  expect([...frozen.linked].sort()).toEqual(['large.bin', 'many', 'model.weights'])
  expect([fs.readFileSync(at('small.bin'), 'utf8'), fs.existsSync(at('pkg/__pycache__'))]).toEqual([
    'small',
    false,
  ])
  project.write({ 'pkg/b.py': 'saved later\n' })
  const changed = (await frozen.repository.files()).filter(({ blob }) => !blob)
  expect(changed.map(({ path }) => path)).toEqual(['a.py'])
})

it('tells what a run deleted or overwrote, also among the files that are only linked', async () => {
  const project = makeProject(FILES)
  project.write({ 'large.bin': '', 'many/gone.bin': '', 'many/kept.bin': '' })
  for (const path of ['large.bin', 'many/gone.bin', 'many/kept.bin'])
    fs.truncateSync(project.path(path), 2 ** 28)
  const { copy, at } = await open(project)
  const damage = await copy.withPatch([], async () => {
    for (const path of ['pkg/deep', 'large.bin', 'many/gone.bin']) fs.rmSync(at(path), { recursive: true })
    writeFiles(at('.'), {
      'large.bin': 'small now',
      'a.py': FILES['a.py'],
      'pkg/b.py': 'b = 2\n',
      'new.txt': '',
    })
    return copy.damage([])
  })
  expect(damage).toEqual({
    deleted: ['many/gone.bin', 'pkg/deep/c.txt'],
    overwritten: ['large.bin', 'pkg/b.py'],
  })
})
