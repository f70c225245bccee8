import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { globSync } from 'tinyglobby'
import type { Budget } from '../../../core/budget.js'
import { UserError } from '../../../core/errors.js'
import { lastLines } from '../../../core/text/words.js'
import { type Launch, runToEnd } from '../../process/child.js'

type LaunchPlace = Omit<Launch, 'command'>

const HAS_PYTEST =
  "import importlib.util, sys; print(sys.executable); sys.exit(not importlib.util.find_spec('pytest'))"
const USUAL_FOLDERS = ['.venv', 'venv', 'env', '.env']

const pythonIn = (folder: string) =>
  join(folder, ...(process.platform === 'win32' ? ['Scripts', 'python.exe'] : ['bin', 'python']))

/**
 * The first Python with pytest: in the active environment, the project's, on PATH, then Poetry, tox or nox's.
 */
export async function findPython(place: LaunchPlace, root: string, budget: Budget): Promise<string> {
  for await (const python of candidates(place, root, budget)) {
    const { code, output } = await runToEnd({ ...place, command: [python, '-c', HAS_PYTEST] }, budget)
    if (code === 0) return lastLines(output, 1)
  }
  if (budget.exhausted) return 'python'
  throw new UserError(
    "The tests cannot start: neither the Python on PATH nor an environment in the project's folder has pytest.",
    'Install the project and pytest first, or set test-command to the command that runs your tests, such as python -m unittest.',
  )
}

/** These tools keep an environment outside the project, under a name that depends on the project's path. */
const LOCATE_COMMANDS = { poetry: 'poetry env info --path', pipenv: 'pipenv --venv' }
const LOCK_FILES = { poetry: 'poetry.lock', pipenv: 'Pipfile.lock' }

async function askTool(tool: keyof typeof LOCATE_COMMANDS, place: LaunchPlace, budget: Budget) {
  const { code, output } = await runToEnd({ ...place, command: LOCATE_COMMANDS[tool] }, budget)
  return code === 0 ? output.split(/\r?\n/).findLast((line) => existsSync(pythonIn(line))) : undefined
}

/** The environment that Poetry or Pipenv would use in the checkout, unless another is active. */
export async function toolEnvironment(launch: Launch, budget: Budget): Promise<string | undefined> {
  if (launch.environment.VIRTUAL_ENV) return undefined
  const tools = Object.keys(LOCATE_COMMANDS) as (keyof typeof LOCATE_COMMANDS)[]
  const tool =
    tools.find((name) => String(launch.command).includes(`${name} run`)) ??
    // A Makefile or a script may call it.
    tools.find((name) => existsSync(join(launch.directory, LOCK_FILES[name])))
  return tool && askTool(tool, launch, budget)
}

async function* candidates(place: LaunchPlace, root: string, budget: Budget): AsyncGenerator<string> {
  const { directory, environment } = place
  const existing = (folders: (string | undefined)[]) =>
    folders.flatMap((folder) => (folder && existsSync(pythonIn(folder)) ? pythonIn(folder) : []))
  yield* existing([
    environment.VIRTUAL_ENV,
    environment.UV_PROJECT_ENVIRONMENT && resolve(directory, environment.UV_PROJECT_ENVIRONMENT),
  ])
  yield* existing(
    [...new Set([directory, root])].flatMap((folder) => USUAL_FOLDERS.map((name) => join(folder, name))),
  )
  yield* ['python', 'python3']
  if (existsSync(join(directory, 'poetry.lock'))) yield* existing([await askTool('poetry', place, budget)])
  const marks = globSync('.{tox,nox}/*/pyvenv.cfg', { cwd: directory, dot: true, absolute: true })
  yield* existing(marks.sort().map((mark) => join(mark, '..')))
}
