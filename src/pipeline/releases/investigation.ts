import type { Budget } from '../../core/budget.js'
import { spreadOut } from '../../core/collections.js'
import type { Failure } from '../../core/types.js'
import { manifestsOf } from '../../python/requirements/declarations.js'
import { type Installed, listInstalledForTests } from '../../runner/python/launch/installed.js'
import { Overlays } from '../../runner/python/packages/overlays.js'
import { PackageTools } from '../../runner/python/packages/tools.js'
import { isPython } from '../../source/source-index.js'
import type { DiagnosisContext } from '../../triage/diagnosis-context.js'
import { readGreenRecord } from '../../triage/green-record.js'
import { groupAlike } from '../../triage/groups.js'
import { type Bump, beyondLock, compareVersions } from '../../triage/releases/known-versions.js'
import { type Breakage, ReleaseSearch } from '../../triage/releases/release-search.js'
import { beforeBumps, currentAt, STEPS_BACK, steppedBack } from '../../triage/releases/starts.js'
import { type PackageSuspects, showsOtherInterface, suspectPackages } from '../../triage/releases/suspects.js'
import { Trials } from '../../triage/releases/trials.js'
import { lastChangeOfCode } from '../../workspace/history.js'
import type { RepairContext } from '../gate.js'

/** A commit this recent has just been pushed, so no release can have come after it. */
const RECENT_MILLISECONDS = 3600 * 1000

const MOST_EXAMINED = 20
const MOST_NAMED = 3

/** Decides where to look for a release that broke some tests, and opens the installer only if that is needed. */
export class Investigation {
  /** Whether a search without any clue is still worth its time, should the engines find no fix. */
  mayGoFurther = false
  bumps: Bump[] = []
  readonly tools: PackageTools
  /** When the code was last changed, until the releases of that time have been tried. */
  private moment: number | undefined
  private opening: Promise<Trials | string> | undefined

  constructor(
    private readonly context: RepairContext,
    readonly diagnosing: DiagnosisContext,
    python: string,
  ) {
    this.tools = new PackageTools(context.examination.runner, context.checkout.workspace, python)
  }

  /** The packages as the tests see them. */
  installed(): Promise<Installed | undefined> {
    return listInstalledForTests(this.context.examination.runner, this.context.services.budget)
  }

  get manifests(): Map<string, Buffer> {
    const { workspace, trackedFiles } = this.context.checkout
    const { repository } = workspace
    return new Map(
      manifestsOf(repository.project, trackedFiles).map((path) => [
        path,
        repository.read(path) ?? Buffer.alloc(0),
      ]),
    )
  }

  /** Undefined if no packages may or can be installed. */
  async trials(budget: Budget): Promise<Trials | undefined> {
    const { settings, progress } = this.context.services
    if (!settings.bisectDependencies) return undefined
    this.opening ??= this.open(budget)
    const trials = await this.opening
    if (typeof trials !== 'string') return Object.assign(trials, { budget })
    progress.warn(`Regreen could not try other releases of the packages, because ${trials}.`)
    return undefined
  }

  /** Follows the clues: known versions, the date of the code, and errors that show a changed interface. */
  async byClues(failures: Failure[], budget: Budget): Promise<Breakage[]> {
    const { checkout, services } = this.context
    const { diagnosing } = this
    const { repository } = checkout.workspace
    if (!services.settings.bisectDependencies) return []
    const known = await compareVersions(
      readGreenRecord(services.settings.cacheDir, services.progress),
      diagnosing,
    )
    // A recorded green run says all that there is to know.
    const isKnown = !!known.unchanged || known.bumps.length > 0
    const isEdited = (await repository.files()).some(({ path, blob }) => !blob && isPython(path))
    this.bumps = known.bumps
    const bumps = isKnown || isEdited ? known.bumps : beyondLock(diagnosing, known.packages)
    const changed =
      isKnown || (isEdited && !checkout.base) ? undefined : await lastChangeOfCode(repository, checkout.base)
    const moment = changed && changed < Date.now() - RECENT_MILLISECONDS ? changed : undefined
    const hasSign =
      !isKnown && !isEdited && samples(failures).some((each) => showsOtherInterface(each, diagnosing))
    const { usesPackages } = suspectPackages(samples(failures), known.packages, diagnosing)
    this.moment = moment
    this.mayGoFurther = !isKnown && (usesPackages || !!moment)
    // Tests that use only pytest are seldom broken by it, so the engines go first.
    if (bumps.length === 0 && !(moment && usesPackages) && !hasSign) return []
    this.moment = undefined
    this.mayGoFurther &&= usesPackages

    return this.search(failures, budget, async (search, suspects, { overlays: { index } }) => {
      await index.load([...bumps.map((bump) => bump.package), ...(moment ? suspects.all : [])], budget)
      await search.from(beforeBumps(bumps, index))
      if (moment) await search.from(currentAt(moment, suspects.all, index))
      if (hasSign && search.found.length === 0) await this.goBack(search, suspects, budget)
    })
  }

  /** Tries the releases of the code's time, and then ever older ones. */
  withoutClues(failures: Failure[], budget: Budget): Promise<Breakage[]> {
    return this.search(failures, budget, async (search, suspects, { overlays: { index } }) => {
      await index.load(suspects.all, budget)
      if (this.moment) await search.from(currentAt(this.moment, suspects.all, index))
      if (search.found.length === 0) await this.goBack(search, suspects, budget)
    })
  }

  private async goBack(search: ReleaseSearch, { named, all, usesPackages }: PackageSuspects, budget: Budget) {
    const index = (await this.trials(budget))?.overlays.index
    this.mayGoFurther = false
    if (!index || (!usesPackages && !search.open.some((each) => showsOtherInterface(each, this.diagnosing))))
      return
    await index.load(all, budget)
    for (const suspect of named.slice(0, MOST_NAMED)) await search.backThrough(suspect)
    for (const step of STEPS_BACK)
      if (search.found.length === 0) await search.from(steppedBack(step, all, index))
  }

  private async search(
    failures: Failure[],
    budget: Budget,
    plan: (search: ReleaseSearch, suspects: PackageSuspects, trials: Trials) => Promise<void>,
  ): Promise<Breakage[]> {
    const { progress } = this.context.services
    const trials = await this.trials(budget)
    if (!trials) {
      this.mayGoFurther = false
      return []
    }
    progress.step('Looking for a release of a package that broke the tests')
    const suspects = suspectPackages(samples(failures), trials.overlays.installed.packages, this.diagnosing)
    const search = new ReleaseSearch(failures, suspects, trials)
    await plan(search, suspects, trials)
    const problem = trials.overlays.index.problem ?? (!trials.hasRun && !this.mayGoFurther && trials.problem)
    if (problem) progress.warn(`Regreen could not try other releases of the packages, because ${problem}.`)
    if (trials.overlays.index.problem) this.mayGoFurther = false
    return search.found
  }

  private async open(budget: Budget): Promise<Trials | string> {
    const { progress, saveLog } = this.context.services
    const installed = await this.installed()
    if (!installed) return 'the installed packages could not be listed'
    const texts = new Map([...this.manifests.keys()].map((path) => [path, this.diagnosing.text(path)]))
    const overlays = await Overlays.open(
      this.tools,
      installed,
      texts,
      (output) => saveLog('installer', output),
      budget,
    )
    return typeof overlays === 'string' ? overlays : new Trials(overlays, progress, budget)
  }
}

/** One failure of each look. */
const samples = (failures: Failure[]) =>
  spreadOut(
    groupAlike(failures).flatMap((alike) => alike.slice(0, 1)),
    MOST_EXAMINED,
  )
