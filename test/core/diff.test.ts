import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  diffBytes,
  diffText,
  hunksBetween,
  mapLine,
  mergePatches,
  sizeOf,
} from '../../src/core/patches/diff.js'
import type { FileEdit, Patch } from '../../src/core/types.js'
import { temporaryFolder, writeFiles } from '../support/files.js'

const seed = 20_261_225

const edit = (before: string, after: string, path = 'a.py'): FileEdit => ({
  path,
  before: Buffer.from(before),
  after: Buffer.from(after),
})

function afterGitApply(patch: Patch): (Buffer | null)[] {
  const folder = temporaryFolder('apply')
  for (const { path, before } of patch) if (before) writeFiles(folder, { [path]: before })
  execFileSync('git', ['apply', '--whitespace=nowarn'], {
    cwd: folder,
    input: diffBytes(patch),
    stdio: 'pipe',
  })
  return patch.map(({ path }) => (existsSync(join(folder, path)) ? readFileSync(join(folder, path)) : null))
}

describe('diffBytes', () => {
  const line = fc.constantFrom(
    '',
    'x = 1',
    '  é',
    '-- a/x',
    '++ b/x',
    '@@ -1 +1 @@',
    '\\ No',
    'a\rb',
    '\f',
    '\x85',
  )
  const form = fc.record({
    start: fc.constantFrom('utf8', 'bom', 'latin1'),
    endings: fc.constantFrom(['\n'], ['\r\n'], ['\n', '\r\n']),
  })
  const text = fc.record({ lines: fc.array(line, { maxLength: 14 }), endsInNewline: fc.boolean() })
  const fileEdit = fc
    .tuple(form, fc.option(text, { freq: 12 }), fc.option(text, { freq: 12 }))
    .map(([{ start, endings }, ...sides]) =>
      sides.map((side) => {
        if (!side) return null
        const whole = side.lines.map((each, at) => each + endings[at % endings.length]).join('')
        const cut = side.endsInNewline ? whole : whole.replace(/\r?\n$/, '')
        return Buffer.from(start === 'bom' ? `\uFEFF${cut}` : cut, start === 'latin1' ? 'latin1' : 'utf8')
      }),
    )
    .filter(([before, after]) => before?.toString('hex') !== after?.toString('hex'))
  const paths = ['a.py', 'with space/b c.py', 'größe.py', 'quo"te.py', 'tab\t.py']

  it('is applied by git byte for byte, whatever the encoding, line ends and file names', () => {
    fc.assert(
      fc.property(fc.array(fileEdit, { minLength: 1, maxLength: paths.length }), (edits) => {
        const patch = edits.map(([before = null, after = null], at) => ({
          path: paths[at] ?? '',
          before,
          after,
        }))
        expect(afterGitApply(patch)).toEqual(patch.map(({ after }) => after))
      }),
      { seed, numRuns: 150 },
    )
  })

  it('creates and deletes empty files', () => {
    const patch = [
      { path: 'new/__init__.py', before: null, after: Buffer.alloc(0) },
      { path: 'old/__init__.py', before: Buffer.alloc(0), after: null },
      edit('a\n', 'b\n'),
    ]
    expect(afterGitApply(patch)).toEqual(patch.map(({ after }) => after))
  })

  it('leaves out a file that does not change', () => {
    const patch = [edit('same\n', 'same\n', 'same.py'), edit('a\n', 'b\n')]
    expect(afterGitApply(patch).map(String)).toEqual(['same\n', 'b\n'])
    expect(diffText(patch)).not.toContain('same.py')
  })
})

it('shows people a Latin-1 file in its own letters', () => {
  const [before, after] = ['größe = 1\n', 'größe = 2\n'].map((text) => Buffer.from(text, 'latin1'))
  expect(diffText([{ path: 'a.py', before: before ?? null, after: after ?? null }])).toContain('+größe = 2\n')
})

it('counts added and removed lines as the size', () => {
  expect(sizeOf([edit('a\nb\nc\n', 'a\nB\nc\nd\n'), edit('x\n', '', 'b.py')])).toBe(4)
})

it('maps each line that survives to its new place', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', 'c', 'd'), { maxLength: 12 })
  fc.assert(
    fc.property(lines, lines, (before, after) => {
      const hunks = hunksBetween(before, after)
      const kept = before.flatMap((text, at) => {
        const line = mapLine(hunks, at + 1)
        return line === undefined ? [] : [{ text, line }]
      })
      expect(kept.map(({ line }) => after[line - 1])).toEqual(kept.map(({ text }) => text))
      expect(kept).toHaveLength(before.length - hunks.flatMap(({ removed }) => removed).length)
    }),
    { seed },
  )
})

describe('mergePatches', () => {
  it('joins edits of different lines, in any order', () => {
    const change = fc.record({ at: fc.nat(11), kind: fc.constantFrom('replace', 'delete', 'grow') })
    const changes = fc.uniqueArray(change, { selector: ({ at }) => at >> 1, minLength: 2 })
    const fileWith = (made: { at: number; kind: string }[]) =>
      Array.from({ length: 12 }, (_, line) => {
        const kind = made.find(({ at }) => at === line)?.kind ?? 'keep'
        return { keep: `${line}\r\n`, replace: `é${line}\r\n`, delete: '', grow: `x${line}\r\ny${line}\r\n` }[
          kind
        ]
      }).join('')
    fc.assert(
      fc.property(changes, (made) => {
        const merged = mergePatches(made.map((one) => [edit(fileWith([]), fileWith([one]))]))
        expect(merged).toEqual([edit(fileWith([]), fileWith(made))])
      }),
      { seed },
    )
  })

  it.each([
    ['replace the same line', 'a\nX\n', 'a\nY\n'],
    ['insert at the same place', 'a\nX\nb\n', 'a\nY\nb\n'],
  ])('refuses edits that %s', (_, one, other) => {
    expect(mergePatches([[edit('a\nb\n', one)], [edit('a\nb\n', other)]])).toBeUndefined()
  })

  it('keeps edits of different files', () => {
    const [one, other] = [edit('a\n', 'b\n'), edit('a\n', 'c\n', 'b.py')]
    expect(mergePatches([[one], [other]])).toEqual([one, other])
  })
})
