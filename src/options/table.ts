import type { Command } from '../core/settings.js'

export type FrontEnd = 'action' | 'cli'

export interface Option {
  description: string
  /** The value's placeholder in `--help`. A switch has none. */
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
  repair: 'Find the fault, repair it and verify the patch',
  locate: 'Rank the code most likely to be at fault, without repairing it',
  verify: "Run Regreen's checks on the diff in `patch`, written by a person or another tool",
}

/** The commands that run no test. Only `apply` is in the CLI too. */
export const ACTION_COMMANDS = {
  apply:
    'Apply a patch of the last run: the recommended one, or that of a `KIND` (`source`, `tests`, `requirements` or `revert`). In the action, commit the patch that a `/regreen apply` comment asks for',
  publish: "Post the result folders that `results` matches, without running the project's code",
  learn: 'Update the memory from merged and closed pull requests. Run it on a schedule on the default branch',
}

/** The source of action.yml, the flags, `--help` and docs/reference/options.md. */
export const OPTIONS = {
  command: {
    value: 'COMMAND',
    default: 'repair',
    choices: Object.keys({ ...COMMANDS, ...ACTION_COMMANDS }),
    description: 'What to do',
  },
  'working-directory': {
    value: 'DIR',
    default: '.',
    description: 'The project folder, inside a git repository. Other relative paths start here',
  },
  'test-command': {
    value: 'COMMAND',
    otherwise: "pytest, in the project's own environment or the job's Python",
    description:
      'A shell command that runs the tests, directly or through a wrapper, such as `uv run pytest -m "not slow"`',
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
  intent: {
    value: 'TEXT',
    otherwise: "the commit messages since `base` and, in the action, the pull request's title and body",
    description:
      'What the change is for. It helps to choose between verified patches, such as an update of the tests and a revert',
  },
  patch: { value: 'FILE', description: 'The diff for `verify` to check' },
  issue: {
    value: 'FILE',
    otherwise: 'in the action, the issue that was labelled `bug:auto-fix`',
    description:
      'A file that describes a bug. If no test fails, the agent first writes a test that reproduces it',
  },
  'api-key': {
    value: 'KEY',
    otherwise: 'in the CLI, `OPENAI_API_KEY`',
    description:
      "The model's API key. A key or a base URL turns on the agent, which writes patches, and the judge, which reviews them",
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
      'The API used to call the model. `auto` is Responses for OpenAI and Chat Completions elsewhere, and falls back to plain `text` if tool calls fail',
  },
  'reasoning-effort': {
    value: 'LEVEL',
    otherwise: "the model's own default",
    choices: ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'],
    description: 'How long the model may think before each reply. Not every model has every level',
  },
  prices: {
    value: 'PRICES',
    otherwise: "built in for OpenAI's models; high prices are assumed for any other hosted model",
    description:
      'US dollars per million tokens, as `input=2,output=10`, with `cached` and `cache-write` if they differ from `input`',
  },
  engines: {
    value: 'NAMES',
    default: 'search,agent',
    description: 'The engines that may propose patches. `search` stands for all those that need no model',
  },
  memory: {
    value: 'SWITCH',
    default: 'on',
    choices: ['on', 'off'],
    description: "Use what earlier repairs and their reviews taught, and record this run's repairs",
  },
  'max-attempts': {
    value: 'NUMBER',
    default: '3',
    description: 'The most patches that the agent may submit for one cause',
  },
  'max-cost': {
    value: 'USD',
    default: '0.50',
    description: 'The most that the whole run may spend on the model',
  },
  'max-tokens': {
    value: 'NUMBER',
    default: '400000',
    description:
      'The most tokens, input plus output, for the whole run. A cached token counts as its share of the input price',
  },
  'max-minutes': {
    value: 'NUMBER',
    default: '5',
    description: 'The time limit for the run, not counting publishing. Fractions are allowed',
  },
  'max-patch-lines': {
    value: 'NUMBER',
    default: '60',
    description:
      'The most lines, added plus removed, in each fix. An update of tests, a migration or a revert may have ten times as many',
  },
  'protected-files': {
    value: 'GLOB',
    list: true,
    description:
      'Files that no patch may change, besides tests, test data, configuration and workflows. As in `.gitignore`, a pattern with no leading or middle slash matches at any depth, and `!` makes an exception to the lines above it',
  },
  workspace: {
    value: 'PLACE',
    default: 'copy',
    choices: ['copy', 'in-place'],
    description:
      'Where the tests run. `in-place` runs patched code in the checkout itself, for a test command that does not work in a private copy',
  },
  isolate: {
    value: 'MODE',
    default: 'auto',
    choices: ['auto', 'required', 'off'],
    description:
      "Restricts patched code's access to the network and to files outside the private copy. `auto` allows a CI job's own services, `required` no network at all, and `off` everything",
  },
  'bisect-dependencies': {
    value: 'MODE',
    default: 'on',
    choices: ['on', 'off'],
    description:
      'Whether to install other releases of packages, into a scratch folder, to find the one that broke the tests',
  },
  shard: {
    value: 'N/M',
    description:
      "This job's share of the failures, by test file, for a workflow matrix: `2/4` is the second of four",
  },
  'cache-dir': {
    value: 'DIR',
    otherwise: 'outside the checkout',
    description: "Where the index, the memory and the last green run's package versions are kept",
  },
  out: {
    value: 'DIR',
    otherwise: "a new temporary folder; for `apply`, the last run's",
    description: 'The result folder',
  },
  deliver: {
    value: 'WAY',
    only: 'action',
    default: 'auto',
    choices: ['auto', 'comment', 'commit', 'pull-request', 'none'],
    description:
      'How to post the result. `auto` comments on a pull request, opens a pull request for an issue or for a scheduled or manual run on the default branch, and otherwise writes the job summary only',
  },
  outcome: {
    value: 'OUTCOME',
    only: 'action',
    choices: ['success', 'failure', 'cancelled', 'skipped'],
    description:
      "The test step's outcome. On `success` no test runs: the comment is marked resolved, and the default branch saves its cache. On `skipped` and `cancelled` nothing happens",
  },
  results: {
    value: 'GLOB',
    only: 'action',
    list: true,
    description: 'The result folders for `publish`, or folders that hold them',
  },
  artifact: {
    value: 'SWITCH',
    only: 'action',
    default: 'on',
    choices: ['on', 'off'],
    description: 'Upload the result folder, as an artifact whose name starts with `regreen-`',
  },
  matrix: {
    value: 'JSON',
    only: 'action',
    // biome-ignore lint/suspicious/noTemplateCurlyInString: an expression for the runner
    default: '${{ toJSON(matrix) }}',
    description: 'The name of this job within a matrix. Set it only if you want another name',
  },
  'github-token': {
    value: 'TOKEN',
    only: 'action',
    // biome-ignore lint/suspicious/noTemplateCurlyInString: an expression for the runner
    default: '${{ github.token }}',
    description: 'The token used to fetch the base revision and post the result',
  },
  apply: { only: 'cli', description: 'Leave the verified patch in the working tree' },
  json: { only: 'cli', description: 'Print only the report on stdout, as JSON' },
} as const satisfies Record<string, Option>

export type OptionName = keyof typeof OPTIONS

export const OUTPUTS = {
  conclusion:
    '`fixed`, `partial`, `proposed`, `green`, `located`, `flaky`, `no-fix`, `rejected` or `error`; `learned` for `learn`; `applied` for `apply`; `skipped` where there was nothing to do',
  recommended: 'The kind of patch that is recommended, `source` or `tests`, or empty if there is none',
  'patch-file': 'The path of fix.patch, or empty if no patch is offered',
  'report-file': 'The path of report.json',
  'result-dir':
    "The folder that holds the patches, report.json, report.md, the test logs and the model's trajectory",
  'comment-url': 'The comment on the pull request or the issue, if one was written or updated',
  'pull-request-url': 'The first pull request that was opened or kept up to date, if any',
}

/** Options as they were typed. A list has one value per line, and a switch that is on is "true". */
export type GivenOptions = Partial<Record<OptionName, string>>

export function optionsOf(frontEnd: FrontEnd): [OptionName, Option][] {
  return (Object.entries(OPTIONS) as [OptionName, Option][]).filter(
    ([, { only }]) => !only || only === frontEnd,
  )
}
