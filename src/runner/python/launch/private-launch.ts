import { existsSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, isAbsolute, join, resolve } from 'node:path'
import type { Budget } from '../../../core/budget.js'
import { pathWithin, statOfTarget } from '../../../core/system/paths.js'
import type { PrivatePaths } from '../../../workspace/copy/private-paths.js'
import { WITHOUT_LOCATION } from '../../../workspace/git.js'
import type { Launch } from '../../process/child.js'
import { toolEnvironment } from './find-python.js'

/** They name the user's own folders, in which programs keep settings and caches. */
const FOLDER_VARIABLES =
  /^(HOME|USERPROFILE|(LOCAL)?APPDATA|XDG_(CACHE|CONFIG|DATA|STATE)_HOME|RUNNER_TEMP)$/i

/** Made ready in the private HOME, for programs that have no audit hook to do so. */
const USUAL_IN_HOME = ['.cache', '.config', '.local/share', '.local/state', 'Library/Caches']

const isFolder = (path: string) => isAbsolute(path) && !!statOfTarget(path)?.isDirectory()

/** The launch, with the environment activated that Poetry or Pipenv would not find from another folder. */
export async function withToolEnvironment(launch: Launch, budget: Budget): Promise<Launch> {
  const found = typeof launch.command === 'string' && (await toolEnvironment(launch, budget))
  return found ? { ...launch, environment: { ...launch.environment, VIRTUAL_ENV: found } } : launch
}

/** The virtual environments outside the checkout that a command is given: active, on PATH, or named in it. */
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

/** The user's folders that get a private counterpart, and the variables that lead there. */
export function privateFolders(environment: NodeJS.ProcessEnv, paths: PrivatePaths) {
  const named = userFolders(environment)
  const inHome = USUAL_IN_HOME.map((path) => join(named.HOME ?? '', path)).filter(isFolder)
  return {
    folders: [...Object.values(named), ...inHome].filter((it) => paths.namesOf(it).length > 0),
    variables: Object.fromEntries(Object.entries(named).map(([name, folder]) => [name, paths.of(folder)])),
  }
}

/** The launch as it is in the private tree, with each path into the checkout or an environment moved there. */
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
      // uv would take a thin environment for an empty one, and install every package again.
      ...(hasEnvironment && { UV_NO_SYNC: '1' }),
    },
  }
}
