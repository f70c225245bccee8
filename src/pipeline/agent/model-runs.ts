import type { Budget } from '../../core/budget.js'
import { FIX_KINDS } from '../../core/fix-policy.js'
import { duration } from '../../core/text/words.js'
import type { Failure, Observe, Patch } from '../../core/types.js'
import type { Runs } from '../../engines/agent/context.js'
import { loadParser } from '../../python/syntax/parser.js'
import { errorOf } from '../../python/tracebacks.js'
import { canJail, Jail } from '../../runner/jail/jail.js'
import type { TestRunner } from '../../runner/test-runner.js'
import { checkCheats } from '../../verify/checks/cheats.js'
import { protectionOf } from '../../verify/checks/paths.js'
import { outsideAccessIn } from '../../verify/outside-access.js'
import type { RepairContext } from '../gate.js'

/** The shares of the whole budget for one run. */
const OBSERVING_SHARE = 0.1
const TESTS_SHARE = 0.25
const SNIPPET_SHARE = 0.1

const ENDINGS = {
  memory: 'took too much memory',
  crash: 'crashed',
  timeout: 'took too long',
  budget: 'took too long',
}

export function observerOf(runner: TestRunner, budget: Budget): Observe {
  return async (watch, select) => {
    if (!runner.hasProbe) return undefined
    const run = await runner.run(
      { select, first: select, watch },
      budget.atMost(budget.total * OBSERVING_SHARE),
    )
    return { values: run.values ?? [], exceptions: run.results.get(select[0] ?? '')?.exceptions ?? [] }
  }
}

/** Runs the model's code in the jail. Where the tests do not work in one, they run as they would for a submission. */
export function runsFor(failures: Failure[], context: RepairContext, budget: Budget): Runs {
  const { checkout, examination, services } = context
  const { runner, baseline } = examination
  const inputs = {
    runner,
    workspace: checkout.workspace,
    secrets: services.secrets,
    imported: new Set([...(baseline.imported ?? []), ...(baseline.coverage?.runInChildren ?? [])]),
  }
  const share = (part: number) => budget.atMost(budget.total * part)
  let opening: Promise<Jail | undefined> | undefined
  const open = () => (opening ??= Jail.open(inputs, budget))
  let testing: Promise<Jail | undefined> | undefined
  // Tests that need a service, a secret or an untracked file fail in another way there.
  const openForTests = async () => {
    const [jail, { id, error }] = [await open(), failures[0] as Failure]
    const result = (await jail?.runTests([id], [], share(TESTS_SHARE)))?.results.get(id)
    const usual = errorOf(baseline.results.get(id)?.message).type ?? error.type
    return result?.outcome === 'failed' && errorOf(result.message).type === usual ? jail : undefined
  }
  const python: Runs['python'] = async (code, patch) => {
    const time = share(SNIPPET_SHARE)
    const allowed = duration(time.remaining)
    const ending = await (await open())?.runPython(code, patch, time)
    if (!ending) return "The project's Python does not start in isolation here, so use run_tests."
    const how = ending.killed
      ? `It ${ENDINGS[ending.killed]} (the limit is ${allowed}).`
      : `Exit code ${ending.code}.`
    return `${services.secrets.mask(ending.output).trimEnd()}\n${how}`.trimStart()
  }
  return {
    observe: observerOf(runner, budget),
    python: canJail(runner) ? python : undefined,
    async tests(select, patch) {
      testing ??= openForTests()
      const run = await (await testing)?.runTests(select, patch, share(TESTS_SHARE))
      return run ?? (await whyNotRun(patch, context)) ?? runner.run({ patch, select }, share(TESTS_SHARE))
    },
  }
}

/** Outside the jail, the model sees a run only if the gate would run its patch, and quote the output. */
async function whyNotRun(patch: Patch, { checkout, examination, services }: RepairContext) {
  const { index, workspace } = checkout
  const { roleOf, isTestCode, baseline } = examination
  const rules = { settings: services.settings, project: workspace.repository.project, roleOf, index }
  const barred = patch.find(
    ({ path, before }) =>
      FIX_KINDS.every((kind) => protectionOf(kind, rules)(path)) || (!before && isTestCode(path)),
  )
  const source = patch.filter(({ path }) => !isTestCode(path))
  const parse = await loadParser()
  const cheats = checkCheats(source, { index, parse, isTestCode, failures: baseline.failures })
  const reason = barred ? `no patch may write ${barred.path}` : !cheats.passed && cheats.detail
  if (reason) return `Your copy was not run, because it would be refused: ${reason}.`
  const access = outsideAccessIn(patch, parse)
  return (
    access &&
    `Your copy was not run, because ${access}, and the tests cannot be isolated here. You can still submit it.`
  )
}
