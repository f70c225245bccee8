import type { Budget } from '../../core/budget.js'
import { isAmong, without } from '../../core/collections.js'
import type { Doubt } from '../../core/doubts.js'
import type { Acceptance, Failure, Fix, Patch } from '../../core/types.js'
import { explain, type Migration, migrate } from '../../engines/migrate/migrate.js'
import { loadParser } from '../../python/syntax/parser.js'
import { idsWith, notPassed } from '../../python/test-ids.js'
import { failureOf } from '../../python/tracebacks.js'
import { namesIn } from '../../runner/python/packages/names.js'
import type { TestRunner } from '../../runner/test-runner.js'
import { EditableFiles } from '../../source/editable-files.js'
import { pythonChangeIn } from '../../triage/diagnosers/new-python.js'
import type { Breakage } from '../../triage/releases/release-search.js'
import { protectionOf } from '../../verify/checks/paths.js'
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
export async function proveMigration(
  failures: Failure[],
  breakages: Breakage[],
  investigation: Investigation,
  context: RepairContext,
  budget: Budget,
): Promise<ProvenMigration | undefined> {
  const { examination, services } = context
  const old = breakages.at(-1)?.lastGood.runner
  const migration = await draft(failures, breakages, investigation, context, budget)
  if (!migration) return undefined
  services.progress.step('Verifying a migration')
  const { patch, replacements } = migration
  const ofTests = patch.filter(({ path }) => examination.isTestCode(path))
  const ofSource = without(patch, ofTests)
  const isExact = replacements.every((each) => each.isExact)
  const doubts = isExact ? [] : [MAY_DIFFER, ...(old ? [] : [OLD_NOT_RUN])]
  const prove = async (kind: 'source' | 'tests', own: Patch, other: Patch) => {
    const gate = other.length > 0 ? context.gate.alongside(other) : context.gate
    const rules = { kind, isMigration: true }
    const verdict = await withoutRejected(gate.forFailures(failures, rules), context.checkout.memory).prove(
      own,
    )
    if (!verdict.accepted) services.progress.warn(`A migration was refused: ${verdict.reason}.`)
    return verdict.accepted && verdict
  }
  const source = ofSource.length > 0 ? await prove('source', ofSource, ofTests) : undefined
  const tests = source !== false && ofTests.length > 0 ? await prove('tests', ofTests, ofSource) : undefined
  if (source === false || tests === false) return undefined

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
  if (passesOnOld === false) doubts.push(NEEDS_NEW)
  const fixOf = (own: Patch, verdict: Acceptance, isOfTests: boolean): Fix => ({
    patch: verdict.formatted ?? own,
    engine: 'migrate',
    explanation: explain(migration),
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
