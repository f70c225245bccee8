import { createHash, randomUUID } from 'node:crypto'
import { homedir, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { UserError } from './core/errors.js'
import type { Command, ModelSettings, Prices, Settings } from './core/settings.js'

export type FrontEnd = 'action' | 'cli'

export interface Option {
  description: string
  /** What stands for the value in `--help`. A switch has none. */
  value?: string
  default?: string
  /** The default in words, where it is worked out at run time. */
  otherwise?: string
  choices?: readonly string[]
  /** One value a line, or a flag that is repeated. */
  list?: true
  only?: FrontEnd
}

export const COMMANDS: Record<Command, string> = {
  repair: 'Find the fault, repair it and prove the patch',
  locate: 'Rank the suspects and stop',
  verify: "Put the diff in `patch`, a person's or another tool's, through the gate",
}

/** The one table behind action.yml, the flags, `--help` and docs/options.md. */
export const OPTIONS = {
  command: { value: 'COMMAND', default: 'repair', choices: Object.keys(COMMANDS), description: 'What to do' },
  'working-directory': {
    value: 'DIR',
    default: '.',
    description: 'The project, inside a git repository. Other relative paths start here',
  },
  'test-command': {
    value: 'COMMAND',
    otherwise: "pytest, in the project's own environment or the job's Python",
    description: 'A shell command that ends up running the tests, such as `uv run pytest -m "not slow"`',
  },
  'junit-path': {
    value: 'GLOB',
    list: true,
    otherwise: 'discovered',
    description: 'The junit reports of the failed run',
  },
  'coverage-path': {
    value: 'GLOB',
    list: true,
    otherwise: 'discovered',
    description: "coverage.py's data files (`.coverage`), with per-test contexts",
  },
  base: {
    value: 'REVISION',
    otherwise: "in the action, the pull request's base or a push's previous commit",
    description: 'The revision that the change is compared with',
  },
  patch: { value: 'FILE', description: 'The diff for `verify` to judge' },
  issue: {
    value: 'FILE',
    description: 'A text that describes a bug. If no test fails, the agent first writes one that does',
  },
  'api-key': {
    value: 'KEY',
    otherwise: 'in the CLI, `OPENAI_API_KEY`',
    description: "The model's key. A key or a base URL turns on the agent and the judge",
  },
  'base-url': {
    value: 'URL',
    otherwise: "OpenAI's; in the CLI, `OPENAI_BASE_URL`",
    description: 'Any OpenAI-compatible server, such as `http://localhost:8080/v1`',
  },
  model: { value: 'NAME', default: 'gpt-6.2-sol', description: 'The model for the agent and the judge' },
  'model-api': {
    value: 'API',
    default: 'auto',
    choices: ['auto', 'responses', 'chat', 'text'],
    description:
      'How to talk to it. `auto` is Responses for OpenAI and Chat Completions elsewhere, in plain `text` if tool calls fail',
  },
  prices: {
    value: 'PRICES',
    otherwise: "built in for OpenAI's models",
    description:
      'US dollars for a million tokens, as `input=2,output=10`, with `cached` and `cache-write` if they differ from `input`',
  },
  engines: { value: 'NAMES', default: 'search,agent', description: 'The engines that may propose patches' },
  'max-attempts': {
    value: 'NUMBER',
    default: '3',
    description: 'The patches that the agent may submit for one cause',
  },
  'max-cost': {
    value: 'USD',
    default: '0.50',
    description: 'The most that the whole run may spend on the model',
  },
  'max-tokens': {
    value: 'NUMBER',
    default: '400000',
    description: 'The most tokens, in and out, for the whole run',
  },
  'max-minutes': {
    value: 'NUMBER',
    default: '5',
    description: 'The time for the whole run but for publishing. Fractions are allowed',
  },
  'max-patch-lines': {
    value: 'NUMBER',
    default: '60',
    description: 'The most lines, added plus removed, in each fix',
  },
  'protected-files': {
    value: 'GLOB',
    list: true,
    description: 'Files that no patch may change, besides tests, test data, configuration and workflows',
  },
  isolate: {
    value: 'MODE',
    default: 'auto',
    choices: ['auto', 'required', 'off'],
    description:
      'No network for test runs. `auto` does without where the system or the tests do not allow it',
  },
  shard: {
    value: 'N/M',
    description:
      "This job's share of the failures, by test file, for a workflow matrix: `2/4` is the second of four",
  },
  'cache-dir': {
    value: 'DIR',
    otherwise: 'outside the checkout',
    description: 'Where the index is kept between runs',
  },
  out: { value: 'DIR', otherwise: 'a new temporary folder', description: 'The result folder' },
  deliver: {
    value: 'WAY',
    only: 'action',
    default: 'auto',
    choices: ['auto', 'comment', 'none'],
    description:
      'How to post the result. `auto` comments on a pull request, and otherwise writes the job summary only',
  },
  'github-token': {
    value: 'TOKEN',
    only: 'action',
    // biome-ignore lint/suspicious/noTemplateCurlyInString: an expression for the runner
    default: '${{ github.token }}',
    description: 'Fetches the base, and posts the comment',
  },
  apply: { only: 'cli', description: 'Leave the verified patch in the working tree' },
  json: { only: 'cli', description: 'Print only the report on stdout, as JSON' },
} as const satisfies Record<string, Option>

export type OptionName = keyof typeof OPTIONS

export const OUTPUTS = {
  conclusion: '`fixed`, `partial`, `green`, `located`, `flaky`, `no-fix`, `rejected` or `error`',
  'patch-file': 'The path of fix.patch, or empty if no patch is offered',
  'report-file': 'The path of report.json',
  'result-dir': "The folder that holds both, report.md, the test logs and the model's trajectory",
  'comment-url': 'The pull request comment, if one was written or updated',
}

/** Options as they were typed. A list has one value a line, and a switch that is on is "true". */
export type GivenOptions = Partial<Record<OptionName, string>>

export function optionsOf(frontEnd: FrontEnd): [OptionName, Option][] {
  return (Object.entries(OPTIONS) as [OptionName, Option][]).filter(
    ([, { only }]) => !only || only === frontEnd,
  )
}

/** The value that was given, or the default. It throws if the value is not among the option's choices. */
export function optionValue(given: GivenOptions, name: OptionName): string | undefined {
  const option: Option = OPTIONS[name]
  const value = given[name]?.trim() || option.default
  if (option.choices && !option.choices.includes(value ?? '')) {
    throw new UserError(`${name} cannot be "${value}".`, `Use one of: ${option.choices.join(', ')}.`)
  }
  return value
}

/** The model's key, unless it is a word such as "ollama" that a local server ignores and code may well contain. */
export function keysIn(given: GivenOptions): string[] {
  const key = given['api-key']?.trim() ?? ''
  return /^[a-z]{0,11}$/i.test(key) ? [] : [key]
}

/** Apart from the other settings, because bad options get a result folder too. */
export function resultFolderOf(given: GivenOptions, temporary = tmpdir()): string {
  return pathOf(given, 'out') ?? join(temporary, `regreen-result-${randomUUID().slice(0, 8)}`)
}

export function settingsOf(given: GivenOptions, cacheRoot = userCacheFolder()): Settings {
  const workingDirectory = workingDirectoryOf(given)
  const command = optionValue(given, 'command') as Command
  const patch = pathOf(given, 'patch')
  if (command === 'verify' && !patch)
    throw new UserError('verify has no patch to judge.', 'Set patch to a file that holds the diff.')
  if (command !== 'verify' && patch)
    throw new UserError(`patch was given, but ${command} does not read one.`, 'Use the verify command.')
  const model = modelOf(given)
  const engines = enginesOf(given)
  if (command === 'repair' && !model && !engines.includes('search')) {
    throw new UserError(
      'engines names only the agent, which has no model.',
      'Set api-key or base-url, or add search to engines.',
    )
  }
  const listOf = (name: OptionName) =>
    (given[name] ?? '')
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean)
  return {
    command,
    workingDirectory,
    patch,
    testCommand: optionValue(given, 'test-command'),
    junitPaths: listOf('junit-path'),
    coveragePaths: listOf('coverage-path'),
    protectedFiles: listOf('protected-files'),
    base: optionValue(given, 'base'),
    maxMinutes: numberOf(given, 'max-minutes'),
    maxPatchLines: numberOf(given, 'max-patch-lines', { whole: true }),
    maxAttempts: numberOf(given, 'max-attempts', { whole: true }),
    issue: pathOf(given, 'issue'),
    isolate: optionValue(given, 'isolate') as Settings['isolate'],
    shard: shardOf(optionValue(given, 'shard')),
    engines,
    model: command === 'locate' ? undefined : model,
    cacheDir:
      pathOf(given, 'cache-dir') ??
      join(cacheRoot, createHash('sha256').update(workingDirectory).digest('hex').slice(0, 16)),
    apply: given.apply === 'true',
  }
}

