import type { ScreenOptions } from '../../core/experiments.js'
import type { FileSpanEdit } from '../../core/patches/spans.js'
import { MODULE_SCOPE, placeName } from '../../python/syntax/outline.js'
import type { Edit } from './edit.js'

/** A line that may hold the fault. */
export interface SuspectPlace {
  file: string
  function: string
  line: number
  /** From 0 to 1. */
  suspicion: number
}

/** A candidate patch in the search's queue. */
export interface Proposal {
  changes: FileSpanEdit[]
  /** Proportional to the probability that it is the fix, before any test has run. */
  priority: number
  /** A factor for its place in the queue, from what is known of its chance to pass the tests. */
  promise?: number
  /** Without a capital or a full stop. */
  explanation: string
  doubts: string[]
  /** The functions that it edits, as `file:name`. */
  functions: string[]
  /** For a revert, how much it reverts: 0 is the least. */
  revertDepth?: number
  /** The failure's message suggests this edit. */
  isPointedAt?: boolean
  /** See `Edit`. */
  changesMostResults?: boolean
  /** It changes only an operator, in a line that the change under test has written. */
  isNewOperator?: boolean
  /** It edits code that runs at import, and so cannot be swapped into a warm fork. */
  isSlow?: boolean
  /** The proposals that it combines. */
  parts?: Proposal[]
  /** Its parts are one edit, made in several places. */
  isRepeat?: boolean
  options?: ScreenOptions
}

/** Work that yields proposals. It is put off until the queue has nothing likelier. */
export interface ProposalTask {
  /** The highest priority that its proposals are expected to have. */
  priority: number
  expand(): Work[] | Promise<Work[]>
}

export type Work = Proposal | ProposalTask

export const nameOf = (place: Pick<SuspectPlace, 'file' | 'function'>) =>
  `\`${place.function === MODULE_SCOPE ? place.file : place.function}\``

export function proposalOf(edit: Edit, place: SuspectPlace, weight = 1): Proposal {
  const { start, end, text, also = [] } = edit
  return {
    changes: [{ start, end, text }, ...also].map((span) => ({ ...span, file: place.file })),
    priority: place.suspicion * edit.prior * weight,
    explanation: `in ${nameOf(place)}, ${edit.explanation}`,
    doubts: edit.doubt ? [edit.doubt] : [],
    changesMostResults: edit.changesMostResults,
    functions: [placeName(place)],
  }
}

/** Whether the first change of `one` touches a change of the other. */
export const overlap = ({ changes: [own] }: Proposal, other: Proposal) =>
  other.changes.some(({ file, start, end }) => own?.file === file && own.start <= end && start <= own.end)

export const sentenceOf = ({ explanation }: Proposal) =>
  `${explanation[0]?.toUpperCase()}${explanation.slice(1)}.`
