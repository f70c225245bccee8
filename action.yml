# Generated from src/options/table.ts by `npm run bundle`.
name: Regreen
description: Repairs failing Python tests with a small, verified patch, or diagnoses why they fail.
branding:
  icon: check-circle
  color: green
inputs:
  command:
    description: What to do. One of `repair`, `locate`, `verify`, `apply`, `publish`, `learn`.
    default: repair
  working-directory:
    description: The project folder, inside a git repository. Other relative paths start here.
    default: .
  test-command:
    description: "A shell command that runs the tests, directly or through a wrapper, such as `uv run pytest -m
      \"not slow\"`. Default: pytest, in the project's own environment or the job's Python."
  junit-path:
    description: "The junit reports of the failed run. One glob a line. Default: discovered."
  coverage-path:
    description: "coverage.py's data files (`.coverage`), with per-test contexts. One glob a line. Default: discovered."
  base:
    description: "The revision that the change is compared with. Default: in the action, the pull request's base
      or a push's previous commit."
  intent:
    description: "What the change is for. It helps to choose between verified patches, such as an update of the
      tests and a revert. Default: the commit messages since `base` and, in the action, the pull request's
      title and body."
  patch:
    description: The diff for `verify` to check.
  issue:
    description: "A file that describes a bug. If no test fails, the agent first writes a test that reproduces it.
      Default: in the action, the issue that was labelled `bug:auto-fix`."
  api-key:
    description: "The model's API key. A key or a base URL turns on the agent, which writes patches, and the
      judge, which reviews them. Default: in the CLI, `OPENAI_API_KEY`."
  base-url:
    description: "Any OpenAI-compatible server, such as `http://localhost:8080/v1`. Default: OpenAI's; in the CLI,
      `OPENAI_BASE_URL`."
  model:
    description: The model for the agent and the judge.
    default: gpt-6.2-sol
  model-api:
    description: The API used to call the model. `auto` is Responses for OpenAI and Chat Completions elsewhere,
      and falls back to plain `text` if tool calls fail. One of `auto`, `responses`, `chat`, `text`.
    default: auto
  reasoning-effort:
    description: "How long the model may think before each reply. Not every model has every level. One of `none`,
      `minimal`, `low`, `medium`, `high`, `xhigh`, `max`. Default: the model's own default."
  prices:
    description: "US dollars per million tokens, as `input=2,output=10`, with `cached` and `cache-write` if they
      differ from `input`. Default: built in for OpenAI's models; high prices are assumed for any other hosted
      model."
  engines:
    description: The engines that may propose patches. `search` stands for all those that need no model.
    default: search,agent
  memory:
    description: Use what earlier repairs and their reviews taught, and record this run's repairs. One of `on`, `off`.
    default: on
  max-attempts:
    description: The most patches that the agent may submit for one cause.
    default: "3"
  max-cost:
    description: The most that the whole run may spend on the model.
    default: "0.50"
  max-tokens:
    description: The most tokens, input plus output, for the whole run. A cached token counts as its share of the
      input price.
    default: "400000"
  max-minutes:
    description: The time limit for the run, not counting publishing. Fractions are allowed.
    default: "5"
  max-patch-lines:
    description: The most lines, added plus removed, in each fix. An update of tests, a migration or a revert may
      have ten times as many.
    default: "60"
  protected-files:
    description: Files that no patch may change, besides tests, test data, configuration and workflows. As in
      `.gitignore`, a pattern with no leading or middle slash matches at any depth, and `!` makes an exception
      to the lines above it. One glob a line.
  workspace:
    description: Where the tests run. `in-place` runs patched code in the checkout itself, for a test command that
      does not work in a private copy. One of `copy`, `in-place`.
    default: copy
  isolate:
    description: Restricts patched code's access to the network and to files outside the private copy. `auto`
      allows a CI job's own services, `required` no network at all, and `off` everything. One of `auto`,
      `required`, `off`.
    default: auto
  bisect-dependencies:
    description: Whether to install other releases of packages, into a scratch folder, to find the one that broke
      the tests. One of `on`, `off`.
    default: on
  shard:
    description: "This job's share of the failures, by test file, for a workflow matrix: `2/4` is the second of four."
  cache-dir:
    description: "Where the index, the memory and the last green run's package versions are kept. Default: outside
      the checkout."
  out:
    description: "The result folder. Default: a new temporary folder; for `apply`, the last run's."
  deliver:
    description: How to post the result. `auto` comments on a pull request, opens a pull request for an issue or
      for a scheduled or manual run on the default branch, and otherwise writes the job summary only. One of
      `auto`, `comment`, `commit`, `pull-request`, `none`.
    default: auto
  outcome:
    description: "The test step's outcome. On `success` no test runs: the comment is marked resolved, and the
      default branch saves its cache. On `skipped` and `cancelled` nothing happens. One of `success`,
      `failure`, `cancelled`, `skipped`."
  results:
    description: The result folders for `publish`, or folders that hold them. One glob a line.
  artifact:
    description: Upload the result folder, as an artifact whose name starts with `regreen-`. One of `on`, `off`.
    default: on
  matrix:
    description: The name of this job within a matrix. Set it only if you want another name.
    default: ${{ toJSON(matrix) }}
  github-token:
    description: The token used to fetch the base revision and post the result.
    default: ${{ github.token }}
outputs:
  conclusion:
    description: "`fixed`, `partial`, `proposed`, `green`, `located`, `flaky`, `no-fix`, `rejected` or `error`;
      `learned` for `learn`; `applied` for `apply`; `skipped` where there was nothing to do."
  recommended:
    description: The kind of patch that is recommended, `source` or `tests`, or empty if there is none.
  patch-file:
    description: The path of fix.patch, or empty if no patch is offered.
  report-file:
    description: The path of report.json.
  result-dir:
    description: The folder that holds the patches, report.json, report.md, the test logs and the model's trajectory.
  comment-url:
    description: The comment on the pull request or the issue, if one was written or updated.
  pull-request-url:
    description: The first pull request that was opened or kept up to date, if any.
runs:
  using: node24
  main: dist/action.js
