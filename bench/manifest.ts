import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parse } from 'yaml'
import { z } from 'zod'

export const SETTINGS = ['no-history', 'pull-request', 'mutant', 'source-is-right'] as const
export const SPLITS = ['tuning', 'held-out'] as const
/** Cases of the split `unseen` are set aside: they run only when a subset names them. */
export const ALL_SPLITS = [...SPLITS, 'unseen'] as const
export type Setting = (typeof SETTINGS)[number]
export type Split = (typeof ALL_SPLITS)[number]

const strings = z.array(z.string())
const files = z.record(z.string(), z.string())

export const historySchema = z.strictObject({
  url: z.string(),
  /** The miner reads the history from the date `since` to the commit `tip`. */
  tip: z.string(),
  since: z.string(),
  /** The importable folder or file, in each of the places where the history has had it. */
  sources: strings,
  /** The folder or file that holds the tests and their data. */
  tests: z.string(),
})

const packageSchema = z.strictObject({
  split: z.enum(ALL_SPLITS),
  /** The release that the miner starts from. Without it, `git` or `folder`, the package's cases bring files. */
  release: z.string().optional(),
  /** For a package whose versions are commits. `bugFixes` is model-labelled: commits that fix a true bug. */
  git: historySchema.extend({ bugFixes: strings.default([]) }).optional(),
  /** For a package that is kept under bench/. Its version is a hash of its files. */
  folder: z.string().optional(),
  /** The importable folder, such as `src/jinja2`. */
  source: z.string(),
  /** Every test dependency, pinned: nothing is resolved, so the package itself cannot slip in. */
  requirements: strings.default([]),
  pytestArgs: strings.default([]),
})

const bugSchema = z.strictObject({
  id: z.string(),
  package: z.string(),
  good: z.string(),
  old: z.string(),
  file: z.string(),
  function: z.string(),
  /** Where the old release kept the function, if the file has moved since. */
  oldFile: z.string().optional(),
  failing: strings.min(1),
  note: z.string().optional(),
  origin: z.enum(['seed', 'mined']),
  pullRequest: z.boolean().default(false),
})

/** A bug that the commit `good` fixed. */
const fixedBugSchema = bugSchema.pick({
  id: true,
  package: true,
  good: true,
  file: true,
  function: true,
  failing: true,
})

/** One edit by a mutation tool. Any number of tests may fail for it. */
const mutantSchema = bugSchema
  .pick({ id: true, package: true, good: true, file: true, function: true })
  .extend({
    mutation: z.strictObject({ operator: z.string(), at: z.number(), length: z.number(), text: z.string() }),
  })

const changeSchema = z.strictObject({
  files: files.default({}),
  swap: z
    .strictObject({
      from: z.string(),
      file: z.string(),
      function: z.string(),
      fromFile: z.string().optional(),
    })
    .optional(),
  requirements: strings.default([]),
})

const redRunSchema = z.strictObject({
  id: z.string(),
  package: z.string(),
  kind: z.enum(['intended-change', 'stale-snapshot', 'dependency-change', 'expired-fixture', 'test-bug']),
  /** The `diagnoses[].kind` that a right report has. */
  diagnosis: z.string(),
  note: z.string(),
  release: z.string().optional(),
  /** Added to the release, to make the last green state. */
  files: files.default({}),
  requirements: strings.default([]),
  /** What turns it red. Where that changes files, the green state is the base commit. */
  change: changeSchema.optional(),
  failing: strings.min(1),
})

const fileSchema = z.strictObject({
  packages: z.record(z.string(), packageSchema).default({}),
  bugs: z.array(bugSchema).default([]),
  fixedBugs: z.array(fixedBugSchema).default([]),
  mutants: z.array(mutantSchema).default([]),
  redRuns: z.array(redRunSchema).default([]),
  subsets: z.record(z.string(), strings).default({}),
})

export type History = z.infer<typeof historySchema>
export type Package = z.infer<typeof packageSchema> & { name: string }
export type Bug = z.infer<typeof bugSchema>
export type FixedBug = z.infer<typeof fixedBugSchema>
export type Mutant = z.infer<typeof mutantSchema>
export type RedRun = z.infer<typeof redRunSchema>

