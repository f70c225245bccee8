import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Budget } from '../../../core/budget.js'
import { getOrAdd } from '../../../core/collections.js'
import { statOfTarget } from '../../../core/system/paths.js'
import { clip, lastLines } from '../../../core/text/words.js'
import { allows } from '../../../python/requirements/specifiers.js'
import type { Ending } from '../../process/child.js'
import type { TestRunner } from '../../test-runner.js'
import type { Installed, Package } from '../launch/installed.js'
import { Toolbox } from '../linters/toolbox.js'
import { type BuildContext, buildWheel } from './build-wheel.js'
import { readIndexSettings } from './index-settings.js'
import { asPins, installerEnvironment, pip, uv, type Versions } from './installers.js'
import { PackageIndex } from './package-index.js'
import type { PackageTools } from './tools.js'

/** For each package, the versions that are wanted, such as `==1.2` or `<=1.2`. */
export type Requirements = ReadonlyMap<string, string>

/** Other releases in a scratch folder, which comes before the installed packages on the path. */
export interface Overlay {
  versions: Versions
  runner: TestRunner
}

/** A resolver may backtrack for ever, and a build may compile for long. */
const LONGEST_SECONDS = 60

/** Makes test environments with other releases of some packages, with the project's own installer. */
export class Overlays {
  private readonly folders = new Map<string, Promise<string | Ending>>()
  private readonly resolutions = new Map<string, Promise<Versions | Ending>>()
  private readonly builds = new Map<string, Promise<boolean>>()

  private constructor(
    readonly installed: Installed,
    private readonly context: BuildContext,
    /** The variables with which the installer runs. */
    readonly environment: NodeJS.ProcessEnv,
    private readonly onLog: (output: string) => void,
  ) {}

  /** Returns the reason as a string if there is no installer. */
  static async open(
    tools: PackageTools,
    installed: Installed,
    manifests: ReadonlyMap<string, string>,
    onLog: (output: string) => void,
    budget: Budget,
  ): Promise<Overlays | string> {
    const { packages } = installed
    const hasPip = packages.some(({ name, version }) => name === 'pip' && allows('>=22.2', version))
    const byUv = packages.filter((each) => metadataOf(each, 'INSTALLER', tools).trim() === 'uv')
    const program = new Toolbox(tools.workspace, tools.runner).find('uv')
    const usesUv = program && (!hasPip || byUv.length > 0)
    if (!usesUv && !hasPip) return "the tests' Python has no pip 22.2 or later, and uv is not on PATH"
    const settings = await readIndexSettings(usesUv ? 'uv' : 'pip', manifests, tools, budget)
    const setting = { tools, variables: settings.variables, wheels: tools.workspace.scratchFolder('wheels') }
    const installer = usesUv ? uv(program, packages, setting) : pip(setting)
    const index = new PackageIndex(settings, installed, tools)
    return new Overlays(installed, { ...setting, installer, index }, installerEnvironment(setting), onLog)
  }

  get index(): PackageIndex {
    return this.context.index
  }

  get tools(): PackageTools {
    return this.context.tools
  }

  packageNamed(name: string): Package | undefined {
    return this.installed.packages.find((each) => each.name === name)
  }

  /** Returns the reason as a string if the requirements cannot be met. */
  async with(requirements: Requirements, whole: Budget): Promise<Overlay | string> {
    const { installer, tools, index } = this.context
    const budget = () => whole.atMost(LONGEST_SECONDS)
    const load = (names: Iterable<string>) =>
      index.load(
        [...names].flatMap((name) => this.packageNamed(name) ?? []),
        budget(),
      )
    await load(requirements.keys())
    for (const [name, specifiers] of requirements) {
      const releases = index.releasesOf(name).filter(({ version }) => allows(specifiers, version))
      const newest = releases.at(-1)
      const isPresent = allows(specifiers, this.packageNamed(name)?.version ?? '0')
      if (!isPresent && !newest) return index.problem ?? `the index has no release for ${name}${specifiers}`
      if (isPresent || !newest || releases.some(({ hasWheel }) => hasWheel)) continue
      const key = `${name} ${newest.version}`
      if (!(await getOrAdd(this.builds, key, () => buildWheel(newest, this.context, budget()))))
        return `${key} has no wheel for this Python, and could not be built`
    }
    const asked = [
      ...[...requirements].map((each) => each.join('')),
      ...this.affectedBy([...requirements.keys()]),
    ]
    const versions = await getOrAdd(this.resolutions, asked.toSorted().join(), () =>
      installer.resolve(asked, budget()),
    )
    if (!(versions instanceof Map)) return this.reasonOf(versions)

    await load(versions.keys())
    for (const [name, version] of versions) {
      if (
        this.packageNamed(name) &&
        !index.releasesOf(name).some((each) => allows(`==${version}`, each.version))
      )
        return `it would replace ${name} by a release that does not come from the same index`
    }
    const folder = await getOrAdd(this.folders, asPins(versions).sort().join(), async () => {
      const target = join(tools.workspace.scratchFolder('overlay'), 'site-packages')
      const ending = versions.size > 0 && (await installer.install(versions, target, budget()))
      return ending && ending.code !== 0 ? ending : target
    })
    if (typeof folder !== 'string') return this.reasonOf(folder)
    this.onLog(`Asked for: ${asked.join(' ')}\nInstalled: ${asPins(versions).join(' ')}\n`)
    return { versions, runner: tools.runner.with({ packageOverlay: [folder] }) }
  }

  /** A resolver respects only the packages that it is asked for, so it is asked for all that might object. */
  private affectedBy(names: string[]): string[] {
    const mayChange = new Set(names)
    for (const name of mayChange)
      for (const needed of this.packageNamed(name)?.requires ?? []) mayChange.add(needed)
    return this.installed.packages
      .filter(({ name, origin }) => origin !== 'folder' && !names.includes(name))
      .filter(({ requires }) => requires.some((needed) => mayChange.has(needed)))
      .map(({ name, version, origin }) => (origin === 'index' ? name : `${name}==${version}`))
  }

  private reasonOf({ output, killed }: Ending): string {
    this.onLog(output)
    const said = /^\s*(?:ERROR:|error:|╰─▶) (.*)/m.exec(output)?.[1] ?? lastLines(output, 1)
    return killed ? 'the installer did not finish in the time allowed' : clip(said.trim(), 200)
  }
}

/** A file of a package's `.dist-info` folder. Empty if there is none. */
export function metadataOf({ location }: Package, name: string, { runner }: PackageTools): string {
  // A path into the checkout's environment may exist only in the sandbox.
  const file = [location, runner.site.copy.paths.publicText(location)]
    .map((folder) => join(folder, name))
    .find(statOfTarget)
  return file ? readFileSync(file, 'utf8') : ''
}
