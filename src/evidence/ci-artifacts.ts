import type { Coverage } from '../core/coverage.js'
import type { Progress } from '../core/progress.js'
import type { Settings } from '../core/settings.js'
import { isUnder, pathWithin, statOfTarget } from '../core/system/paths.js'
import { count, listSome } from '../core/text/words.js'
import type { TestResult } from '../core/types.js'
import { idsWith } from '../python/test-ids.js'
import type { Repository, RepositoryFile } from '../workspace/repository.js'
import type { Unusable } from './artifact.js'
import { filesOfLatestAttempts } from './attempts.js'
import { CoverageReader } from './coverage-contexts.js'
import { faultOf } from './coverage-faults.js'
import { type Artifacts, discoverArtifacts, expandGlob } from './discover.js'
import { type JunitCase, readJunit } from './junit.js'
import { NodeIds, resultsOf } from './node-ids.js'
import type { PathMapper } from './path-mapper.js'

/** Results and coverage from the job's artifacts. They are hints: only Regreen's own runs decide anything. */
export interface CiArtifacts {
  results?: Map<string, TestResult>
  coverage?: Coverage
  /** The lines that ran in any test, when the coverage has no usable per-test data. */
  everRun?: Coverage
}

type ArtifactSettings = Pick<Settings, 'junitPaths' | 'coveragePaths'>

const OPTION_NAMES = { junit: 'junit-path', coverage: 'coverage-path' }
const WRITTEN_BY = { junit: '--junitxml=junit.xml', coverage: '--cov --cov-context=test' }
const INSTEAD = 'so Regreen collects that evidence by running the tests.'

/** Finds and reads the junit and coverage files of a checkout, and says what is wrong with them. */
export class ArtifactReader {
  private ids: NodeIds | undefined

  constructor(
    private readonly repository: Repository,
    private readonly files: readonly RepositoryFile[],
    private readonly paths: PathMapper,
    private readonly settings: ArtifactSettings,
    private readonly progress: Pick<Progress, 'warn'>,
  ) {}

  /** The files that the options name or, for an option that is not set, those that can be discovered. */
  find(): Artifacts {
    const { junitPaths, coveragePaths } = this.settings
    const discovered = junitPaths.length > 0 && coveragePaths.length > 0 ? undefined : this.discover()
    const choose = (kind: keyof Artifacts, patterns: string[]) =>
      patterns.length > 0
        ? [...new Set(patterns.flatMap((pattern) => filesOfLatestAttempts(this.expand(pattern, kind))))]
        : filesOfLatestAttempts(discovered?.[kind] ?? [])
    return { junit: choose('junit', junitPaths), coverage: choose('coverage', coveragePaths) }
  }

  async read(artifacts: Artifacts): Promise<CiArtifacts> {
    const newest = artifacts.junit.length + artifacts.coverage.length > 0 ? this.newestSource() : undefined
    const results = await this.readResults(this.current('junit', artifacts.junit, newest))
    const coverage = await this.readCoverage(this.current('coverage', artifacts.coverage, newest), results)
    if (this.paths.ambiguous.size > 0) {
      this.progress.warn(
        `${listSome([...this.paths.ambiguous])} in the artifacts matches several files in the checkout, so it was ignored. Set working-directory to the project that was tested.`,
      )
    }
    return { results, ...coverage }
  }

  /**
   * The results in the junit files written since `moment`, for a test command that does not load the probe.
   */
  async resultsSince(moment: number, also: string): Promise<Map<string, TestResult> | undefined> {
    const written = [...new Set([also, ...this.find().junit, ...this.discover().junit])]
    const cases = await Promise.all(written.filter((file) => modifiedAt(file) >= moment).map(readJunit))
    const usable = cases.flatMap((read) => ('unusable' in read ? [] : read))
    return usable.length > 0 ? resultsOf(usable, this.nodeIds()).results : undefined
  }

  private discover(): Artifacts {
    const { root, projectDirectory } = this.repository
    const tracked = new Set(this.files.filter((file) => file.tracked).map((file) => file.path))
    return discoverArtifacts(projectDirectory, (path) => tracked.has(pathWithin(root, path) ?? ''))
  }

  private expand(pattern: string, kind: keyof Artifacts): string[] {
    return expandGlob(this.repository.projectDirectory, pattern, kind)
  }

