import type { Experiments } from '../../core/experiments.js'
import type { Cause, ChangedLines, Patch } from '../../core/types.js'
import { templateTasks } from './candidates.js'
import { cluesOf } from './context/clues.js'
import type { Files } from './context/files.js'
import { placesOf, Sites, withConstants } from './context/sites.js'
import type { SuspectPlace, Work } from './proposal.js'
import { Naturalness } from './ranking/naturalness.js'
import { findLastGood, type Past } from './revert/history.js'
import { piecesSince, revert } from './revert/revert.js'
import { isSyntaxError, mendSyntax } from './syntax-errors.js'
import { expressionTasks } from './synthesis/expressions.js'
import { Idioms } from './synthesis/idioms.js'
import { synthesisTasks } from './synthesis/synthesis.js'
import { uncalledMethods } from './uncalled.js'
import { correctImport, lacksModule } from './wrong-imports.js'
import { correctProgram } from './wrong-programs.js'
import { correctSignature } from './wrong-signatures.js'

/** Run-time types are gathered for this many of the suspicious lines. */
const MOST_PROFILED = 300
const MOST_MENTIONED = 30_000

export interface Knowledge {
  /** The Python files that a patch may change. */
  editable: string[]
  /** The code of some of the failing tests. */
  testCode: string
  /** The environment variables that those tests, or their fixtures, set. */
  variables: string[]
  /** The importable modules outside the project. Listing them starts a process. */
  installedModules(): Promise<string[]>
  past: Past
  /** Whether a text holds no secret, so that one made from it may be shown. */
  isPublic(text: string): boolean
  /** The lines that the change under test has written. */
  changed?: ChangedLines
  /** The change may be intended, so a slip is only an operator in those lines with which they behave as the base. */
  onlyOperators?: boolean
}

/** The initial work of every strategy, and the patch that restores the earlier code, if there is any. */
export async function startStrategies(
  cause: Cause,
  { editable, testCode, variables, installedModules, past, changed, onlyOperators }: Knowledge,
  files: Files,
  experiments: Experiments,
): Promise<{ work: Work[]; earlier?: Patch; bestSuspicion: number }> {
  const { failures } = cause
  const [unparsable] = failures.filter(
    (each) => isSyntaxError(each) && editable.includes(each.frames.at(-1)?.file ?? ''),
  )
  const places = withConstants(placesOf(cause), files.index).filter(
    ({ file, line }) =>
      file !== unparsable?.frames.at(-1)?.file && (!onlyOperators || changed?.get(file)?.has(line)),
  )
  const clues = cluesOf(failures, testCode, variables)
  const mentioned = [...failures.slice(0, 5).map(({ id }) => id), clues.messages, testCode].join('\n')
  const profile = await experiments.profile(
    places.slice(0, MOST_PROFILED),
    mentioned.slice(0, MOST_MENTIONED),
  )
  const sites = new Sites(files, failures, clues, profile)

  const deepest = new Set(failures.map(({ frames }) => `${frames.at(-1)?.file}:${frames.at(-1)?.line}`))
  const raisedAt = ({ file, line }: SuspectPlace) => deepest.has(`${file}:${line}`)
  function* nearestTexts() {
    for (const file of new Set([...places.map((place) => place.file), ...editable])) yield files.text(file)
  }
  const naturalness = new Naturalness(nearestTexts())
  const templates = templateTasks(places, raisedAt, sites, naturalness, changed)
  const bestSuspicion = places[0]?.suspicion ?? 0
  if (onlyOperators) {
    const work = templates.flatMap((task) => task.expand()).filter((each) => each.isNewOperator)
    return { work, bestSuspicion: 0, earlier: past.base && files.patchOf(piecesSince(past.base, files)) }
  }
  // Many tests fail at one import.
  const distinct = [...new Map(failures.map((each) => [each.message, each])).values()]
  const inSource = distinct.filter(({ frames }) => editable.includes(frames.at(-1)?.file ?? ''))
  const installed = inSource.some(lacksModule) ? await installedModules() : []
  const work: Work[] = [
    ...inSource.flatMap((failure) => correctImport(failure, installed, files)),
    ...distinct.flatMap((failure) => correctProgram(failure, editable, files)),
    ...(unparsable ? mendSyntax(unparsable, files) : []),
    ...uncalledMethods(places, testCode, clues, editable, files),
    ...templates,
    ...distinct.flatMap((failure) => correctSignature(failure, editable, files)),
    ...synthesisTasks(places, sites, experiments),
    ...expressionTasks(
      places,
      sites,
      { idioms: new Idioms(editable, files), failures, naturalness },
      experiments,
    ),
  ]

  const earlier = past.base ?? (await findLastGood(past, files, experiments))
  const hunks = earlier ? piecesSince(earlier, files) : []
  if (!earlier || hunks.length === 0) return { work, bestSuspicion }
  // Reverts come first, so that an edit that equals a revert is treated as one.
  const reverts = await revert(hunks, earlier, places, files, experiments)
  return {
    work: [...reverts, ...work],
    bestSuspicion,
    earlier: files.patchOf(hunks),
  }
}
