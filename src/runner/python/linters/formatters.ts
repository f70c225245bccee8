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
  /** Settings that make it likely, and the id of its pre-commit hook. */
  hintsIn: Linter['settingsIn']
  hook: RegExp
  /** The arguments of each run that it takes to format these spans, or with none the whole file. */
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
      // A file that is named on the command line escapes every exclusion but this one.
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
    // It takes one range at a time. From the bottom up, so that the line numbers above stay true.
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
