import { readFileSync, statSync } from 'node:fs'
import type { Database, InitSqlJsStatic, SqlJsStatic, SqlValue } from 'sql.js'
import { loadVendored, vendoredPath } from '../core/assets.js'
import { type LineBits, toLineBits } from '../core/coverage.js'
import { codeOf, messageOf } from '../core/errors.js'
import type { Unusable } from './artifact.js'

/** sql.js holds the whole file in memory. */
const LARGEST_FILE = 2 ** 30
const SCHEMA_VERSION = 7
const SQLITE_MAGIC = 'SQLite format 3\0'

export interface CoverageSink<File, Context> {
  /** Called once with all the paths. A file that maps to undefined is not read. */
  mapFiles(paths: string[]): (File | undefined)[]
  mapContext(name: string): Context
  add(file: File, context: Context, bits: LineBits): void
}

let loading: Promise<SqlJsStatic> | undefined

/** Feeds the rows of coverage.py's own data file, lines or arcs, to the sink. */
export async function readCoverageData<File, Context>(
  file: string,
  sink: CoverageSink<File, Context>,
): Promise<Unusable | undefined> {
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
  let bytes: Buffer
  try {
    if (statSync(file).size > LARGEST_FILE)
      return { unusable: 'is larger than 1 GiB, the most that Regreen reads' }
    bytes = readFileSync(file)
  } catch (error) {
    return { unusable: `cannot be read (${codeOf(error)})` }
  }
  if (bytes.length === 0) return { unusable: 'is empty' }
  const start = bytes.toString('latin1', 0, 2000)
  if (!start.startsWith(SQLITE_MAGIC)) {
    if (/<coverage\b|^(TN|SF):/m.test(start))
      return { unusable: 'is a summary report, which has no per-test data' }
    return { unusable: "is not coverage.py's data file (the one named .coverage)" }
  }
  // The header gives the size of a page (1 stands for 65,536) and the number of pages.
  const isWhole = bytes.length >= 32 && bytes.length >= bytes.readUInt16BE(16) * bytes.readUInt32BE(28)
  return isWhole ? bytes : { unusable: 'is cut short (was the job killed while it was written?)' }
}

function rowsOf(database: Database, query: string): SqlValue[][] {
  return database.exec(query)[0]?.values ?? []
}

function readRows<File, Context>(database: Database, sink: CoverageSink<File, Context>): void {
  const fileRows = rowsOf(database, 'select id, path from file')
  const mapped = sink.mapFiles(fileRows.map(([, path]) => String(path)))
  const files = new Map(fileRows.map(([id], at) => [id, mapped[at]]))
  const contextRows = rowsOf(database, 'select id, context from context')
  const contexts = new Map(contextRows.map(([id, name]) => [id, sink.mapContext(String(name))]))

  const eachRow = (query: string, toBits: (value: SqlValue | undefined) => LineBits) => {
    const statement = database.prepare(query)
    while (statement.step()) {
      const [fileId, contextId, value] = statement.get()
      const file = files.get(fileId)
      if (file !== undefined && contexts.has(contextId))
        sink.add(file, contexts.get(contextId) as Context, toBits(value))
    }
    statement.free()
  }
  eachRow('select file_id, context_id, numbits from line_bits', (value) => value as LineBits)
  // SQLite joins the numbers far faster than they cross into JavaScript one by one. Negative ones mark entry and exit.
  eachRow(
    "select file_id, context_id, '[' || group_concat(fromno || ',' || tono) || ']' from arc group by file_id, context_id",
    (value) => toLineBits((JSON.parse(String(value)) as number[]).filter((line) => line > 0)),
  )
}
