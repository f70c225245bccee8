import { spreadOut } from '../core/collections.js'
import type { Coverage } from '../core/coverage.js'
import type { ChangedLines, Failure } from '../core/types.js'
import type { Definition } from '../python/syntax/outline.js'
import type { SourceIndex } from '../source/source-index.js'
import type { TestSource } from '../source/test-source.js'
import type { LineSpectrum } from './ochiai.js'

export interface LocateEvidence {
  failures: Failure[]
  passing: ReadonlySet<string>
  coverage: Coverage
  /** The lines that ran in the job, when there is no per-test coverage. */
  everRun?: Coverage
  changed?: ChangedLines
  /** The lines at which some edit made the failing tests pass. */
  flips?: ChangedLines
  index: SourceIndex
  isTestCode: (path: string) => boolean
  sourceOfTest: (id: string) => TestSource | undefined
}

export interface PlaceLine extends LineSpectrum {
  /** The line's Ochiai score, or an estimate if no failing test is known to run the line. */
  suspicion: number
  /** The reason for the estimate. */
  reason?: string
}

/** A function, a class body or a module's top level that may hold the fault. */
export interface Place {
  file: string
  name: string
  definition?: Definition
  lines: PlaceLine[]
}

export interface Sign {
  /** From 0 to 1. */
  strength: number
  /** Absent for evidence that only breaks ties. */
  reason?: string
}

/** Prepares one kind of evidence for all the places, and returns a function that scores each place. */
export type Signal = (
  evidence: LocateEvidence,
  places: readonly Place[],
) => (place: Place) => Sign | undefined

/** How many failures to analyse in detail. More would add little. */
const EXAMPLES = 20

export function examplesOf(failures: readonly Failure[]): Failure[] {
  return spreadOut(failures, EXAMPLES)
}

export const IDENTIFIER = /[\p{ID_Start}_]\p{ID_Continue}*/gu
