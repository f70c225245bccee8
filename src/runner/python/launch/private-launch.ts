import { existsSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, isAbsolute, join, resolve } from 'node:path'
import type { Budget } from '../../../core/budget.js'
import { pathWithin, statOfTarget } from '../../../core/system/paths.js'
import type { PrivatePaths } from '../../../workspace/copy/private-paths.js'
import { WITHOUT_LOCATION } from '../../../workspace/git.js'
import type { Launch } from '../../process/child.js'
import { toolEnvironment } from './find-python.js'

/** Variables that name the user's own folders, in which programs keep settings and caches. */
const FOLDER_VARIABLES =
  /^(HOME|USERPROFILE|(LOCAL)?APPDATA|XDG_(CACHE|CONFIG|DATA|STATE)_HOME|RUNNER_TEMP)$/i

/**
 * Created in the private HOME in advance, since only Python programs get them on demand from the audit hook.
 */
const USUAL_IN_HOME = ['.cache', '.config', '.local/share', '.local/state', 'Library/Caches']

const isFolder = (path: string) => isAbsolute(path) && !!statOfTarget(path)?.isDirectory()

/** Activates Poetry's or Pipenv's environment, which those tools would not find from the private copy. */
export async function withToolEnvironment(launch: Launch, budget: Budget): Promise<Launch> {
  const found = typeof launch.command === 'string' && (await toolEnvironment(launch, budget))
  return found ? { ...launch, environment: { ...launch.environment, VIRTUAL_ENV: found } } : launch
}

/** The virtual environments outside the checkout that a command uses: active, on PATH, or named in it. */
export function outsideEnvironments({ command, directory, environment }: Launch, checkout: string): string[] {
  const words = typeof command === 'string' ? (command.match(/"[^"]*"|'[^']*'|[^\s"';&|=]+/g) ?? []) : command
  const { VIRTUAL_ENV = '', UV_PROJECT_ENVIRONMENT = '', PATH = environment.Path ?? '' } = environment
  const folders = [
    VIRTUAL_ENV,
    UV_PROJECT_ENVIRONMENT,
    ...PATH.split(delimiter).map((folder) => dirname(folder)),
    ...words.map((word) => dirname(dirname(word.replace(/^["']|["']$/g, '')))),
  ].map((folder) => resolve(directory, folder))
  const isApart = (folder: string) =>
    pathWithin(checkout, folder) === undefined && pathWithin(folder, checkout) === undefined
  return [...new Set(folders)].filter((folder) => existsSync(join(folder, 'pyvenv.cfg')) && isApart(folder))
}

/** The variables that name the user's own folders, with those folders' real paths. */
export function userFolders(environment: NodeJS.ProcessEnv): Record<string, string> {
  return Object.fromEntries(
    Object.entries({ HOME: homedir(), ...environment })
      .filter(([name, value = '']) => FOLDER_VARIABLES.test(name) && isAbsolute(value))
      .map(([name, value = '']) => [name, isFolder(value) ? realpathSync.native(value) : resolve(value)]),
  )
}

/** The user's folders that get a private copy, and the variables that point to those copies. */
export function privateFolders(environment: NodeJS.ProcessEnv, paths: PrivatePaths) {
  const named = userFolders(environment)
  const inHome = USUAL_IN_HOME.map((path) => join(named.HOME ?? '', path)).filter(isFolder)
  return {
    folders: [...Object.values(named), ...inHome].filter((it) => paths.namesOf(it).length > 0),
    variables: Object.fromEntries(Object.entries(named).map(([name, folder]) => [name, paths.of(folder)])),
  }
}

/**
 * Rewrites a launch so that paths into the checkout or a virtual environment point to their private copies.
 */
export function relocate(launch: Launch, paths: PrivatePaths, environments: readonly string[]): Launch {
  const { command, directory, environment } = launch
  const scratch = dirname(paths.tree)
  const moved = (text: string) =>
    text.startsWith(scratch) ? text : paths.inText(text, [paths.checkout, ...environments])
  const variables = Object.entries(environment).map(([name, value]) => [name, value && moved(value)])
  const uvEnvironments = [environment.UV_PROJECT_ENVIRONMENT, '.venv', join(paths.checkout, '.venv')]
  const signs = String(command).includes('pytest') ? ['bin/pytest', 'Scripts/pytest.exe'] : ['pyvenv.cfg']
  const hasEnvironment = uvEnvironments.some(
    (it) => it && signs.some((sign) => existsSync(resolve(directory, it, sign))),
  )
  return {
    command: typeof command === 'string' ? moved(command) : command.map(moved),
    directory: paths.of(directory),
    environment: {
      ...Object.fromEntries(variables),
      ...WITHOUT_LOCATION,
      PWD: paths.of(directory),
      // uv would see the thin environment (which only links to packages) as empty, and reinstall everything.
      ...(hasEnvironment && { UV_NO_SYNC: '1' }),
    },
  }
}
