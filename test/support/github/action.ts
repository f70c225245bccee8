import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { inject } from 'vitest'
import { parse } from 'yaml'
import { temporaryFolder } from '../files.js'
import { ROOT } from '../locations.js'
import { type Environment, type Exit, type Results, startNode, withResults } from '../process.js'
import { RUNTIME_TOKEN } from './cache-service.js'
import { FakeGitHub, GITHUB_TOKEN, REPOSITORY } from './github.js'

export interface WorkflowEvent {
  name: string
  payload: object
  /** GITHUB_SHA and GITHUB_REF. */
  sha?: string
  ref?: string
}

export interface ActionOptions {
  inputs?: Record<string, string>
  event?: WorkflowEvent
  /** Pass one to keep comments and the cache from run to run. */
  github?: FakeGitHub
  /** RUNNER_TEMP. */
  temporary?: string
  env?: Environment
}

export interface ActionRun extends Exit, Results {
  outputs: Record<string, string>
  summary: string
  github: FakeGitHub
}

/** The variables from which the action reads its run. */
export function runEnvironment(github: FakeGitHub, event: WorkflowEvent): Record<string, string> {
  const eventFile = join(temporaryFolder('event'), 'event.json')
  writeFileSync(eventFile, JSON.stringify(event.payload))
  return {
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_WORKFLOW: 'CI',
    GITHUB_WORKFLOW_REF: `${REPOSITORY}/.github/workflows/ci.yml@${event.ref}`,
    GITHUB_JOB: 'test',
    GITHUB_RUN_ID: '1',
    GITHUB_SHA: event.sha ?? '',
    GITHUB_REF: event.ref ?? '',
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: eventFile,
  }
}

/** Runs dist/action.js as the runner does: inputs and defaults in the environment, command files to write to. */
export async function runAction(project: { root: string }, options: ActionOptions = {}): Promise<ActionRun> {
  const { event = { name: 'workflow_dispatch', payload: {} }, temporary = temporaryFolder('runner') } =
    options
  const github = options.github ?? (await FakeGitHub.start())
  const commands = temporaryFolder('commands')
  const file = (name: string, content = '') => {
    writeFileSync(join(commands, name), content)
    return join(commands, name)
  }
  const inputs = { ...defaultInputs(), 'github-token': GITHUB_TOKEN, matrix: 'null', ...options.inputs }
  const env = {
    ...Object.fromEntries(
      Object.entries(inputs).map(([name, text]) => [`INPUT_${name.toUpperCase()}`, text]),
    ),
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    ...runEnvironment(github, event),
    GITHUB_WORKSPACE: project.root,
    GITHUB_OUTPUT: file('output'),
    GITHUB_STEP_SUMMARY: file('summary'),
    GITHUB_ENV: file('env'),
    GITHUB_PATH: file('path'),
    GITHUB_STATE: file('state'),
    RUNNER_TEMP: temporary,
    ACTIONS_CACHE_SERVICE_V2: 'true',
    ACTIONS_RESULTS_URL: `${github.url}/`,
    ACTIONS_RUNTIME_TOKEN: RUNTIME_TOKEN,
    ...options.env,
  }
  const exit = await startNode([join(inject('dist'), 'action.js')], project.root, env).finished
  if (github.violations.length > 0) throw new Error(github.violations.join('\n'))
  const outputs = readOutputs(readFileSync(join(commands, 'output'), 'utf8'))
  const summary = readFileSync(join(commands, 'summary'), 'utf8')
  return withResults({ ...exit, outputs, summary, github }, outputs['result-dir'] ?? '')
}

function defaultInputs(): Record<string, string> {
  const { inputs } = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'))
  return Object.fromEntries(
    Object.entries<{ default?: string }>(inputs).map(([name, input]) => [name, input.default ?? '']),
  )
}

function readOutputs(text: string): Record<string, string> {
  const blocks = text.replaceAll('\r\n', '\n').matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm)
  return Object.fromEntries([...blocks].map(([, name, , value]) => [name, value]))
}
