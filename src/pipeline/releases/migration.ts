import type { Budget } from '../../core/budget.js'
import { isAmong, without } from '../../core/collections.js'
import type { Doubt } from '../../core/doubts.js'
import type { Acceptance, Candidate, Failure, Fix, Patch, Rejection } from '../../core/types.js'
import { explain, type Migration, migrate } from '../../engines/migrate/migrate.js'
import { loadParser } from '../../python/syntax/parser.js'
import { idsWith, notPassed } from '../../python/test-ids.js'
import { failureOf } from '../../python/tracebacks.js'
import type { ProposalResult } from '../../report/results.js'
import { namesIn } from '../../runner/python/packages/names.js'
import type { TestRunner } from '../../runner/test-runner.js'
import { EditableFiles } from '../../source/editable-files.js'
import { pythonChangeIn } from '../../triage/diagnosers/new-python.js'
import type { Breakage } from '../../triage/releases/release-search.js'
import { protectionOf } from '../../verify/checks/paths.js'
import type { GateRules } from '../../verify/proof.js'
import type { RepairContext } from '../gate.js'
import { withoutRejected } from '../memory.js'
import type { Investigation } from './investigation.js'

/** A migration as the two patches that it is offered in. */
export interface ProvenMigration {
  patch: Patch
  source?: Fix
  tests?: Fix
  /** Whether the suite passes with it on the last good releases too. Absent if none are known. */
  passesOnOld?: boolean
}

const MAY_DIFFER: Doubt = {
  code: 'other-meaning',
  detail: 'The replacement may not mean just what the old name did, so read what the release says about it.',
}

const OLD_NOT_RUN: Doubt = {
  code: 'old-release-not-run',
  detail:
    'It was not run with older releases. If the project supports some, check that they have the new name.',
}

const NEEDS_NEW: Doubt = {
  code: 'needs-new-release',
  detail: 'With this patch, the tests fail on the older releases.',
}

/** Finds a migration for all these failures, and has the gate prove it. */
export async function findMigration(
  failures: Failure[],
  breakages: Breakage[],
  investigation: Investigation,
  context: RepairContext,
  budget: Budget,
): Promise<ProvenMigration | undefined> {
  const { progress } = context.services
  const migration = await draft(failures, breakages, investigation, context, budget)
  if (!migration) return undefined
  progress.step('Verifying a migration')
  const isExact = migration.replacements.every((each) => each.isExact)
  const doubts = isExact ? [] : [MAY_DIFFER, ...(breakages.length > 0 ? [] : [OLD_NOT_RUN])]
  const candidate = { patch: migration.patch, engine: 'migrate', explanation: explain(migration) } as const
  const proven = await proveMigration(candidate, failures, breakages, context, { doubts })
  if (!('reason' in proven)) return proven
  progress.warn(`A migration was refused: ${proven.reason}.`)
  return undefined
}

/** Proves its edits of the source and of the tests, each with the other in place, and runs it on the old releases. */
export async function proveMigration(
  candidate: Candidate,
  failures: Failure[],
  breakages: Breakage[],
  context: RepairContext,
  { doubts: known = [], ...given }: Pick<GateRules, 'review' | 'outsideAccess'> & { doubts?: Doubt[] },
): Promise<ProvenMigration | Rejection> {
  const { examination, services, checkout } = context
  const { patch } = candidate
  const old = breakages.at(-1)?.lastGood.runner
  const ofTests = patch.filter(({ path }) => examination.isTestCode(path))
  const ofSource = without(patch, ofTests)
  const prove = (kind: 'source' | 'tests', own: Patch, other: Patch) => {
    const gate = other.length > 0 ? context.gate.alongside(other) : context.gate
    const rules = { ...given, kind, isMigration: true }
    return withoutRejected(gate.forFailures(failures, rules), checkout.memory).prove(own)
  }
  const source = ofSource.length > 0 ? await prove('source', ofSource, ofTests) : undefined
  if (source && !source.accepted) return source
  const tests = ofTests.length > 0 ? await prove('tests', ofTests, ofSource) : undefined
  if (tests && !tests.accepted) return tests

  // Each of the two patches claims only the tests that would not pass without it.
  const ids = failures.map(({ id }) => id)
  const needsTests = isAmong(
    source && tests
      ? notPassed(await run(examination.runner, ofSource, ids, services.budget), ids)
      : tests
        ? ids
        : [],
  )
  const passesOnOld = old && (await passesOn(old, patch, ids, context))
  const doubts = passesOnOld === false ? [...known, NEEDS_NEW] : known
  const fixOf = (own: Patch, verdict: Acceptance, isOfTests: boolean): Fix => ({
    ...candidate,
    patch: verdict.formatted ?? own,
    isMigration: true,
    verdict: {
      ...verdict,
      repaired: verdict.repaired.filter((id) => needsTests(id) === isOfTests),
      doubts: [...verdict.doubts, ...doubts],
    },
  })
  return {
    patch,
    source: source && fixOf(ofSource, source, false),
    tests: tests && fixOf(ofTests, tests, true),
    passesOnOld,
  }
}

/** A migration's edits of the tests, as a proposal. */
export function testsOf({ source, tests }: ProvenMigration): ProposalResult[] {
  const standing = { recommended: !source?.verdict.repaired.length, accompanies: !!source }
  return tests ? [{ stage: 'proposal', kind: 'tests', ...standing, ...tests }] : []
}

const run = (runner: TestRunner, patch: Patch, select: string[] | undefined, budget: Budget) =>
  runner.run({ label: 'migration', patch, select }, budget)

async function passesOn(
  old: TestRunner,
  patch: Patch,
  ids: string[],
  { examination, services }: RepairContext,
) {
  const { baseline } = examination
  const fits = baseline.complete && old.limits.estimate(baseline.collected) * 4 < services.budget.remaining
  const ran = await run(old, patch, fits ? undefined : ids, services.budget)
  const broken = idsWith(ran, 'failed').filter((id) => baseline.results.get(id)?.outcome === 'passed')
  return notPassed(ran, ids).length + broken.length === 0
}

async function draft(
  failures: Failure[],
  breakages: Breakage[],
  { tools, diagnosing }: Investigation,
  { checkout, examination, services }: RepairContext,
  budget: Budget,
): Promise<Migration | undefined> {
  const { index, workspace, paths } = checkout
  const { runner, roleOf, isTestCode } = examination
  const old = breakages.at(-1)?.lastGood.runner
  const select = failures.map(({ id }) => id)
  const rules = { settings: services.settings, project: workspace.repository.project, roleOf, index }
  const protection = { source: protectionOf('source', rules), tests: protectionOf('tests', rules) }
  const warned = await old?.run({ label: 'warnings', select, recordsWarnings: true }, budget)
  return migrate(failures, {
    files: new EditableFiles(index, await loadParser()),
    targets: index.files.filter((path) => !protection[isTestCode(path) ? 'tests' : 'source'](path)),
    releases: {
      installed: namesIn(runner, tools, budget),
      lastGood: old && namesIn(old, tools, budget),
      modules: breakages.flatMap(({ releases }) => releases.flatMap((each) => each.package.modules)),
      warnings: warned?.warnings ?? [],
    },
    knownFor: (failure) => pythonChangeIn(failure, diagnosing)?.replacements ?? [],
    async failuresWith(patch) {
      const ran = await run(runner, patch, select, budget)
      const failed = [...ran.results.values()].filter(({ outcome }) => outcome === 'failed')
      return ran.complete ? failed.map((result) => failureOf(result, paths)) : undefined
    },
    budget,
  })
}
