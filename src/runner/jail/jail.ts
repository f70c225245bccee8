import { writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, delimiter, dirname, join } from 'node:path'
import type { Budget } from '../../core/budget.js'
import type { Secrets } from '../../core/secrets/secrets.js'
import { probeFolder } from '../../core/system/assets.js'
import { listFolder, pathWithin } from '../../core/system/paths.js'
import type { Patch, TestRun } from '../../core/types.js'
import { entryAt, type Folder, fileOf, folderOf, withEntry } from '../../workspace/copy/layout.js'
import { ManagedFolder } from '../../workspace/copy/managed-folder.js'
import { removeTree } from '../../workspace/files.js'
import type { Workspace } from '../../workspace/workspace.js'
import type { Method } from '../isolation/methods.js'
import { runProbed } from '../probed-run.js'
import { Child, type Ending, type Launch } from '../process/child.js'
import { STARTS_PROGRAMS } from '../python/launch/environment.js'
import { listInstalledForTests } from '../python/launch/installed.js'
import { userFolders } from '../python/launch/private-launch.js'
import { RunRecord } from '../run-record.js'
import type { TestRunner } from '../test-runner.js'
import { projectFiles } from './project-files.js'
import { SystemFiles } from './system-files.js'

/** The settings of Python and the test runner, which the jail keeps unless one holds a secret. */
const SETTINGS =
  /^(PYTHON(PATH|HASHSEED|UTF8|WARNINGS)|PYTEST_(ADDOPTS|PLUGINS|DISABLE_\w+)|\w+_SETTINGS_MODULE|TZ|REGREEN_UNITTEST)$/

const EMPTY_FOLDERS = ['/proc', '/dev/shm', '/tmp/home']

export interface JailInputs {
  runner: TestRunner
  workspace: Workspace
  secrets: Secrets
  /** The checkout's files that the tests import. */
  imported: ReadonlySet<string>
}

/** Whether the kernel can make a jail here. */
export const canJail = ({ site, environment }: TestRunner) =>
  !!site.sandbox.kernel.method?.hasMounts && !!environment.python

/**
 * Runs code that a model wrote, with no network and in a root folder of its own. That holds a copy of the
 * project's tracked files at the checkout's path, the tests' Python and the system's programs, and nothing else.
 */
export class Jail {
  private readonly folder: ManagedFolder

  private constructor(
    private readonly inputs: JailInputs,
    private readonly python: string,
    private readonly layout: Folder,
    private readonly mounted: readonly string[],
  ) {
    this.folder = new ManagedFolder(join(inputs.workspace.scratch, 'jail'))
  }

  /** Undefined if the tests' Python does not start in it. */
  static async open(inputs: JailInputs, budget: Budget): Promise<Jail | undefined> {
    const { runner, workspace, imported, secrets } = inputs
    const listed = canJail(runner) && (await listInstalledForTests(runner, budget))
    if (!listed) return undefined
    const { paths } = runner.site.copy
    const installed = JSON.parse(paths.publicText(JSON.stringify(listed)))
    const python = paths.publicText(runner.environment.python?.path ?? '')
    const { root, gitDir } = workspace.checkout
    const hidden = [root, gitDir, workspace.scratch, homedir(), ...Object.values(userFolders(process.env))]
    const system = new SystemFiles(python, installed, hidden)
    const words = [runner.environment.direct?.command ?? []].flat().map((word) => paths.publicText(word))
    const scripts = words.filter((word) => dirname(word) === dirname(python))
    for (const each of [...scripts, ...packagesBeside(installed.path, root)]) system.show(each)

    const { layout: frozen, repository } = await workspace.freeze()
    const entries = [
      ...EMPTY_FOLDERS.map((path) => [path, folderOf([])] as const),
      [root, await projectFiles(frozen, repository, imported, secrets)] as const,
      ...system.entries,
    ]
    const layout = entries.reduce(
      (tree, [path, entry]) => withEntry(tree, namesOf(path), entry),
      folderOf([]),
    )
    const jail = new Jail(inputs, python, layout, system.mounted)
    return (await jail.runPython('', [], budget)).code === 0 ? jail : undefined
  }

  runPython(code: string, patch: Patch, budget: Budget): Promise<Ending> {
    const { runner, workspace, imported } = this.inputs
    const roots = importRoots([...imported]).map((folder) => workspace.checkout.absolute(folder))
    return this.withFiles(patch, (folder) => {
      const snippet = join(folder, 'snippet.py')
      writeFileSync(snippet, code)
      const script = join(probeFolder, 'regreen_snippet.py')
      const launch = this.launch(
        ['-u', script, snippet, workspace.checkout.projectDirectory, ...roots],
        folder,
      )
      return new Child(launch).supervise(budget, runner.limits.watchMemory(true))
    })
  }