const workingDirectoryOf = (given: GivenOptions) => resolve(optionValue(given, 'working-directory') ?? '.')

function pathOf(given: GivenOptions, name: OptionName): string | undefined {
  const path = optionValue(given, name)
  // A workflow's inputs pass through no shell that would expand the tilde.
  return (
    path &&
    resolve(
      workingDirectoryOf(given),
      path.replace(/^~(?=$|[\\/])/, () => homedir()),
    )
  )
}

const DECIMAL = /^(\d+\.?\d*|\.\d+)$/

function numberOf(given: GivenOptions, name: OptionName, { whole = false, mayBeZero = false } = {}): number {
  const text = optionValue(given, name) ?? ''
  if ((whole ? /^\d+$/ : DECIMAL).test(text) && (mayBeZero || Number(text) > 0)) return Number(text)
  const wanted = `a ${whole ? 'whole ' : ''}number${mayBeZero ? '' : ' above 0'}`
  throw new UserError(`${name} cannot be "${text}".`, `Give ${wanted}, such as ${optionValue({}, name)}.`)
}

function enginesOf(given: GivenOptions): Settings['engines'] {
  const text = optionValue(given, 'engines') ?? ''
  const names = text.split(/[\s,]+/).filter(Boolean)
  if (names.length > 0 && names.every((name) => name === 'search' || name === 'agent')) return names
  throw new UserError(`engines cannot be "${text}".`, 'Use search, agent, or both with a comma between them.')
}

