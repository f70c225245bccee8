import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { inject } from 'vitest'
import { parse } from 'yaml'
import { RUNTIME_TOKEN } from './cache-service.js'
import { temporaryFolder } from './files.js'
import { FakeGitHub, GITHUB_TOKEN, REPOSITORY } from './github.js'
import { ROOT } from './locations.js'
import { type Environment, type Exit, type Results, startNode, withResults } from './process.js'

export interface WorkflowEvent {
  name: string
  payload: object
}

export interface ActionOptions {
  inputs?: Record<string, string>
  event?: WorkflowEvent
  /** Pass one to keep comments and the cache from run to run. */
  github?: FakeGitHub
  /** RUNNER_TEMP. The cache is found only by runs that share it, as a hosted runner's jobs do. */
  temporary?: string
  env?: Environment
}

export interface ActionRun extends Exit, Results {
  outputs: Record<string, string>
  summary: string
  github: FakeGitHub
}

export const PULL_NUMBER = 7

export function pullRequestEvent(head: string, base: string): WorkflowEvent {
  return {
    name: 'pull_request',
    payload: { pull_request: { number: PULL_NUMBER, head: { sha: head }, base: { sha: base } } },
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
  const inputs = { ...defaultInputs(), 'github-token': GITHUB_TOKEN, ...options.inputs }
  const env = {
    ...Object.fromEntries(
      Object.entries(inputs).map(([name, text]) => [`INPUT_${name.toUpperCase()}`, text]),
    ),
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: github.url,
    GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
    // The cache client takes any other loopback name for GitHub Enterprise Server, and speaks version 1.
    GITHUB_SERVER_URL: github.url.replace('127.0.0.1', 'github.localhost'),
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_WORKFLOW: 'CI',
    GITHUB_JOB: 'test',
    GITHUB_RUN_ID: '1',
    GITHUB_WORKSPACE: project.root,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: file('event.json', JSON.stringify(event.payload)),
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
