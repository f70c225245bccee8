import { existsSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { globSync } from 'tinyglobby'
import { describe, expect, it } from 'vitest'
import { groupBy } from '../src/core/collections.js'
import { ROOT } from './support/locations.js'

/** From the top down. */
const ROWS = [
  ['main', 'action', 'cli', 'options'],
  ['pipeline', 'github'],
  ['report'],
  ['engines/search', 'engines/agent', 'engines/complete', 'engines/update-tests', 'engines/migrate'],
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

type Edge = [from: string, to: string]

const PROBE = join(ROOT, 'src/runner/python/probe')

/** Between modules, by their dotted names. Imports inside a function count too. */
const probeImports = globSync('**/*.py', { cwd: PROBE }).flatMap((file) => {
  const parts = file.slice(0, -'.py'.length).split('/')
  const module = parts.join('.').replace(/\.__init__$/, '')
  const statements = readFileSync(join(PROBE, file), 'utf8').matchAll(/^ *from (\.*)([\w.]*) import (.*)/gm)
  return [...statements].flatMap(([, dots = '', name, names = '']) => {
    const from = [...(dots ? parts.slice(0, -dots.length) : []), name].filter(Boolean).join('.')
    return names.split(', ').map((each): Edge => {
      const isModule = existsSync(join(PROBE, ...from.split('.'), `${each}.py`))
      return [module, isModule ? `${from}.${each}` : from]
    })
  })
})

/** What is left after taking away, again and again, every edge that nothing leads to or that leads nowhere. */
function inCycles(edges: Edge[]): Edge[] {
  const [sources, targets] = [0, 1].map((end) => new Set(edges.map((edge) => edge[end])))
  const left = edges.filter(([from, to]) => targets?.has(from) && sources?.has(to))
  return left.length === edges.length ? edges : inCycles(left)
}

describe('the layers of src/', () => {
  it('have a row for every file', () => {
    expect(files.filter((file) => !partOf(file))).toEqual([])
  })

  it('import only from the rows below them', () => {
    const internal = imports.filter(({ specifier }) => specifier.startsWith('.'))
    expect(internal.length).toBeGreaterThan(files.length)
    expect(internal.filter(({ file, target }) => !mayImport(file, target))).toEqual([])
  })

  it('have no import cycle, not even of types', () => {
    const edges = imports.flatMap(({ file, specifier, target }): Edge[] =>
      specifier.startsWith('.') ? [[file, target.replace(/\.js$/, '.ts')]] : [],
    )
    expect(inCycles(edges)).toEqual([])
  })

  it('have no import cycle in the probe', () => {
    expect(probeImports.length).toBeGreaterThan(100)
    expect(inCycles(probeImports)).toEqual([])
  })

  it('have at most 15 files side by side', () => {
    const all = globSync('**/*.{ts,py}', { cwd: join(ROOT, 'src') })
    const crowded = [...groupBy(all, posix.dirname)].filter(([, inside]) => inside.length > 15)
    expect(crowded.map(([folder]) => folder)).toEqual([])
  })

  it('know GitHub only in github/ and the action', () => {
    const users = imports.filter(({ specifier }) => specifier.startsWith('@actions/'))
    expect(new Set(users.map(({ file }) => partOf(file)))).toEqual(new Set(['action', 'github']))
  })
})
