import { join } from 'node:path'
import type { Budget } from '../../../core/budget.js'
import { UserError } from '../../../core/errors.js'
import { probeFolder } from '../../../core/system/assets.js'
import { parseJson } from '../../../core/text/text.js'
import type { Repository } from '../../../workspace/repository.js'
import { runToEnd } from '../../process/child.js'
import type { TestRunner } from '../../test-runner.js'
import { type Withholding, withoutPrivileges } from './environment.js'
import { findPython } from './find-python.js'

export interface Package {
  /** In lower case, with dashes. */
  name: string
  version: string
  /** The top-level names that it is imported by. */
  modules: string[]
  requires: string[]
  /** Where it was installed from. */
  origin: 'index' | 'url' | 'folder'
  /** Whether pytest loads it by itself. */
  isPlugin: boolean
  /** Its `.dist-info` folder. */
  location: string
}

/** The version and packages of the Python that runs the tests. */
export interface Installed {
  python: string
  /** As in the name of a wheel: `linux-x86_64`. */
  platform: string
  /** Where it imports from, apart from the standard library. */
  path: string[]
  /** The standard library's folder. */
  library: string
  /** The folders of its environment and of its installation. */
  prefixes: string[]
  /** The standard library's modules. Before Python 3.10, only the built-in ones. */
  standard: string[]
  packages: Package[]
}

/** Optional variable assignments, then a path to python or pytest, which may be quoted. */
const STARTS_PYTHON =
  /^\s*((?:\w+=\S*\s+)*)((?:'[^']*|"[^"]*|[^\s'"]*)[\\/]|['"]?)(python[\d.]*|pytest)((?:\.exe)?['"]?)(?:\s|$)/

const SCRIPT = join(probeFolder, 'regreen_packages.py')
const LONGEST_SECONDS = 20

/**
 * For the record of a green run, in which Regreen runs no test, so that no probe can report the tests' Python.
 * Undefined if no Python can be started.
 */
export async function listInstalled(
  repository: Repository,
  { testCommand = '', withholding }: { testCommand?: string; withholding: Withholding },
  whole: Budget,
): Promise<Installed | undefined> {
  const budget = whole.atMost(LONGEST_SECONDS)
  const environment = {
    ...withoutPrivileges(process.env, withholding),
    PYTHONDONTWRITEBYTECODE: '1',
    REGREEN_SCRIPT: SCRIPT,
  }
  const place = { directory: repository.projectDirectory, environment }
  const [, variables, folder, program, ending] = STARTS_PYTHON.exec(testCommand) ?? []
  const named = program && `${variables}${folder}${program === 'pytest' ? 'python' : program}${ending}`
  const argument = process.platform === 'win32' ? '"%REGREEN_SCRIPT%"' : '"$REGREEN_SCRIPT"'
  const ask = async (command: string | string[]) =>
    parse((await runToEnd({ ...place, command }, budget)).output)
  try {
    return (
      (named && (await ask(`${named} ${argument}`))) ||
      (await ask([await findPython(place, repository.root, budget), SCRIPT]))
    )
  } catch (error) {
    if (error instanceof UserError) return undefined
    throw error
  }
}

const listings = new WeakMap<object, Installed | undefined>()

/** Lists the packages of the Python that the probe reported, once. Undefined if the probe did not load. */
export async function listInstalledForTests(
  runner: TestRunner,
  budget: Budget,
): Promise<Installed | undefined> {
  const { python } = runner.environment
  if (!python || listings.get(python)) return python && listings.get(python)
  const { copy } = runner.site
  const command = [python.path, SCRIPT]
  const { output } = await copy.share(copy.base, () =>
    runToEnd({ ...runner.toolLaunch, command }, budget.atMost(LONGEST_SECONDS)),
  )
  return listings.set(python, parse(output)).get(python)
}

function parse(output: string): Installed | undefined {
  return parseJson(/^\{"python": .*/m.exec(output)?.[0] ?? '') as Installed | undefined
}
