import { readFileSync, statSync } from 'node:fs'
import type { Database, InitSqlJsStatic, SqlJsStatic, SqlValue } from 'sql.js'
import { type LineBits, toLineBits } from '../core/coverage.js'
import { messageOf } from '../core/errors.js'
import { loadVendored, vendoredPath } from '../core/system/assets.js'
import { CUT_SHORT, tooLarge, type Unusable } from './artifact.js'

/** sql.js holds the whole file in memory. */
const LARGEST_FILE = 2 ** 30
const SCHEMA_VERSION = 7

/** Receives the lines that ran in a file, in one context. The empty context means "outside any test". */
export type CoverageSink = (path: string, context: string, bits: LineBits) => void

let loading: Promise<SqlJsStatic> | undefined

/** Feeds the rows of coverage.py's own data file, lines or arcs, to the sink. */
export async function readCoverageData(file: string, sink: CoverageSink): Promise<Unusable | undefined> {
  const bytes = readDatabase(file)
  if ('unusable' in bytes) return bytes
  loading ??= loadVendored<InitSqlJsStatic>('sql-wasm.cjs')({
    locateFile: () => vendoredPath('sql-wasm.wasm'),
  })
  const database = new (await loading).Database(bytes)
  try {
    const version = rowsOf(database, 'select version from coverage_schema')[0]?.[0]
    if (version !== SCHEMA_VERSION) {
      return {
        unusable: `has schema version ${version}, and Regreen reads version ${SCHEMA_VERSION} (coverage.py 5 to 7)`,
      }
    }
    readRows(database, sink)
    return undefined
  } catch (error) {
    return { unusable: `is damaged, or is not coverage.py's data (${messageOf(error)})` }
  } finally {
    database.close()
  }
}

function readDatabase(file: string): Buffer | Unusable {
  if (statSync(file).size > LARGEST_FILE) return tooLarge(LARGEST_FILE)
  const bytes = readFileSync(file)
  // The header gives the size of a page (1 stands for 65,536) and the number of pages.
  const isWhole = bytes.length >= 32 && bytes.length >= bytes.readUInt16BE(16) * bytes.readUInt32BE(28)
  return isWhole ? bytes : CUT_SHORT
}

function rowsOf(database: Database, query: string): SqlValue[][] {
  return database.exec(query)[0]?.values ?? []
}

function readRows(database: Database, sink: CoverageSink): void {
  const namesIn = (query: string) => new Map(rowsOf(database, query).map(([id, name]) => [id, String(name)]))
  const files = namesIn('select id, path from file')
  const contexts = namesIn('select id, context from context')

  const eachRow = (query: string, toBits: (value: SqlValue | undefined) => LineBits) => {
    const statement = database.prepare(query)
    while (statement.step()) {
      const [fileId, contextId, value] = statement.get()
      const [path, context] = [files.get(fileId), contexts.get(contextId)]
      if (path !== undefined && context !== undefined) sink(path, context, toBits(value))
    }
    statement.free()
  }
  eachRow('select file_id, context_id, numbits from line_bits', (value) => value as LineBits)
  // Joining the numbers in SQLite is far faster than fetching them one by one. Negative ones mark entry and
  // exit.
  eachRow(
    "select file_id, context_id, '[' || group_concat(fromno || ',' || tono) || ']' from arc group by file_id, context_id",
    (value) => toLineBits((JSON.parse(String(value)) as number[]).filter((line) => line > 0)),
  )
}
