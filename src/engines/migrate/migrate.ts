import type { Budget } from '../../core/budget.js'
import { listSome } from '../../core/text/words.js'
import type { Failure, Patch } from '../../core/types.js'
import { dottedName, type Replacement } from '../../python/replacements.js'
import { lastName } from '../../python/syntax/outline.js'
import type { EditableFiles } from '../../source/editable-files.js'
import { candidatesFor, type Releases } from './candidates.js'
import { Rewrite } from './rewrite.js'
import { mentions, subjectsOf } from './subjects.js'
import { Uses } from './uses.js'

export interface Migration {
  patch: Patch
  /** Those that the patch uses. */
  replacements: Replacement[]
}

export interface MigrationContext {
  files: EditableFiles
  /** The files that may be edited, tests included. */
  targets: readonly string[]
  releases: Releases
  /** The replacements that are known for a failure without any search. */
  knownFor(failure: Failure): Replacement[]
  /** What still fails with a patch. Undefined if the run did not finish. */
  failuresWith(patch: Patch): Promise<Failure[] | undefined>
  budget: Budget
}

const MOST_ROUNDS = 10
const MOST_TRIES = 4

const newNameOf = (replacement: Replacement) =>
  replacement.kind === 'name' ? dottedName(replacement.to) : replacement.to

/** Replaces what the errors are about, one after another, until all the tests pass. */
export async function migrate(failing: Failure[], context: MigrationContext): Promise<Migration | undefined> {
  const { files, releases, budget } = context
  let [chosen, failures]: [Replacement[], Failure[]] = [[], failing]
  for (let round = 0; round < MOST_ROUNDS && failures[0] && !budget.exhausted; round++) {
    const [failure] = failures
    const draft = migrationOf(chosen, context)
    const known = context.knownFor(failure)
    const subjects = known.length > 0 ? [] : subjectsOf(failure, draft.patch, files)
    const candidates = (await candidatesFor(subjects, failure.message, releases)).flat()
    let next: Failure[] | undefined
    for (const option of known.length > 0 ? [known] : candidates.slice(0, MOST_TRIES).map((each) => [each])) {
      const { patch, replacements } = migrationOf([...chosen, ...option], context)
      if (replacements.length === draft.replacements.length) continue
      const left = await context.failuresWith(patch)
      if (!left || left.some((each) => isStuck(each, failure, option))) continue
      ;[chosen, next] = [replacements, left]
      break
    }
    if (!next) return undefined
    failures = next
  }
  if (failures.length > 0) return undefined
  return migrationOf([...chosen, ...(await forUntestedUses(chosen, context))], context)
}

/** Whether a test fails as before, or now fails over the new name. */
function isStuck({ id, message, error }: Failure, earlier: Failure, option: Replacement[]): boolean {
  const isAboutNewName =
    option.length === 1 && option.some((each) => mentions(message, newNameOf(each) ?? each.from))
  return message === earlier.message || (id === earlier.id && (error.isAssertion || isAboutNewName))
}

/** The release may have removed more names, which no test reaches. Only those that it names a successor for. */
async function forUntestedUses(chosen: Replacement[], { files, targets, releases }: MigrationContext) {
  const { installed, lastGood, modules } = releases
  if (!lastGood) return []
  const used = targets
    .filter((file) => modules.some((module) => files.text(file).includes(module)))
    .map((file) => new Uses(files.root(file)))
    .flatMap(({ references, imports }) => [...references, ...imports].map(({ dotted }) => dotted))
    .filter((dotted) => modules.includes(dotted.split('.', 1)[0] ?? ''))
  const gone = Object.values(await installed([...new Set(used)]))
    .flatMap(({ missing }) => missing ?? [])
    .filter((name, at, all) => all.indexOf(name) === at && !chosen.some(({ from }) => from === name))
  const earlier = await lastGood(gone)
  const subjects = gone
    .filter((name) => earlier[name]?.missing === null)
    .map((from) => ({ kind: 'name', from }) as const)
  return (await candidatesFor(subjects, '', releases)).flatMap(
    (each) => each.find(({ isStated }) => isStated) ?? [],
  )
}

function migrationOf(replacements: Replacement[], { files, targets }: MigrationContext): Migration {
  const editsBy = (some: Replacement[]) =>
    targets
      .filter((file) => some.some(({ from }) => files.text(file).includes(lastName(from))))
      .flatMap((file) =>
        new Rewrite(files.root(file), files.text(file)).apply(some).map((edit) => ({ ...edit, file })),
      )
  const used = replacements.filter((each) => editsBy([each]).length > 0)
  const patch = files.patchOf(editsBy(used)).filter(({ before, after }) => !after || !before?.equals(after))
  return { patch, replacements: used }
}

export function explain({ replacements }: Migration): string {
  const steps = replacements.map((each) => {
    const to = newNameOf(each)?.replace(/^builtins\./, '')
    if (each.kind === 'naive-utc')
      return `\`${lastName(each.from)}\` by \`${to}\` in UTC, which gives the same value`
    if (each.kind !== 'keyword') return `\`${each.from}\` by \`${to}\``
    return `the keyword \`${each.from}\` of \`${lastName(each.callee)}\` by ${to ? `\`${to}\`` : 'nothing'}`
  })
  return `This replaces ${listSome(steps, 4)}, at every use.`
}