interface Common {
  id: string
  package: Package
  split: Split
}
export type BugCase = Common & { setting: 'no-history' | 'pull-request'; bug: Bug | FixedBug }
export type MutantCase = Common & { setting: 'mutant'; bug: Mutant }
export type RedCase = Common & { setting: 'source-is-right'; redRun: RedRun }
/** One bug gives a case in each of its settings, under the same id. */
export type Case = BugCase | MutantCase | RedCase

export interface Manifest {
  packages: Record<string, Package>
  cases: Case[]
  subsets: Record<string, string[]>
}

/** Reads one YAML or JSON file, or merges a folder of them. */
export function loadManifest(path = fileURLToPath(new URL('cases', import.meta.url))): Manifest {
  const parts = manifestFiles(path).map(readPart)
  const packages = Object.fromEntries(
    parts.flatMap((part) => Object.entries(part.packages)).map(([name, rest]) => [name, { name, ...rest }]),
  )
  const ids = new Set<string>()
  const common = ({ id, package: name }: FixedBug | Mutant | RedRun): Common => {
    const found = packages[name]
    if (!found) throw new Error(`Case ${id} names the package "${name}", which the manifest does not define.`)
    if (ids.has(id)) throw new Error(`Two cases have the id ${id}.`)
    ids.add(id)
    return { id, package: found, split: found.split }
  }
  const cases = parts.flatMap(({ bugs, fixedBugs, mutants, redRuns }): Case[] => [
    ...bugs.flatMap((bug): Case[] => {
      const alone: BugCase = { ...common(bug), setting: 'no-history', bug }
      return bug.pullRequest ? [alone, { ...alone, setting: 'pull-request' }] : [alone]
    }),
    ...fixedBugs.map((bug) => fixedBugCase(common(bug).package, bug)),
    ...mutants.map((bug): Case => ({ ...common(bug), setting: 'mutant', bug })),
    ...redRuns.map((redRun): Case => ({ ...common(redRun), setting: 'source-is-right', redRun })),
  ])
  return {
    packages,
    cases,
    subsets: Object.fromEntries(parts.flatMap((part) => Object.entries(part.subsets))),
  }
}

/** Over its history a package may have moved, so the case takes the source folder that holds its file. */
export function fixedBugCase(subject: Package, bug: FixedBug): BugCase {
  const source = subject.git?.sources.find((each) => bug.file.startsWith(`${each}/`)) ?? subject.source
  return { id: bug.id, package: { ...subject, source }, split: subject.split, setting: 'no-history', bug }
}

function manifestFiles(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path]
  const names = readdirSync(path).filter((name) => /\.(ya?ml|json)$/.test(name))
  return names.sort().map((name) => join(path, name))
}

function readPart(file: string) {
  const result = fileSchema.safeParse(parse(readFileSync(file, 'utf8')))
  if (!result.success) throw new Error(`${file} is not a manifest:\n${z.prettifyError(result.error)}`)
  return result.data
}

export interface Selection {
  /** `all` (which leaves out `unseen`), a split, a subset that the manifest names, packages or case ids, separated by commas. */
  subset?: string
  settings?: readonly Setting[]
}

export function selectCases(
  manifest: Manifest,
  { subset = 'all', settings = SETTINGS }: Selection = {},
): Case[] {
  const names = subset.split(',').flatMap((name) => manifest.subsets[name] ?? [name])
  const matches = (each: Case, name: string) =>
    name === 'all' ? each.split !== 'unseen' : [each.split, each.package.name, each.id].includes(name)
  const unknown = names.find((name) => !manifest.cases.some((each) => matches(each, name)))
  if (unknown !== undefined)
    throw new Error(`"${unknown}" is no split, subset, package or case of the manifest.`)
  return manifest.cases.filter(
    (each) => settings.includes(each.setting) && names.some((name) => matches(each, name)),
  )
}
