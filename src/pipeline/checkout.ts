import type { RoleOf } from '../core/fix-policy.js'
import { count } from '../core/text/words.js'
import type { ChangedLines } from '../core/types.js'
import { ArtifactReader, type CiArtifacts } from '../evidence/ci-artifacts.js'
import { PathMapper } from '../evidence/path-mapper.js'
import { emptyMemory, type Memory } from '../memory/format.js'
import { readMemory } from '../memory/store.js'
import { fileRoles } from '../python/file-roles.js'
import { fileOfTest, isOfTestModule } from '../python/test-ids.js'
import type { JunitSource } from '../runner/whole-command.js'
import { isPython, SourceIndex } from '../source/source-index.js'
import { Base } from '../workspace/base.js'
import { claimCheckout } from '../workspace/scratch.js'
import type { Workspace } from '../workspace/workspace.js'
import { readIssueText } from './issue-text.js'
import type { Services } from './services.js'

/** Everything about the project that can be known without running it. */
export interface Checkout {
  readonly workspace: Workspace
  readonly index: SourceIndex
  readonly paths: PathMapper
  readonly trackedFiles: string[]
  readonly artifacts: CiArtifacts
  /** Empty if the `memory` option is off. */
  readonly memory: Memory
  readonly issueText?: string
  readonly base?: Base
  readonly changed?: ChangedLines
  /** What the author says that the change is for, one text for each commit or description. Untrusted. */
  readonly stated: string[]
  /** Reads the junit reports that a test command writes in a copy of the checkout. */
  junitUnder(root: string): JunitSource
  /** The files' roles, given the ids of the tests that are known so far. */
  rolesFor(testIds: Iterable<string>): RoleOf
}

export async function openCheckout(workspace: Workspace, services: Services): Promise<Checkout> {
  const { settings, progress, budget } = services
  if (settings.workspace === 'in-place') claimCheckout(workspace.scratch, workspace.checkout.root)
  // `locate` may not run any test, so it copies the checkout only when it has to.
  if (settings.command !== 'locate') await workspace.freeze()
  const { repository, checkout } = workspace
  const base = settings.base ? await Base.resolve(repository, settings.base, settings.baseObjects) : undefined

  const issueText = settings.issue && readIssueText(settings.issue)
  const files = await repository.files()
  const index = await SourceIndex.build(repository, files, {
    cacheDir: settings.cacheDir,
    progress,
    signal: budget.signal,
  })
  progress.step(`Indexed ${count(index.files.length, 'Python file')} (${index.parsed} parsed)`)
  const changed = await base?.changedLines((await base.changedFiles()).filter(isPython))

  const paths = new PathMapper(
    checkout.root,
    checkout.project,
    files.map(({ path }) => path),
  )
  const reader = new ArtifactReader(checkout, files, paths, settings, progress)
  return {
    workspace,
    index,
    paths,
    trackedFiles: files.filter(({ tracked }) => tracked).map(({ path }) => path),
    artifacts: await reader.read(reader.find()),
    memory: settings.memory === 'off' ? emptyMemory() : readMemory(settings.cacheDir, progress),
    issueText,
    base,
    changed,
    stated: settings.intent
      ? [settings.intent]
      : [settings.description ?? [], (await base?.messagesSince()) ?? []].flat(),
    junitUnder(root) {
      const junitPaths = settings.junitPaths.map((path) => path.replace(checkout.root, () => root))
      const ofRun = new ArtifactReader(
        checkout.copiedTo(root),
        files,
        paths,
        { ...settings, junitPaths },
        progress,
      )
      return (moment, also) => ofRun.resultsSince(moment, also)
    },
    rolesFor: (testIds) =>
      fileRoles({
        paths: index.files,
        importsOf: (path) => index.outline(path).imports.map(({ module }) => module),
        modulesWithTests: [...new Set([...testIds].filter(isOfTestModule).map(fileOfTest))].flatMap(
          (file) => paths.resolveRelative(file) ?? [],
        ),
      }),
  }
}
