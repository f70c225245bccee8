import { type ChildProcess, spawn } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Report } from '../../src/report/schema.js'
import { temporaryFolder } from './files.js'
import { NODE, VENV } from './locations.js'

/** Undefined takes a variable away. */
export type Environment = Record<string, string | undefined>

/** For a run whose project uses pytest's plugins. */
export const WITH_PLUGINS: Environment = { PYTEST_DISABLE_PLUGIN_AUTOLOAD: undefined }

export interface Exit {
  code: number | null
  stdout: string
  stderr: string
}

export interface Started<TestOutcome> {
  child: ChildProcess
  finished: Promise<TestOutcome>
}

/** Starts one of the bundle's entries, with the development environment's pytest and folders of its own. */
export function startNode(args: string[], cwd: string, env: Environment): Started<Exit> {
  refuseRemoteModel(args, env)
  const child = spawn(NODE, args, {
    cwd,
    env: {
      ...process.env,
      VIRTUAL_ENV: VENV,
      // Loading the environment's plugins is a quarter of each pytest's time.
      PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1',
      // No test may reach a real package index by accident.
      ...(!process.env.REGREEN_REAL_TESTS && {
        PIP_NO_INDEX: '1',
        PIP_FIND_LINKS: undefined,
        UV_OFFLINE: '1',
      }),
      TMPDIR: temporaryFolder('tmp'),
      XDG_CACHE_HOME: temporaryFolder('cache'),
      ...env,
    },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text
    })
  const finished = new Promise<Exit>((resolve, reject) => {
    child.on('error', reject).on('close', (code) => resolve({ code, ...output }))
  })
  return { child, finished }
}

/** A base URL turns the agent on, so none is set by default, and a key alone would be sent to OpenAI. */
function refuseRemoteModel(args: string[], env: Environment): void {
  const flag = (name: string) => new RegExp(`\0--${name}[=\0]([^\0]*)`).exec(args.join('\0'))?.[1]
  const key = flag('api-key') || env['INPUT_API-KEY'] || env.OPENAI_API_KEY
  const url = flag('base-url') || env['INPUT_BASE-URL'] || env.OPENAI_BASE_URL
  if (key && !url) throw new Error('A test that gives a key must also give the base URL of its own server')
}

export interface Results {
  folder: string
  /** Reading it throws if the run wrote none. */
  readonly report: Report
  /** The text of fix.patch, if one is offered. */
  patch?: string
}

/** Adds what a result folder holds to the outcome of a process. */
export function withResults<TestOutcome extends Exit>(
  outcome: TestOutcome,
  folder: string,
): TestOutcome & Results {
  const read = (name: string) =>
    folder && existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : undefined
  const report = read('report.json')
  return Object.defineProperty({ ...outcome, folder, patch: read('fix.patch') }, 'report', {
    get() {
      if (!report) throw new Error(`The run wrote no report.\n${outcome.stdout}\n${outcome.stderr}`)
      return JSON.parse(report)
    },
  }) as TestOutcome & Results
}
