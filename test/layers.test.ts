import { readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { globSync } from 'tinyglobby'
import { describe, expect, it } from 'vitest'
import { ROOT } from './support/locations.js'

/** From the top down. */
const ROWS = [
  ['main', 'action', 'cli', 'options'],
  ['pipeline', 'github'],
  ['report'],
  ['engines/search', 'engines/agent'],
  ['triage', 'locate', 'verify', 'memory'],
  ['runner'],
  ['source', 'evidence'],
  ['python'],
  ['workspace', 'model'],
  ['core'],
]

const partOf = (file: string) => ROWS.flat().find((part) => new RegExp(`^${part}[./]`).test(file))
const rowOf = (file: string) => ROWS.findIndex((row) => row.includes(partOf(file) ?? ''))

function mayImport(importer: string, imported: string): boolean {
  return partOf(importer) === partOf(imported) || rowOf(importer) === 0 || rowOf(imported) > rowOf(importer)
}

const files = globSync('**/*.ts', { cwd: join(ROOT, 'src') })
const imports = files.flatMap((file) =>
  [
    ...readFileSync(join(ROOT, 'src', file), 'utf8').matchAll(/\b(?:from |import\(?\s*)'([@.\w][^'\s]*)'/g),
  ].map(([, specifier = '']) => ({ file, specifier, target: posix.join(file, '..', specifier) })),
)

describe('the layers of src/', () => {
  it('have a row for every file', () => {
    expect(files.filter((file) => !partOf(file))).toEqual([])
  })

  it('import only from the rows below them', () => {
    const internal = imports.filter(({ specifier }) => specifier.startsWith('.'))
    expect(internal.length).toBeGreaterThan(files.length)
    expect(internal.filter(({ file, target }) => !mayImport(file, target))).toEqual([])
  })

  it('know GitHub only in github/ and the action', () => {
    const users = imports.filter(({ specifier }) => specifier.startsWith('@actions/'))
    expect(new Set(users.map(({ file }) => partOf(file)))).toEqual(new Set(['action', 'github']))
  })
})
