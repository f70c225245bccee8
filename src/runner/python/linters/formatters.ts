import { readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import type { Budget } from '../../../core/budget.js'
import type { FileEdit } from '../../../core/types.js'
import type { Statement } from '../../../python/syntax/statements.js'
import { type Linter, RUFF_SETTINGS } from './linters.js'
import { type InstalledTool, type Toolbox, type ToolError, toolErrorOf } from './toolbox.js'

export interface Formatter {
  name: string
  program: string
  /** Settings that only a project which uses the formatter has. */
  settingsIn: Linter['settingsIn']
  /** Settings that suggest that the project uses the formatter. `hook` matches its pre-commit hook's id. */
  hintsIn: Linter['settingsIn']
  hook: RegExp
  /** The arguments for each run needed to format these spans, or the whole file if there are none. */
  runsFor(spans: readonly Statement[], settings: Record<string, unknown>): string[][]
}

const RUFF = ['format', '--no-cache', '--force-exclude']

export const FORMATTERS: Formatter[] = [
  {
    name: 'black',
    program: 'black',
    settingsIn: [['pyproject.toml', 'tool.black']],
    hintsIn: [],
    hook: /\bid: *["']?black\b/,
    runsFor(spans, settings) {
      // black applies only `force-exclude` to a file that is named on the command line.
      const excluded = settings['force-exclude'] ?? settings['extend-exclude'] ?? settings.exclude
      return [
        [
          '--quiet',
          ...(excluded ? [`--force-exclude=${excluded}`] : []),
          ...spans.map(({ line, endLine }) => `--line-ranges=${line}-${endLine}`),
        ],
      ]
    },
  },
  {
    name: 'ruff format',
    program: 'ruff',
    settingsIn: RUFF_SETTINGS.map(([file, section]) => [file, section ? `${section}.format` : 'format']),
    hintsIn: RUFF_SETTINGS,
    hook: /\bid: *["']?ruff-format\b/,
    // ruff takes one range per run. Go from the bottom up, so that earlier line numbers stay valid.
    runsFor: (spans) =>
      spans.length === 0
        ? [RUFF]
        : spans.toReversed().map(({ line, endLine }) => [...RUFF, `--range=${line}-${endLine + 1}`]),
  },
]

/** The edit's file as the formatter writes it. */
export async function formatEdit(
  formatter: Formatter,
  tool: InstalledTool & { settings: Record<string, unknown> },
  edit: FileEdit,
  spans: readonly Statement[],
  toolbox: Toolbox,
  budget: Budget,
): Promise<Buffer | ToolError> {
  const file = `./${posix.relative(`/${tool.folder}`, `/${edit.path}`)}`
  return toolbox.withPatch([edit], async () => {
    for (const args of formatter.runsFor(spans, tool.settings)) {
      const ending = await toolbox.run(tool, [...args, file], budget)
      if (ending.code !== 0) return toolErrorOf(ending)
    }
    return readFileSync(join(toolbox.root, edit.path))
  })
}
