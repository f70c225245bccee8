import type { Budget } from '../../core/budget.js'
import { listCode } from '../../core/text/words.js'
import { isLock } from '../../python/requirements/declarations.js'
import { declaredIn } from '../../python/requirements/manifests.js'
import { allows, type Bound, shortVersion } from '../../python/requirements/specifiers.js'
import { notPassed } from '../../python/test-ids.js'
import { boundText } from '../../triage/releases/describe.js'
import type { Breakage } from '../../triage/releases/release-search.js'
import type { Investigation } from './investigation.js'
import type { ProvenMigration } from './migration.js'
import type { RequirementsDraft } from './requirements.js'

/** For a migration that the older releases cannot run. Undefined if the project already excludes those. */
export async function lowerBoundFor(
  { patch }: ProvenMigration,
  breakages: Breakage[],
  investigation: Investigation,
  budget: Budget,
): Promise<RequirementsDraft | undefined> {
  const overlays = (await investigation.trials(budget))?.overlays
  const declared = [...investigation.manifests].flatMap(([path]) =>
    isLock(path) ? [] : declaredIn(path, investigation.diagnosing.text(path)),
  )
  const bounds: Bound[] = []
  for (const { releases, witnesses } of breakages) {
    for (const { package: own, lastGood, firstBad } of releases) {
      const asked = declared.filter(({ name }) => name === own.name)
      if (asked.length > 0 && !asked.some(({ specifiers }) => allows(specifiers, lastGood.version))) continue
      const first = firstBad && (await overlays?.with(new Map([[own.name, `==${firstBad.version}`]]), budget))
      const run = typeof first === 'object' && (await first.runner.run({ patch, select: witnesses }, budget))
      const least = firstBad && run && notPassed(run, witnesses).length === 0 ? firstBad.version : own.version
      const clauses = [`>=${shortVersion(least)}`]
      bounds.push({
        name: own.name,
        clauses,
        version: own.version,
        installed: own.version,
        overrides: false,
      })
    }
  }
  const explanation = `The migrated code does not work with older releases, so this requires ${listCode(bounds.map(boundText))}.`
  return bounds.length > 0 ? { bounds, explanation, alongside: patch } : undefined
}
