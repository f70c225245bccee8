import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { range } from '../../src/core/collections.js'
import { Secrets } from '../../src/core/secrets/secrets.js'
import { rejectionOf, withEntries } from '../../src/memory/entries.js'
import { emptyMemory } from '../../src/memory/format.js'
import { memoryFile, readMemory, writeMemory } from '../../src/memory/store.js'
import { temporaryFolder } from '../support/files.js'
import { FIXTURES } from '../support/locations.js'
import { recordProgress } from '../support/progress.js'
import { entryOf, lessonIn, memoryOf } from './entries.js'

it('reads a file of version 1 whole, however an editor has saved it', () => {
  const text = readFileSync(join(FIXTURES, 'memory-1.json'), 'utf8')
  for (const saved of [text, `\uFEFF${text.replaceAll('\n', '\r\n')}`]) {
    const folder = temporaryFolder()
    writeFileSync(memoryFile(folder), saved)
    expect(readMemory(folder, recordProgress())).toEqual(JSON.parse(text))
  }
})

it.each([
  ['', /is damaged/],
  ['{"version": 1, "entries": [', /is damaged/],
  ['{"version": 1, "entries": [{}], "pulls": []}', /is damaged/],
  ['{"version": 2, "trees": []}', /version 2, which a later release wrote/],
])('sets %j aside with a warning, and loses nothing', (text, warning) => {
  const [folder, progress] = [temporaryFolder(), recordProgress()]
  writeFileSync(memoryFile(folder), text)
  expect(readMemory(folder, progress)).toEqual(emptyMemory())
  expect(progress.warnings).toEqual([expect.stringMatching(warning)])
  const [aside = ''] = readdirSync(folder)
  expect([aside, readFileSync(join(folder, aside), 'utf8')]).toEqual([expect.stringMatching(/aside$/), text])
})

it('is bounded, keeps rejections longest, and holds no secret', () => {
  const [folder, progress] = [temporaryFolder(), recordProgress()]
  const lesson = lessonIn(`hunter2-hunter2 ${'x'.repeat(9000)}`)
  const entries = range(1, 700).map((n) => entryOf(`${n}`, { lesson, fate: n === 1 ? 'rejected' : 'landed' }))
  writeMemory(folder, memoryOf(...entries), new Secrets(['hunter2-hunter2']), progress)

  const ids = readMemory(folder, progress).entries.map(({ id }) => id)
  expect([ids.length, ...ids.slice(0, 2), ids.at(-1)]).toEqual([500, '1', '202', '700'])
  expect(statSync(memoryFile(folder)).size).toBeLessThan(500_000)
  expect(readFileSync(memoryFile(folder), 'utf8')).not.toContain('hunter2')
})

it('lets a verdict replace a bare repair, but not the other way round', () => {
  const rejected = entryOf('a', { fate: 'rejected', pull: 4, print: 'p' })
  const memory = withEntries(memoryOf(entryOf('a')), [rejected, entryOf('a')])
  expect(memory.entries).toEqual([rejected])
  expect(rejectionOf(memory, { id: 'moved', print: 'p' })?.pull).toBe(4)
  expect(rejectionOf(memory, { id: 'other', print: 'q' })).toBeUndefined()

  const landed = entryOf('a', { fate: 'landed', pull: 9, date: '2026-02-01' })
  expect(rejectionOf(withEntries(memory, [landed]), rejected)).toBeUndefined()
})
