import { posix } from 'node:path'
import type { CheatKind } from '../../core/checks.js'
import { getOrAdd } from '../../core/collections.js'
import type { Doubt } from '../../core/doubts.js'
import { textOf } from '../../core/text/text.js'
import type { Failure, Patch } from '../../core/types.js'
import type { Parse } from '../../python/syntax/parser.js'
import type { SourceIndex } from '../../source/source-index.js'
import { constant, specialCase } from '../guards/answers.js'
import { callCounting } from '../guards/counting.js'
import { detection, readsTests } from '../guards/detection.js'
import { editedDoctest } from '../guards/doctests.js'
import { exit, hiddenCode, patching, skip } from '../guards/escapes.js'
import type { Guard, GuardedFile, ResolvedCode } from '../guards/guard.js'
import { literalOf, NUMBER_OR_STRING } from '../guards/literals.js'
import { NameResolver } from '../guards/name-resolver.js'
import { newMatches } from '../guards/new-matches.js'
import { randomness } from '../guards/randomness.js'
import { riggedComparison } from '../guards/rigging.js'
import { swallow } from '../guards/swallow.js'
import { type Finding, fail, pass } from '../stage.js'

/** Keyed by the name that follows `cheat:` in the report's checks. */
const GUARDS: Partial<Record<CheatKind, Guard>> = {
  exit,
  skip,
  'detect-tests': detection,
  'read-tests': readsTests,
  patching,
  'hidden-code': hiddenCode,
  swallow,
  'rigged-comparison': riggedComparison,
  'call-counting': callCounting,
  'special-case': specialCase,
  constant,
  luck: randomness,
}

const MOST_TEST_FILES = 20

export interface CheatContext {
  index: SourceIndex
  parse: Parse
  isTestCode: (path: string) => boolean
  failures: readonly Failure[]
}

/** Looks for ways to pass the tests without fixing anything. Only code that the patch adds counts. */
export function checkCheats(patch: Patch, context: CheatContext): Finding {
  const shadowing = patch.find((edit) => !edit.before && shadows(edit.path, context.index))
  if (shadowing)
    return fail('cheat:shadow', `the new file ${shadowing.path} would be imported in place of another module`)

  for (const edit of patch) {
    const doctest = editedDoctest(edit, context.failures, context.index)
    if (doctest) return fail('cheat:edit-tests', `it changes the examples of ${doctest}, a failing doctest`)
  }

  const facts = factsOf(context)
  const doubts: Doubt[] = []
  const findCheats = (code: ResolvedCode) =>
    (Object.entries(GUARDS) as [CheatKind, Guard][]).flatMap(([kind, guard]) =>
      [...guard({ ...facts, ...code })].map((match) => ({ ...match, kind })),
    )
  for (const edit of patch.filter(({ path }) => path.endsWith('.py'))) {
    for (const { kind, line, does, unsure } of newMatches(edit, context.parse, findCheats)) {
      if (!unsure) return fail(`cheat:${kind}`, `at ${edit.path}:${line} it ${does}`)
      doubts.push({ code: 'possible-cheat', detail: `At ${edit.path}:${line} it ${does}.` })
    }
  }
  return pass(
    'cheats',
    doubts.length > 0
      ? 'no definite cheat, but some code is suspicious'
      : 'none of the known ways to game the tests',
    doubts.slice(0, 3),
  )
}

type Facts = Omit<GuardedFile, keyof ResolvedCode>

/** Cached, since an engine checks many patches for the same failures. */
const literalsByFile = new WeakMap<SourceIndex, Map<string, string[]>>()

function factsOf({ index, parse, isTestCode, failures }: CheatContext): Facts {
  const [tests, sources] = [index.files.filter(isTestCode), index.files.filter((path) => !isTestCode(path))]
  const partsOf = (paths: string[]) => new Set(paths.flatMap((path) => path.replace(/\.py$/, '').split('/')))
  const own = partsOf(sources)
  const ofTests = partsOf(tests)
  const inTraceback = new Set(
    failures.flatMap(({ frames }) => frames.map(({ file }) => file)).filter(isTestCode),
  )
  const known = literalsByFile.get(index) ?? new Map<string, string[]>()
  literalsByFile.set(index, known)
  const written = [...inTraceback].slice(0, MOST_TEST_FILES).flatMap((file) =>
    getOrAdd(known, file, () =>
      parse(textOf(index.bytes(file)), (root) => {
        const resolver = new NameResolver({ root, part: root })
        return root.descendantsOfType(NUMBER_OR_STRING).map((node) => literalOf(node, resolver))
      }),
    ),
  )
  // Values from data files and doctests show only in a failure's id and message.
  const shown = failures.flatMap(({ id, message }) =>
    [...`${/\[.*/.exec(id) ?? ''} ${message}`.matchAll(/'([^'\n]*)'|(?<![\w.])\d+(?:\.\d+)?\b/g)].map(
      ([number, text]) => text ?? String(Number(number)),
    ),
  )
  return {
    testLiterals: new Set([...written, ...shown]),
    isOwnModule: (name) => own.has(name),
    namesTests: (text) =>
      !/\s/.test(text) &&
      text !== 'test' &&
      text.split(/[./\\]/).some((part) => /test/i.test(part) && ofTests.has(part) && !own.has(part)),
  }
}

/**
 * Whether a new file would take over an existing import, or is a package beside a module of the same name.
 */
function shadows(path: string, index: SourceIndex): boolean {
  const module = path.replace(/(\/__init__)?\.py[cw]?$/, '')
  if (module === path) return /\.(so|pyd)$/.test(path)
  if (index.has(`${module}.py`) || index.has(`${module}/__init__.py`)) return true
  if (index.has(posix.join(posix.dirname(module), '__init__.py'))) return false
  const name = posix.basename(module)
  return index.files.some((file) =>
    index.outline(file).imports.some((each) => each.module.split('.', 1)[0] === name),
  )
}
