import type { TestResult } from '../../core/types.js'

/** What test runs are kept from. */
export interface Walls {
  /** Any network but a loopback of their own. */
  network: boolean
  /** Writing outside the checkout and the scratch folder. */
  files: boolean
}

export const NO_WALLS: Walls = { network: false, files: false }

/** From the most isolation to none. */
export const STEPS: readonly Walls[] = [
  { network: true, files: true },
  { network: true, files: false },
  { network: false, files: true },
  NO_WALLS,
]

const KINDS = ['network', 'files'] as const

/** What programs say when they run into a wall. They may say the same for other reasons. */
const COMPLAINTS = {
  network:
    /Network is unreachable|Connection refused|Connect call failed|failure in name resolution|Name or service not known|Could not resolve host|dns error|Failed to establish a new connection/i,
  files: /Read-only file system|readonly database|unable to open database file/i,
}

export const hasAny = (walls: Walls) => KINDS.some((kind) => walls[kind])

export const isWithin = (some: Walls, all: Walls) => KINDS.every((kind) => all[kind] || !some[kind])

export const share = (one: Walls, other: Walls) => KINDS.some((kind) => one[kind] && other[kind])

/** Those of the walls that the text complains of. */
export function wallsNamedIn(text: string, { network, files }: Walls): Walls {
  return { network: network && COMPLAINTS.network.test(text), files: files && COMPLAINTS.files.test(text) }
}

export function wallsNamedBy(results: readonly (TestResult | undefined)[], walls: Walls): Walls {
  // A traceback also quotes source, which may well hold these words. pytest marks the error's own lines.
  const said = (result?: TestResult) => [result?.message, ...(result?.traceback?.match(/^E .*/gm) ?? [])]
  return wallsNamedIn(results.flatMap(said).join('\n'), walls)
}
