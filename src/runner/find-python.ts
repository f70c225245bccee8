import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { globSync } from 'tinyglobby'
import type { Budget } from '../core/budget.js'
import { UserError } from '../core/errors.js'
import { lastLines } from '../core/words.js'
import { type Launch, runToEnd } from './child.js'

type Place = Omit<Launch, 'command'>

const HAS_PYTEST =
  "import importlib.util, sys; print(sys.executable); sys.exit(not importlib.util.find_spec('pytest'))"
const USUAL_FOLDERS = ['.venv', 'venv', 'env', '.env']

const pythonIn = (folder: string) =>
  join(folder, ...(process.platform === 'win32' ? ['Scripts', 'python.exe'] : ['bin', 'python']))

/** The first Python that has pytest: an activated environment, the project's own, the job's, then a tool's. */
export async function findPython(place: Place, root: string, budget: Budget): Promise<string> {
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

async function* candidates(place: Place, root: string, budget: Budget): AsyncGenerator<string> {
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
  if (existsSync(join(directory, 'poetry.lock'))) {
    const { code, output } = await runToEnd({ ...place, command: 'poetry env info --path' }, budget)
    if (code === 0) yield* existing([lastLines(output, 1)])
  }
  const marks = globSync('.{tox,nox}/*/pyvenv.cfg', { cwd: directory, dot: true, absolute: true })
  yield* existing(marks.sort().map((mark) => join(mark, '..')))
}
