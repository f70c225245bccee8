import { getOrAdd } from './collections.js'

/** Line n is bit n % 8 of byte n / 8, as in coverage.py's data file. */
export type LineBits = Uint8Array

export function toLineBits(lines: readonly number[]): LineBits {
  const bits = new Uint8Array((lines.reduce((a, b) => Math.max(a, b), 0) >> 3) + 1)
  for (const line of lines) bits[line >> 3] = (bits[line >> 3] ?? 0) | (1 << (line & 7))
  return bits
}

/** The test number for code that ran outside any test, mostly at import time. */
const OUTSIDE_TESTS = -1

/**
 * One file's coverage, a row for each test phase. Packed into one buffer: a large suite has millions of rows.
 */
class FileRows {
  readonly tests: number[] = []
  private readonly ends: number[] = []
  private pool = new Uint8Array(64)
  lineLimit = 0

  add(test: number, bits: LineBits): void {
    const start = this.ends.at(-1) ?? 0
    if (start + bits.length > this.pool.length) {
      const grown = new Uint8Array(Math.ceil((start + bits.length) * 1.5))
      grown.set(this.pool)
      this.pool = grown
    }
    this.pool.set(bits, start)
    this.tests.push(test)
    this.ends.push(start + bits.length)
    this.lineLimit = Math.max(this.lineLimit, bits.length * 8)
  }

  bits(row: number): LineBits {
    return this.pool.subarray(this.ends[row - 1] ?? 0, this.ends[row])
  }

  has(row: number, line: number): boolean {
    const at = (this.ends[row - 1] ?? 0) + (line >> 3)
    return at < (this.ends[row] ?? 0) && ((this.pool[at] ?? 0) & (1 << (line & 7))) !== 0
  }

  eachLine(row: number, visit: (line: number) => void): void {
    const start = this.ends[row - 1] ?? 0
    const end = this.ends[row] ?? 0
    for (let at = start; at < end; at++) {
      for (let byte = this.pool[at] ?? 0; byte !== 0; byte &= byte - 1) {
        visit((at - start) * 8 + 31 - Math.clz32(byte & -byte))
      }
    }
  }
}

/** Which tests ran which lines of the checkout's files. */
export class Coverage {
  /** The files that tests run in other processes, which see a patch only if it is on disk. */
  readonly runInChildren = new Set<string>()
  private readonly ids: string[] = []
  private readonly numbers = new Map<string, number>()
  private readonly rows = new Map<string, FileRows>()

  get files(): string[] {
    return [...this.rows.keys()]
  }

  get tests(): readonly string[] {
    return this.ids
  }

  has(file: string): boolean {
    return this.rows.has(file)
  }

  knows(test: string): boolean {
    return this.numbers.has(test)
  }

  /** A test may be added to a file many times, once for each of its phases. Null is "outside any test". */
  add(file: string, test: string | null, bits: LineBits): void {
    const number = test === null ? OUTSIDE_TESTS : this.note(test)
    getOrAdd(this.rows, file, () => new FileRows()).add(number, bits)
  }

  /** Copies from `other` the coverage of the tests that are not yet recorded here. */
  absorb(other: Coverage): void {
    const known = new Set(this.ids)
    for (const test of other.ids) this.note(test)
    for (const file of other.runInChildren) this.runInChildren.add(file)
    for (const [file, rows] of other.rows) {
      for (const row of rows.tests.keys()) {
        const test = other.idAt(rows, row)
        // coverage.py does not follow a test into its subprocesses.
        if (!known.has(test) || other.runInChildren.has(file)) this.add(file, test || null, rows.bits(row))
      }
    }
  }

  /** Records that a test was traced, even if it ran none of the source. */
  note(test: string): number {
    return getOrAdd(this.numbers, test, () => this.ids.push(test) - 1)
  }

  /** For each line of a file, how many of the given tests ran it. */
  counts(file: string, tests: ReadonlySet<string>): Uint32Array {
    const rows = this.rows.get(file) ?? new FileRows()
    const counts = new Uint32Array(rows.lineLimit)
    const lastCounted = new Int32Array(rows.lineLimit).fill(OUTSIDE_TESTS)
    const wanted = [...rows.tests.keys()].filter((row) => tests.has(this.idAt(rows, row)))
    for (const row of wanted.sort((a, b) => (rows.tests[a] ?? 0) - (rows.tests[b] ?? 0))) {
      const test = rows.tests[row] ?? OUTSIDE_TESTS
      rows.eachLine(row, (line) => {
        if (lastCounted[line] === test) return
        lastCounted[line] = test
        counts[line] = (counts[line] ?? 0) + 1
      })
    }
    return counts
  }

  /** The lines that any of the given tests ran. */
  linesRunBy(file: string, tests: ReadonlySet<string>): Set<number> {
    return this.linesWhere(file, (rows, row) => tests.has(this.idAt(rows, row)))
  }

  /** How many lines each of the tests ran, in all files. */
  sizesOf(tests: readonly string[]): Map<string, number> {
    const sizes = new Map(tests.map((test) => [test, 0]))
    for (const rows of this.rows.values()) {
      const linesOf = new Map<string, Set<number>>()
      for (const row of rows.tests.keys()) {
        const test = this.idAt(rows, row)
        if (sizes.has(test)) rows.eachLine(row, (line) => getOrAdd(linesOf, test, () => new Set()).add(line))
      }
      for (const [test, lines] of linesOf) sizes.set(test, (sizes.get(test) ?? 0) + lines.size)
    }
    return sizes
  }

  linesRunOutsideTests(file: string): Set<number> {
    return this.linesWhere(file, (rows, row) => rows.tests[row] === OUTSIDE_TESTS)
  }

  linesRun(file: string): Set<number> {
    return this.linesWhere(file, () => true)
  }

  /** The tests that ran any of the lines, or with no lines given, anything in the file. */
  testsRunning(file: string, lines?: readonly number[]): Set<string> {
    const rows = this.rows.get(file) ?? new FileRows()
    const found = new Set<string>()
    for (const [row, test] of rows.tests.entries()) {
      if (test === OUTSIDE_TESTS) continue
      if (!lines || lines.some((line) => rows.has(row, line))) found.add(this.idAt(rows, row))
    }
    return found
  }

  filesRunBy(tests: readonly string[]): Map<string, string[]> {
    const files = new Map<string, string[]>(tests.map((test) => [test, []]))
    for (const file of this.rows.keys()) {
      for (const test of this.testsRunning(file)) files.get(test)?.push(file)
    }
    return files
  }

  private linesWhere(file: string, wanted: (rows: FileRows, row: number) => boolean): Set<number> {
    const rows = this.rows.get(file) ?? new FileRows()
    const lines = new Set<number>()
    for (const row of rows.tests.keys()) {
      if (wanted(rows, row)) rows.eachLine(row, (line) => lines.add(line))
    }
    return lines
  }

  private idAt(rows: FileRows, row: number): string {
    return this.ids[rows.tests[row] ?? OUTSIDE_TESTS] ?? ''
  }
}
