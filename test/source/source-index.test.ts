import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { indexCacheFile } from '../../src/source/index-cache.js'
import type { SourceIndex } from '../../src/source/source-index.js'
import { temporaryFolder } from '../support/files.js'
import { recordProgress } from '../support/progress.js'
import { makeProject } from '../support/project.js'
import { indexOf } from '../support/source.js'

const FILES = { 'a.py': 'def a(): pass\n', 'b.py': 'def b(): pass\n', 'notes.txt': 'def c(): pass\n' }

const namesIn = (index: SourceIndex) =>
  index.files.flatMap((file) => index.outline(file).definitions.map(({ name }) => name)).sort()

it('parses only the files whose content it has not seen', async () => {
  const [project, cache] = [makeProject(FILES), temporaryFolder('cache')]
  const build = async () => {
    const index = await indexOf(project, cache)
    return [index.parsed, ...namesIn(index)]
  }
  expect(await build()).toEqual([2, 'a', 'b'])
  expect(await build()).toEqual([0, 'a', 'b'])
  project.write({ 'a.py': 'def x(): pass\n', 'new.py': 'def n(): pass\n' })
  expect(await build()).toEqual([2, 'b', 'n', 'x'])
  project.git('mv', 'b.py', 'moved.py')
  project.commit()
  expect(await build()).toEqual([0, 'b', 'n', 'x'])
  project.git('switch', '--quiet', '--detach', 'HEAD~')
  expect(await build()).toEqual([0, 'a', 'b'])
})

it.each<[string, (file: string) => void]>([
  ['missing', (file) => rmSync(file)],
  ['empty', (file) => writeFileSync(file, '')],
  ['cut short', (file) => writeFileSync(file, readFileSync(file).subarray(0, -20))],
  ['altered', (file) => writeFileSync(file, readFileSync(file, 'utf8').replace('"a"', '"z"'))],
])('parses again and mends a cache that is %s', async (_, damage) => {
  const [project, cache] = [makeProject(FILES), temporaryFolder('cache')]
  await indexOf(project, cache)
  damage(indexCacheFile(cache))
  const index = await indexOf(project, cache)
  expect([index.parsed, ...namesIn(index)]).toEqual([2, 'a', 'b'])
  expect((await indexOf(project, cache)).parsed).toBe(0)
})

it('only warns when the cache cannot be written', async () => {
  const [project, progress] = [makeProject(FILES), recordProgress()]
  expect(namesIn(await indexOf(project, project.path('notes.txt/cache'), progress))).toEqual(['a', 'b'])
  expect(progress.warnings).toEqual([expect.stringContaining('Set cache-dir')])
})

it('reads files with a BOM, CRLF or a declared encoding', async () => {
  const index = await indexOf(
    makeProject({
      'bom.py': '\uFEFFdef first():\r\n    pass\r\n',
      'latin.py': Buffer.from('# coding: latin-1\ndef größe(): pass\n', 'latin1'),
    }),
  )
  expect(namesIn(index)).toEqual(['first', 'größe'])
  expect(index.lines('bom.py')).toEqual(['def first():', '    pass'])
})
