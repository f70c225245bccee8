import { readFileSync, statSync } from 'node:fs'
import { posix } from 'node:path'
import { z } from 'zod'
import { getOrAdd } from '../core/collections.js'
import { toLineBits } from '../core/coverage.js'
import { decodeText, parseJson } from '../core/text/text.js'
import { CUT_SHORT, tooLarge, type Unusable } from './artifact.js'
import type { CoverageSink } from './coverage-data.js'
import { readXml } from './xml.js'

// Readers for coverage.py's reports. Only the JSON report can record which test ran a line.

/** These files are read whole, and take several times their size in memory. */
const LARGEST_TEXT = 128 * 2 ** 20
const LAST_LINE = 10_000_000

const isLine = (line: number) => Number.isInteger(line) && line > 0 && line <= LAST_LINE
const bitsOf = (lines: number[]) => toLineBits(lines.filter(isLine))

const jsonSchema = z.object({
  files: z.record(
    z.string(),
    z.object({
      executed_lines: z.array(z.number()),
      contexts: z.record(z.string(), z.array(z.string())).optional(),
    }),
  ),
})

function readText(file: string): string | Unusable {
  if (statSync(file).size > LARGEST_TEXT)
    return tooLarge(
      LARGEST_TEXT,
      'To skip that, give Regreen the data file, .coverage, which is far smaller.',
    )
  return decodeText(readFileSync(file))
}

export function readCoverageJson(file: string, sink: CoverageSink): Unusable | undefined {
  const text = readText(file)
  if (typeof text !== 'string') return text
  const json = parseJson(text)
  const report = jsonSchema.safeParse(json).data
  if (!report) return json === undefined ? CUT_SHORT : { unusable: "is JSON, but not coverage.py's report" }
  for (const [path, { executed_lines, contexts = {} }] of Object.entries(report.files)) {
    const byContext = new Map<string, number[]>(
      Object.keys(contexts).length > 0 ? [] : [['', executed_lines]],
    )
    for (const [line, names] of Object.entries(contexts)) {
      for (const name of names) getOrAdd(byContext, name, () => []).push(Number(line))
    }
    for (const [context, lines] of byContext) sink(path, context, bitsOf(lines))
  }
  return undefined
}

export function readLcov(file: string, sink: CoverageSink): Unusable | undefined {
  const text = readText(file)
  if (typeof text !== 'string') return text
  const records = text.split(/^end_of_record\s*/m)
  if (records.pop()) return CUT_SHORT
  for (const record of records) {
    const lines = [...record.matchAll(/^DA:(\d+),[1-9]/gm)].map(([, line]) => Number(line))
    sink(/^SF:(.*)/m.exec(record)?.[1] ?? '', '', bitsOf(lines))
  }
  return undefined
}

/** File names are relative to one of the report's `<source>` folders. `isKnown` tells which. */
export function readCobertura(file: string, sink: CoverageSink, isKnown: (path: string) => boolean) {
  const sources: string[] = []
  let [tag, name] = ['', '']
  let lines: number[] = []
  return readXml(file, {
    kind: 'a coverage report',
    root: 'coverage',
    open({ name: opened, attributes }) {
      tag = opened
      if (tag === 'class') [name, lines] = [attributes.filename ?? '', []]
      if (tag === 'line' && Number(attributes.hits) > 0) lines.push(Number(attributes.number))
    },
    text(text) {
      if (tag === 'source' && text.trim()) sources.push(text.trim())
    },
    close(closed) {
      if (closed === 'class')
        sink(sources.map((source) => posix.join(source, name)).find(isKnown) ?? name, '', bitsOf(lines))
    },
  })
}
