import { createHash, randomUUID } from 'node:crypto'
import { homedir, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { UserError } from './core/errors.js'
import type { Command, Settings } from './core/settings.js'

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
  'result-dir': 'The folder that holds both, report.md and the test logs',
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
    maxMinutes: numberOf(given, 'max-minutes', /^(\d+\.?\d*|\.\d+)$/, 'a number above 0, such as 5 or 0.5'),
    maxPatchLines: numberOf(given, 'max-patch-lines', /^\d+$/, 'a whole number above 0, such as 60'),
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

function numberOf(given: GivenOptions, name: OptionName, form: RegExp, wanted: string): number {
  const text = optionValue(given, name) ?? ''
  if (!form.test(text) || Number(text) <= 0)
    throw new UserError(`${name} cannot be "${text}".`, `Give ${wanted}.`)
  return Number(text)
}

function userCacheFolder(): string {
  return join(process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), '.cache'), 'regreen')
}
