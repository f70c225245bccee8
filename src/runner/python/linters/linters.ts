import { posix, resolve } from 'node:path'
import picomatch from 'picomatch'
import type { Budget } from '../../../core/budget.js'
import { pathWithin } from '../../../core/system/paths.js'
import { firstLine } from '../../../core/text/words.js'
import type { Section } from '../../../python/project-files.js'
import { type InstalledTool, type Toolbox, type ToolError, toolErrorOf } from './toolbox.js'

export interface ToolFinding {
  file: string
  line: number
  message: string
}

interface Request {
  /** Relative to the folder that holds the settings. */
  files: string[]
  settings: Section
  python?: string
  cache: string
}

export interface Linter {
  name: string
  /** The files and sections that may hold its settings, in the linter's own order of precedence. */
  settingsIn: [file: string, section: string][]
  /** A type checker also finds what a patch breaks in the files that import the patched ones. */
  followsImports?: true
  /** Undefined if the settings exclude all these files. */
  argumentsFor(request: Request): string[] | undefined
  /** Undefined if the output cannot be parsed. */
  read(output: string): ToolFinding[] | undefined
}

/** Reads `file:line:column: message`, with or without the column. */
const linesOf = (wanted: RegExp) => (output: string) =>
  [...output.matchAll(/^(.+?\.pyi?):(\d+):(?:\d+:)? (.+?)\r?$/gm)]
    .map(([, file = '', line, message = '']) => ({ file, line: Number(line), message }))
    .filter(({ message }) => wanted.test(message))
    .map((found) => ({ ...found, message: found.message.replace(/^error: |\[\*\] /, '') }))

interface PyrightOutput {
  generalDiagnostics: {
    file: string
    severity: string
    message: string
    rule?: string
    range?: { start: { line: number } }
  }[]
}

function readPyright(output: string): ToolFinding[] | undefined {
  try {
    const json = output.slice(output.indexOf('{'), output.lastIndexOf('}') + 1)
    return (JSON.parse(json) as PyrightOutput).generalDiagnostics
      .filter(({ severity }) => severity === 'error')
      .map(({ file, message, rule, range }) => ({
        file,
        line: (range?.start.line ?? 0) + 1,
        message: firstLine(message) + (rule ? ` (${rule})` : ''),
      }))
  } catch {
    return undefined
  }
}

/** Files that are named on the command line are checked even if the settings exclude them. */
function without(files: string[], excluded: (file: string) => boolean): string[] | undefined {
  const left = files.filter((file) => !excluded(file))
  return left.length > 0 ? left : undefined
}

function matchesPythonPattern(pattern: unknown, text: string): boolean {
  const source = String(pattern)
  const plain = source.includes('(?x)') ? source.replace(/\(\?x\)|\s#.*|\s/g, '') : source
  try {
    return new RegExp(plain).test(text)
  } catch {
    return false
  }
}

function matchesFlake8Pattern(pattern: string, file: string): boolean {
  const plain = pattern.replace(/^\.\/|\/$/g, '')
  const globs = [plain, `**/${plain}`].flatMap((glob) => [glob, `${glob}/**`])
  return plain !== '' && picomatch.isMatch(file.replace(/^\.\//, ''), globs, { dot: true })
}

export const RUFF_SETTINGS: Linter['settingsIn'] = [
  ['.ruff.toml', ''],
  ['ruff.toml', ''],
  ['pyproject.toml', 'tool.ruff'],
]

/** The quickest first. */
export const LINTERS: Linter[] = [
  {
    name: 'ruff',
    settingsIn: RUFF_SETTINGS,
    argumentsFor({ files }) {
      const flags = ['--no-cache', '--no-fix', '--no-fix-only', '--force-exclude', '--output-format=concise']
      return files.length > 0 ? ['check', ...flags, ...files] : undefined
    },
    read: linesOf(/./),
  },
  {
    name: 'flake8',
    settingsIn: ['setup.cfg', 'tox.ini', '.flake8'].map((file) => [file, 'flake8']),
    argumentsFor({ files, settings }) {
      const patterns = `${settings.exclude ?? ''},${settings.extend_exclude ?? ''}`.split(/[\s,]+/)
      const wanted = without(files, (file) => patterns.some((pattern) => matchesFlake8Pattern(pattern, file)))
      return wanted && ['--jobs=1', '--format=default', ...wanted]
    },
    read: linesOf(/^[A-Z]+\d+ /),
  },
  {
    name: 'mypy',
    settingsIn: [
      ['mypy.ini', 'mypy'],
      ['.mypy.ini', 'mypy'],
      ['pyproject.toml', 'tool.mypy'],
      ['setup.cfg', 'mypy'],
    ],
    followsImports: true,
    argumentsFor({ files, settings, python, cache }) {
      const patterns = [settings.exclude ?? []].flat()
      const wanted =
        settings.files || settings.packages || settings.modules
          ? []
          : without(files, (file) => patterns.some((pattern) => matchesPythonPattern(pattern, file.slice(2))))
      const flags = ['--no-pretty', '--no-color-output', '--hide-error-end', '--no-install-types']
      return (
        wanted && [
          ...flags,
          `--cache-dir=${cache}`,
          ...(python ? [`--python-executable=${python}`] : []),
          ...wanted,
        ]
      )
    },
    read: linesOf(/^error: /),
  },
  {
    name: 'pyright',
    settingsIn: [
      ['pyrightconfig.json', ''],
      ['pyproject.toml', 'tool.pyright'],
    ],
    followsImports: true,
    // With no files named, pyright uses the project's own `include` and `exclude`.
    argumentsFor: ({ python }) => ['--outputjson', ...(python ? ['--pythonpath', python] : [])],
    read: readPyright,
  },
]

/** Runs a linter on the working copy in its current state. Paths are relative to the repository's root. */
export async function lint(
  linter: Linter,
  tool: InstalledTool & { settings: Section },
  paths: readonly string[],
  toolbox: Toolbox,
  budget: Budget,
): Promise<ToolFinding[] | ToolError> {
  // The `./` keeps a file name from being read as an option.
  const files = paths.map((path) => `./${posix.relative(`/${tool.folder}`, `/${path}`)}`)
  const args = linter.argumentsFor({
    files,
    settings: tool.settings,
    python: toolbox.python,
    cache: toolbox.cache,
  })
  if (!args) return []
  const ending = await toolbox.run(tool, args, budget)
  const found = ending.killed ? undefined : linter.read(ending.output)
  // A crash can have the same exit code as a finding, and mypy exits with 2 on a file that it cannot read.
  const hasWorked = ending.code === 0 || (ending.code === 1 && found?.length)
  if (!found || !hasWorked) return toolErrorOf(ending)
  if (/^\[… \d+ bytes cut …\]$/m.test(ending.output))
    return { toolError: 'it has too many findings to compare' }
  return found.flatMap((finding) => {
    const file = pathWithin(toolbox.root, resolve(toolbox.root, tool.folder, finding.file))
    return file ? { ...finding, file } : []
  })
}