function shardOf(text: string | undefined): Settings['shard'] {
  if (!text) return undefined
  const [number = 0, of = 0] = /^(\d+)\s*\/\s*(\d+)$/.exec(text)?.slice(1).map(Number) ?? []
  if (number >= 1 && number <= of) return { number, of }
  throw new UserError(
    `shard cannot be "${text}".`,
    'Give a number from 1 and the count of jobs, such as 2/4.',
  )
}

/** Checks the options even when they go unused, so that a fork's run without the key tells of a mistake too. */
function modelOf(given: GivenOptions): ModelSettings | undefined {
  const [apiKey, baseUrl] = [optionValue(given, 'api-key'), optionValue(given, 'base-url')]
  if (baseUrl && !(/^https?:\/\//i.test(baseUrl) && URL.canParse(baseUrl))) {
    throw new UserError(
      `base-url cannot be "${baseUrl}".`,
      'Give a whole address, such as http://localhost:8080/v1.',
    )
  }
  if (apiKey && /[^!-~]/.test(apiKey))
    throw new UserError('api-key holds a space or a character that no key has.', 'Give the key alone.')
  const model: ModelSettings = {
    apiKey,
    baseUrl: baseUrl?.replace(/\/(chat\/completions|responses)\/?$/, ''),
    name: optionValue(given, 'model') ?? '',
    api: optionValue(given, 'model-api') as ModelSettings['api'],
    prices: pricesOf(optionValue(given, 'prices')),
    maxCost: numberOf(given, 'max-cost', { mayBeZero: true }),
    maxTokens: numberOf(given, 'max-tokens', { whole: true }),
  }
  return apiKey || baseUrl ? model : undefined
}

/** Two numbers without names are the input's and the output's. */
function pricesOf(text: string | undefined): Prices | undefined {
  if (!text) return undefined
  const parts = text.split(/\s*[,\n]\s*/).map((part) => part.split(/\s*=\s*/))
  const isBare = parts.length === 2 && parts.every((part) => part.length === 1)
  const named = isBare ? parts.map(([price], at) => [at === 0 ? 'input' : 'output', price]) : parts
  const {
    input,
    output,
    cached = input,
    'cache-write': cacheWrite = input,
    ...unknown
  } = Object.fromEntries(named)
  if (
    Object.keys(unknown).length > 0 ||
    ![input, output, cached, cacheWrite].every((price) => DECIMAL.test(price))
  ) {
    throw new UserError(
      `prices cannot be "${text}".`,
      'Give US dollars for a million tokens, such as input=2,cached=0.1,output=10.',
    )
  }
  return {
    input: Number(input),
    cached: Number(cached),
    cacheWrite: Number(cacheWrite),
    output: Number(output),
  }
}

function userCacheFolder(): string {
  return join(process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), '.cache'), 'regreen')
}
