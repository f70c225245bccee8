import { compare, eq, explain, valid } from '@renovatebot/pep440'
import type { Budget } from '../../../core/budget.js'
import { groupBy } from '../../../core/collections.js'
import { allows, normalName } from '../../../python/requirements/specifiers.js'
import type { Installed, Package } from '../launch/installed.js'
import type { IndexSettings } from './index-settings.js'
import type { PackageTools } from './tools.js'

export interface Release {
  version: string
  /** When it was uploaded, in milliseconds since the epoch, if the index says. */
  date?: number
  hasWheel: boolean
  /** It has wheels for other platforms or Pythons, so a build needs a compiler and takes long. */
  isCompiled: boolean
  sdist?: { url: string; filename: string; sha256?: string }
}

/** A file as PEP 691 describes it. */
interface IndexFile {
  filename: string
  url: string
  hashes?: Record<string, string>
  'requires-python'?: string | null
  'upload-time'?: string | null
  yanked?: boolean | string
}

const WHEEL = /^([^-]+)-([^-]+)(?:-\d[^-]*)?-([^-]+)-([^-]+)-([^-]+)\.whl$/
const SDIST = /^(.+?)-(\d[^-]*)\.(?:tar\.gz|zip)$/

const LONGEST_SECONDS = 30

/** The probe does not work with older releases. */
const OLDEST: Record<string, string> = { pytest: '>=7' }

/** The releases that could replace an installed package. */
export class PackageIndex {
  /** Why the index could not be read, if it could not. */
  problem: string | undefined
  private readonly known = new Map<string, Release[]>()

  constructor(
    private readonly settings: IndexSettings,
    private readonly installed: Installed,
    private readonly tools: PackageTools,
  ) {
    if (settings.sources.length === 0) this.problem = 'the installer is set to use no index'
  }

  /**
   * Oldest first, and with the installed one. Empty until `load` has had the package, and for one that must be
   * left alone: a public package may share the name of a private one.
   */
  releasesOf(name: string): Release[] {
    return this.known.get(name) ?? []
  }

  async load(packages: readonly Package[], budget: Budget): Promise<void> {
    const wanted = packages.filter(
      ({ name, version, origin }) =>
        origin === 'index' && valid(version) && !this.known.has(name) && !this.settings.routed.includes(name),
    )
    if (wanted.length === 0 || this.problem) return
    // One package first, so that an index that does not answer costs one timeout.
    if (this.known.size === 0 && wanted.length > 16) await this.load(wanted.slice(0, 1), budget)
    if (this.problem) return
    const answer = await this.ask<Record<string, (IndexFile[] | string)[]>>(
      { names: wanted.map(({ name }) => name) },
      budget.atMost(LONGEST_SECONDS),
    )
    const listings = Object.values(answer ?? {}).flat()
    if (
      !listings.some((listing) => typeof listing !== 'string' && listing.length > 0) &&
      this.known.size === 0
    ) {
      const reason = answer ? listings.find((listing) => typeof listing === 'string') : 'no answer in time'
      if (reason) this.problem = `the package index cannot be read (${reason})`
    }
    for (const each of wanted) this.known.set(each.name, this.releasesIn(answer?.[each.name] ?? [], each))
  }

  async download({ url, sha256 }: NonNullable<Release['sdist']>, target: string, budget: Budget) {
    return !!(await this.ask<boolean>({ url, sha256, target }, budget))
  }

  private ask<T>(request: object, budget: Budget): Promise<T | undefined> {
    const { sources, certificates } = this.settings
    const environment = {
      ...this.tools.environment,
      REGREEN_INDEXES: JSON.stringify({ sources, certificates }),
    }
    return this.tools.ask<T>('regreen_index.py', request, budget, { network: 'open', environment })
  }

  /** Of several indexes, only the first that has the installed release counts. */
  private releasesIn(listings: (IndexFile[] | string)[], { name, version }: Package): Release[] {
    const bySource = listings.map((listing) =>
      (typeof listing === 'string' ? [] : listing).flatMap((file) => {
        const [, project = '', own = '', ...tags] =
          WHEEL.exec(file.filename) ?? SDIST.exec(file.filename) ?? []
        const release = normalName(project) === name && valid(own)
        return release ? { ...file, tags, version: eq(release, version) ? version : release } : []
      }),
    )
    const isFlat = (at: number) => this.settings.sources[at]?.isFlat
    const serving = bySource.findIndex((files) => files.some((file) => file.version === version))
    const files = serving < 0 ? [] : bySource.filter((_, at) => at === serving || isFlat(at)).flat()
    const isUsable = (file: (typeof files)[number]) =>
      !file.yanked &&
      !explain(file.version)?.is_prerelease &&
      allows(
        file['requires-python']?.replace(/(?<=[<>]=?\s*[\d.]+)\.\*/g, '') ?? '',
        this.installed.python,
      ) &&
      allows(OLDEST[name] ?? '', file.version)
    const usable = files.filter((file) => file.version === version || isUsable(file))
    return [...groupBy(usable, (file) => file.version)]
      .map(([version, own]) => {
        const dates = own.flatMap((file) => (file['upload-time'] ? Date.parse(file['upload-time']) : []))
        const sdist = own.find(({ tags }) => tags.length === 0)
        return {
          version,
          date: dates.length > 0 ? Math.min(...dates) : undefined,
          hasWheel: own.some(({ tags }) => fits(tags, this.installed)),
          isCompiled: own.some(({ tags: [, , platform = 'any'] }) => platform !== 'any'),
          sdist: sdist && { url: sdist.url, filename: sdist.filename, sha256: sdist.hashes?.sha256 },
        }
      })
      .filter((release) => release.hasWheel || release.sdist || release.version === version)
      .sort((a, b) => compare(a.version, b.version))
  }
}

/** A rough reading of a wheel's tags. The installer has the last word. */
function fits([pythons, abi, platforms]: string[], { python, platform }: Installed): boolean {
  if (!pythons || !platforms) return false
  const minor = Number(python.split('.')[1])
  const [system = '', ...rest] = platform.split('-')
  const fitsPython = pythons.split('.').some((tag) => {
    const own = Number(/^(?:cp|py)3(\d*)$/.exec(tag)?.[1])
    return own === minor || (own < minor && (abi === 'abi3' || tag.startsWith('py')))
  })
  const fitsMachine = platforms.includes(rest.at(-1) ?? '') || `${platforms}${platform}`.includes('universal')
  return fitsPython && (platforms === 'any' || (platforms.includes(system) && fitsMachine))
}
