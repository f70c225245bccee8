// Prints a manifest of seeded faults: the first mutants drawn that the tests catch. They are in each released
// package with real bugs or, with --algorithms, in each of the small algorithms.
import { cp } from 'node:fs/promises'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { withScratch } from './cache.js'
import { applyMutation, COSMIC_RAY, HELPERS, toolsPython, UNIVERSAL_MUTATOR } from './environment.js'
import { folderVersion, goodTree } from './good-tree.js'
import { loadManifest, type Mutant, type Package, selectCases } from './manifest.js'
import { manifestText } from './manifest-text.js'
import { output } from './process.js'
import {
  baseline,
  type CoveredFunction,
  failingIn,
  runTests,
  type Suite,
  TestsDidNotFinish,
} from './suite.js'

const DRAWN = 25
const SCRIPTS = { [COSMIC_RAY]: 'mutations.py', [UNIVERSAL_MUTATOR]: 'line_mutations.py' }

type Drawn = Pick<Mutant, 'file' | 'function' | 'mutation'>

interface Draw {
  tool: keyof typeof SCRIPTS
  covered: CoveredFunction[]
  seed: string
  wanted: number
  /** A suite that takes longer counts as hanging. */
  seconds: number
}

function isCaught(root: string, suite: Suite, { file, mutation }: Drawn, seconds: number): Promise<boolean> {
  return withScratch(async (dir) => {
    await cp(root, dir, { recursive: true })
    await applyMutation(join(dir, file), mutation)
    try {
      return failingIn(await runTests(suite, dir, { seconds, args: ['--tb=no'] })).length > 0
    } catch (error) {
      // A job that never ends, or that cannot start, leaves no report to hand over.
      if (error instanceof TestsDidNotFinish) return false
      throw error
    }
  })
}

/** Two tools can make the same edit. */
const editOf = ({ file, mutation: { at, length, text } }: Drawn) => [file, at, length, text].join()

async function mutantsOf(subject: Package, good: string, draws: Draw[]): Promise<Mutant[]> {
  const root = await goodTree(subject, good)
  const { suite } = await baseline(subject, good)
  const kept: Mutant[] = []
  for (const { tool, covered, seed, wanted, seconds } of draws) {
    const input = JSON.stringify({ root, covered, seed, count: DRAWN })
    const drawn: Drawn[] = JSON.parse(
      await output(await toolsPython([tool]), [join(HELPERS, SCRIPTS[tool])], { input }),
    )
    const enough = kept.length + wanted
    for (const each of drawn) {
      const isNew = kept.every((other) => editOf(other) !== editOf(each))
      if (kept.length < enough && isNew && (await isCaught(root, suite, each, seconds)))
        kept.push({ id: `${subject.name}-m${kept.length + 1}`, package: subject.name, good, ...each })
    }
  }
  return kept
}

async function inRelease(subject: Package): Promise<Mutant[]> {
  const good = subject.release ?? ''
  const { covered } = await baseline(subject, good)
  return mutantsOf(subject, good, [{ tool: COSMIC_RAY, covered, seed: subject.name, wanted: 5, seconds: 60 }])
}

/** One mutant from each tool for each function. */
async function inFolder(subject: Package): Promise<Mutant[]> {
  const good = folderVersion(subject.folder ?? '')
  const { covered } = await baseline(subject, good)
  const draws = covered.flatMap((each) =>
    ([COSMIC_RAY, UNIVERSAL_MUTATOR] as const).map((tool) => ({
      tool,
      covered: [each],
      seed: each.function,
      wanted: 1,
      seconds: 5,
    })),
  )
  return mutantsOf(subject, good, draws)
}

const { algorithms } = parseArgs({ options: { algorithms: { type: 'boolean' } } }).values
const manifest = loadManifest()
const subjects = algorithms
  ? Object.values(manifest.packages).filter(({ folder }) => folder)
  : new Set(selectCases(manifest, { settings: ['no-history'] }).map((each) => each.package))
const mutants: Mutant[] = []
for (const subject of subjects) mutants.push(...(await (algorithms ? inFolder : inRelease)(subject)))

const how = algorithms
  ? ` -- --algorithms, with ${COSMIC_RAY} and ${UNIVERSAL_MUTATOR}`
  : `, with ${COSMIC_RAY}`
console.log(manifestText('mutants', mutants, `Written by npm run bench:mutate${how}.`).trimEnd())
