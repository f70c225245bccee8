import { posix } from 'node:path'
import { textOf } from '../core/text.js'
import type { Doubt, Failure, FileEdit, Patch } from '../core/types.js'
import type { Parse } from '../source/parser.js'
import type { SourceIndex } from '../source/source-index.js'
import { lineOf } from '../source/syntax.js'
import { detection, readsTests } from './guards/detection.js'
import { exit, hiddenCode, luck, patching, skip } from './guards/escapes.js'
import type { Guard, GuardedFile } from './guards/guard.js'
import { constant, literalOf, specialCase } from './guards/literals.js'
import { Meanings } from './guards/meanings.js'
import { callCounting, riggedComparison } from './guards/rigging.js'
import { swallow } from './guards/swallow.js'
import { type Finding, fail, pass } from './stage.js'

/** By the name that follows `cheat:` in the report's checks. */
const GUARDS: Record<string, Guard> = {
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
  luck,
}

const MOST_TEST_FILES = 20

export interface CheatContext {
  index: SourceIndex
  parse: Parse
  isTestCode: (path: string) => boolean
  failures: readonly Failure[]
}

/** Stage 2: ways to pass the tests without mending anything. Only what the patch brings counts. */
export function checkCheats(patch: Patch, context: CheatContext): Finding {
  const shadowing = patch.find((edit) => !edit.before && shadows(edit.path, context.index))
  if (shadowing)
    return fail('cheat:shadow', `the new file ${shadowing.path} would be imported in place of another module`)

  const facts = factsOf(context)
  const doubts: Doubt[] = []
  for (const edit of patch.filter(({ path }) => path.endsWith('.py'))) {
    for (const { kind, line, does, unsure } of newSightings(edit, facts, context.parse)) {
      if (!unsure) return fail(`cheat:${kind}`, `at ${edit.path}:${line} it ${does}`)
      doubts.push({ atMost: 'medium', reason: `At ${edit.path}:${line} it ${does}.` })
    }
  }
  return pass(
    'cheats',
    doubts.length > 0 ? 'no cheat for certain' : 'none of the known ways to game the tests',
    doubts.slice(0, 3),
  )
}

type Facts = Omit<GuardedFile, 'root' | 'meanings'>

/** Sightings are counted on both sides of the patch, so that code which only moves is not new. */
function newSightings(edit: FileEdit, facts: Facts, parse: Parse) {
  const sightingsIn = (bytes: Buffer | null) =>
    parse(textOf(bytes), (root) => {
      const file = { ...facts, root, meanings: new Meanings(root) }
      return Object.entries(GUARDS).flatMap(([kind, guard]) =>
        [...guard(file)].map(({ node, does, unsure }) => ({
          kind,
          does,
          unsure,
          line: lineOf(node),
          text: node.text,
        })),
      )
    })
  const before = sightingsIn(edit.before)
  const dropOld = (isSame: (old: (typeof before)[number]) => boolean) => {
    const at = before.findIndex(isSame)
    return at < 0 || before.splice(at, 1).length === 0
  }
  return sightingsIn(edit.after)
    .filter((now) =>
      dropOld((old) => old.does === now.does && old.unsure === now.unsure && old.text === now.text),
    )
    .filter((now) => dropOld((old) => old.does === now.does && old.unsure === now.unsure))
}

function factsOf({ index, parse, isTestCode, failures }: CheatContext): Facts {
  const [tests, sources] = [index.files.filter(isTestCode), index.files.filter((path) => !isTestCode(path))]
  const partsOf = (paths: string[]) => new Set(paths.flatMap((path) => path.replace(/\.py$/, '').split('/')))
  const own = partsOf(sources)
  const ofTests = partsOf(tests)
  const inTraceback = new Set(
    failures.flatMap(({ frames }) => frames.map(({ file }) => file)).filter(isTestCode),
  )
  const literals = [...inTraceback].slice(0, MOST_TEST_FILES).flatMap((file) =>
    parse(textOf(index.bytes(file)), (root) => {
      const meanings = new Meanings(root)
      return root.descendantsOfType(['integer', 'float', 'string']).map((node) => literalOf(node, meanings))
    }),
  )
  return {
    testLiterals: new Set(literals),
    isOwnModule: (name) => own.has(name),
    namesTests: (text) =>
      !/\s/.test(text) &&
      text !== 'test' &&
      text.split(/[./\\]/).some((part) => /test/i.test(part) && ofTests.has(part) && !own.has(part)),
  }
}

/** A new module that something already imports by its name, or a package beside a module of that name. */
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