  /**
   * Drops discovered files that are older than the source. A file named in the options only gets a warning.
   */
  private current(kind: keyof Artifacts, files: string[], newest?: { path: string; time: number }): string[] {
    const named = kind === 'junit' ? this.settings.junitPaths : this.settings.coveragePaths
    for (const pattern of named.filter((pattern) => this.expand(pattern, kind).length === 0)) {
      const hint =
        kind === 'coverage' ? ' If it comes from another job, upload it with include-hidden-files: true.' : ''
      this.progress.warn(`${OPTION_NAMES[kind]} ${pattern} matches no file, ${INSTEAD}${hint}`)
    }
    const stale = files.filter((file) => newest && modifiedAt(file) < newest.time)
    if (stale.length === 0) return files
    const fact = `${this.list(stale)} ${stale.length === 1 ? 'is' : 'are'} older than ${newest?.path}`
    if (named.length > 0) {
      this.progress.warn(
        `${fact}, and may describe other code. Write the artifacts again if the source has changed.`,
      )
      return files
    }
    this.progress.warn(
      `${fact}, and so ignored. To use such a file anyway, name it in ${OPTION_NAMES[kind]}.`,
    )
    return files.filter((file) => !stale.includes(file))
  }

  private async readResults(files: string[]): Promise<Map<string, TestResult> | undefined> {
    const reports: JunitCase[][] = []
    for (const file of files) {
      const read = await readJunit(file)
      if ('unusable' in read) this.warnOf([file], read, 'junit')
      else if (read.length === 0) this.warnOf([file], { unusable: 'holds no tests' }, 'junit')
      else reports.push(read)
    }
    // If one shard's report is unusable, the rest would be mistaken for the whole suite.
    if (reports.length === 0 || reports.length < files.length) return undefined
    const { results, unknown } = resultsOf(reports.flat(), this.nodeIds())
    const unknownIds = new Set(unknown)
    const notFound = idsWith({ results }, 'failed').filter((id) => unknownIds.has(id) || this.isGone(id))
    if (notFound.length > 0) {
      this.progress.warn(
        `${count(notFound.length, 'failing test')} in ${this.list(files)} (${listSome(notFound, 2)}) cannot be found here. Check that the report comes from this project and commit.`,
      )
    }
    for (const id of unknown) results.delete(id)
    return results.size > 0 ? results : undefined
  }

  /**
   * Whether a test function is gone from its file. Methods may be inherited and tests generated, so neither
   * counts.
   */
  private isGone(id: string): boolean {
    const [, file, name = ''] = /^([^:]+\.py)::(test\w*)(?:\[|$)/.exec(id) ?? []
    const source = file && this.repository.read(this.paths.resolveRelative(file) ?? '')
    return !!source && ![name, 'import *', 'globals()', 'scenarios('].some((text) => source.includes(text))
  }

  private async readCoverage(files: string[], results?: Map<string, TestResult>): Promise<CiArtifacts> {
    if (files.length === 0) return {}
    const reader = new CoverageReader(this.paths, [...(results?.keys() ?? [])])
    for (const file of files) {
      const problem = await reader.read(file)
      if (!problem) continue
      this.warnOf([file], problem, 'coverage')
      return {}
    }
    const fault = faultOf(reader, results, (path) => this.repository.read(path))
    if (fault) this.warnOf(files, fault, 'coverage')
    return fault ? { everRun: fault.everRun } : { coverage: reader.coverage }
  }

  private warnOf(files: string[], { unusable, remedy }: Unusable, kind: keyof Artifacts): void {
    const usual = `To skip that, give ${OPTION_NAMES[kind]} the file that pytest writes with ${WRITTEN_BY[kind]}.`
    this.progress.warn(`${this.list(files)} ${unusable}, ${INSTEAD} ${remedy ?? usual}`)
  }

  private nodeIds(): NodeIds {
    this.ids ??= new NodeIds(
      this.files.map((file) => file.path),
      this.repository.project,
    )
    return this.ids
  }

  private newestSource(): { path: string; time: number } | undefined {
    return this.files
      .filter(
        ({ path, tracked }) => tracked && path.endsWith('.py') && isUnder(this.repository.project, path),
      )
      .map(({ path }) => ({ path, time: modifiedAt(this.repository.absolute(path)) }))
      .sort((a, b) => b.time - a.time)[0]
  }

  private list(files: string[]): string {
    return listSome(files.map((file) => pathWithin(this.repository.projectDirectory, file) ?? file))
  }
}

function modifiedAt(file: string): number {
  return statOfTarget(file)?.mtimeMs ?? 0
}