  /** Undefined unless the tests are one Python process, which can be started without the user's command. */
  async runTests(select: readonly string[], patch: Patch, budget: Budget): Promise<TestRun | undefined> {
    const { runner, workspace } = this.inputs
    const { direct, copies, leftOut } = runner.environment
    if (!direct) return undefined
    const { root } = workspace.checkout
    return this.withFiles(patch, async (folder) => {
      const files = [...this.inputs.imported, ...patch.map(({ path }) => path)]
      const sources = join(folder, 'sources.json')
      writeFileSync(sources, this.shown(JSON.stringify({ files, copies: copies.same })))
      const plan = { root, checkout: root, sources, cache: '/tmp/cache', bytecode: '/tmp/bytecode' }
      const record = new RunRecord()
      const launch = this.launch([direct.command].flat().slice(1).map(this.shown), folder)
      const watch = runner.limits.watch(record, 'long', true)
      const request = { ...plan, select, skip: leftOut.skipped }
      const { killed, output } = await runProbed(launch, request, folder, { record, budget, watch })
      if (killed !== 'budget') record.blame(killed ?? 'crash', output)
      return record.toRun(record.isComplete)
    })
  }

  /** Resets the files, so that nothing is left of an earlier run. `work` gets a folder to exchange files in. */
  private async withFiles<T>(patch: Patch, work: (folder: string) => Promise<T>): Promise<T> {
    const { workspace, runner } = this.inputs
    const folder = workspace.scratchFolder('jail')
    let layout = withEntry(this.layout, namesOf(folder), folderOf([]))
    for (const { path, after } of [...runner.environment.extraFiles, ...patch]) {
      const names = namesOf(workspace.checkout.absolute(path))
      const present = entryAt(layout, names)
      const mode = present && 'mode' in present ? present.mode : undefined
      layout = withEntry(layout, names, after ? fileOf(after, mode) : undefined)
    }
    this.folder.sync(layout)
    try {
      return await work(folder)
    } finally {
      removeTree(folder)
    }
  }

  private launch(args: string[], folder: string): Launch {
    const { runner, secrets } = this.inputs
    const { directory, environment } = runner.environment.direct ?? runner.site.command
    const kept = Object.entries(environment)
      .filter(([name]) => STARTS_PROGRAMS.test(name) || SETTINGS.test(name))
      .map(([name, value = '']) => [name, this.shown(value)] as const)
      .filter(([, value]) => secrets.mask(value) === value)
    const { PYTHONPATH, ...variables } = Object.fromEntries(kept)
    const { root } = this.folder
    const mount = (source: string) => ({ source, target: root + source, isWritable: source === folder })
    const mounts = [...this.mounted, folder].map(mount)
    const method = runner.site.sandbox.kernel.method as Method
    return {
      command: [this.python, ...args],
      directory: this.shown(directory),
      environment: {
        ...variables,
        ...{ HOME: '/tmp/home', TMPDIR: '/tmp', TEMP: '/tmp', TMP: '/tmp', PYTHONDONTWRITEBYTECODE: '1' },
        PYTHONPATH: [probeFolder, PYTHONPATH].filter(Boolean).join(delimiter),
      },
      enclose: method.enclosure({
        hasOwnNetwork: true,
        filtersConnections: false,
        writable: [root],
        mounts,
        root,
      }),
    }
  }

  /** In the jail, everything is at the user's own path. */
  private readonly shown = (text: string) => this.inputs.runner.site.copy.paths.publicText(text)
}

const namesOf = (path: string) => path.split('/').filter(Boolean)

/** The packages of other checkouts that are installed as editable. Their `.git` and `.env` lie outside them. */
function packagesBeside(path: readonly string[], checkout: string): string[] {
  return path
    .filter((folder) => pathWithin(checkout, folder) === undefined && folder !== probeFolder)
    .filter((folder) => !/-packages$/.test(basename(folder)))
    .flatMap((folder) => listFolder(folder).map(({ name }) => join(folder, name)))
    .filter((inner) => listFolder(inner).some(({ name }) => name === '__init__.py'))
}

/** The folders from which these files are imported. */
function importRoots(files: readonly string[]): string[] {
  const rootOf = (folder: string): string =>
    folder !== '.' && files.includes(`${folder}/__init__.py`) ? rootOf(dirname(folder)) : folder
  return [...new Set(files.map((file) => rootOf(dirname(file))))]
}
