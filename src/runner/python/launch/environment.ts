import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { probeFolder } from '../../../core/system/assets.js'

const PROBE_MODULE = 'regreen_probe.runners.for_pytest'

/**
 * The Actions runner's tokens, the files through which a step affects later steps, and the model's API key.
 */
const WITHHELD =
  /^(ACTIONS_.*|GITHUB_(TOKEN|ENV|PATH|OUTPUT|STATE|STEP_SUMMARY|ARTIFACTS.*)|GH_TOKEN|OPENAI_API_KEY)$/i

/**
 * An action's inputs and saved state. Outside a workflow, variables with these names belong to the project.
 */
const OF_THE_ACTION = /^(INPUT|STATE)_/i

/** The variables that a program needs in order to start, none of which holds a secret. */
export const STARTS_PROGRAMS =
  /^(PATH|PATHEXT|SYSTEMROOT|COMSPEC|LANG|LC_\w+|TMPDIR|TEMP|TMP|(DY)?LD_LIBRARY_PATH)$/i

const PASSED_THROUGH_TOX = [
  'REGREEN_*',
  'PYTEST_PLUGINS',
  'PYTEST_ADDOPTS',
  'PYTHONPATH',
  'PYTHONDONTWRITEBYTECODE',
  'TMPDIR',
  'HOME',
  'XDG_*',
  'UV_CACHE_DIR',
  'COVERAGE_FILE',
  'HYPOTHESIS_*',
]

export interface Withholding {
  /** A variable whose value contains one of these is removed, whatever its name. */
  tokens: readonly string[]
  isAction: boolean
}

/** The environment variables that the project's processes may see. */
export function withoutPrivileges(
  env: NodeJS.ProcessEnv,
  { tokens, isAction }: Withholding,
): NodeJS.ProcessEnv {
  const isWithheld = (name: string, value = '') =>
    WITHHELD.test(name) ||
    (isAction && OF_THE_ACTION.test(name)) ||
    tokens.some((token) => holds(value, token))
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => !isWithheld(name, value)))
}

/** Short tokens are ignored: a local model server's key can be any word, which PATH may contain. */
const holds = (value: string, token: string) => token.length >= 8 && value.includes(token)

/** Redirects the caches and temporary files of test runs to the scratch folder, and makes runs repeatable. */
export function withScratch(env: NodeJS.ProcessEnv, scratch: string): NodeJS.ProcessEnv {
  return {
    PYTHONHASHSEED: '0',
    ...withTemporaryFolder(env, scratch),
    COVERAGE_FILE: join(scratch, 'coverage-data'),
    HYPOTHESIS_STORAGE_DIRECTORY: join(scratch, 'hypothesis'),
    REGREEN_BYTECODE: join(scratch, 'bytecode'),
    // Only until the probe loads and redirects bytecode to the scratch folder.
    PYTHONDONTWRITEBYTECODE: '1',
  }
}

export function withTemporaryFolder(env: NodeJS.ProcessEnv, parent: string): NodeJS.ProcessEnv {
  const temporary = join(parent, 't')
  mkdirSync(temporary, { recursive: true })
  return { ...env, TMPDIR: temporary, TEMP: temporary, TMP: temporary }
}

export function withProbe(env: NodeJS.ProcessEnv, planFile: string): NodeJS.ProcessEnv {
  const joined = (separator: string, ...parts: (string | undefined)[]) =>
    parts.filter(Boolean).join(separator)
  // tox passes on only the variables that it is told to; its INI and TOML files name the section differently.
  const toxOverrides = ['testenv', 'env_run_base'].flatMap((section) =>
    PASSED_THROUGH_TOX.map((name) => `${section}.pass_env+=${name}`),
  )
  return {
    ...env,
    REGREEN_PLAN: planFile,
    PYTEST_PLUGINS: joined(',', PROBE_MODULE, env.PYTEST_PLUGINS),
    TOX_OVERRIDE: joined(';', env.TOX_OVERRIDE, ...toxOverrides),
    REGREEN_PROBE_FOLDER: probeFolder,
  }
}

/** pytest prints this if a Makefile, a script or tox has replaced PYTHONPATH. */
export const lostProbe = (output: string) => output.includes("No module named 'regreen_probe'")

/** Another way to put the probe on the path, from pytest 8.4. It overrides the project's own `pythonpath`. */
export function withPathOption(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const option = ` -o ${JSON.stringify(`pythonpath=${JSON.stringify(probeFolder.replaceAll('\\', '/'))}`)}`
  return { ...env, PYTEST_ADDOPTS: (env.PYTEST_ADDOPTS ?? '') + option, REGREEN_PATH_OPTION: option }
}

/** `PYTHONPATH=src pytest` would drop the probe from the path. */
export function keepingProbeOnPath(command: string): string {
  if (process.platform === 'win32') return command
  return command.replace(/(?<=^|[\s;&|(])PYTHONPATH=(?!~|\s|$)/g, 'PYTHONPATH="$REGREEN_PROBE_FOLDER":')
}
