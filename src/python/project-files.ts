import { posix } from 'node:path'
import { satisfies, validRange } from '@renovatebot/pep440'
import { parse as parseToml } from 'smol-toml'
import { getOrAdd } from '../core/collections.js'
import { textOf } from '../core/text/text.js'
import type { Repository } from '../workspace/repository.js'

const NEWEST_MINOR = 40

export type Section = Record<string, unknown>

/** The files in which a Python project and its tools are configured. Paths start at the repository's root. */
export class ProjectFiles {
  private readonly documents = new Map<string, Section>()

  constructor(private readonly read: (path: string) => Buffer | null) {}

  text(path: string): string | undefined {
    const bytes = this.read(path)
    return bytes ? textOf(bytes).replace(/^\uFEFF/, '') : undefined
  }

  /** A TOML table or an INI section, by its dotted name. The empty name gives the whole file. */
  section(path: string, name: string): Section | undefined {
    const text = this.text(path)
    if (text === undefined) return undefined
    if (!path.endsWith('.toml')) return name ? iniSection(text, name) : {}
    let found: unknown = getOrAdd(this.documents, path, () => tomlOrNothing(text))
    for (const key of name ? name.split('.') : []) found = (found as Section | undefined)?.[key]
    return typeof found === 'object' ? (found as Section) : undefined
  }

  /** The oldest Python 3 that the file's project supports: 9 is 3.9. */
  oldestPython(path: string): { minor: number; declaredIn: string } | undefined {
    for (const folder of foldersUpFrom(path)) {
      const [toml = '', cfg = '', script = ''] = ['pyproject.toml', 'setup.cfg', 'setup.py'].map((name) =>
        posix.join(folder, name),
      )
      const declarations: [string, unknown][] = [
        [toml, this.section(toml, 'project')?.['requires-python']],
        [toml, this.section(toml, 'tool.poetry.dependencies')?.python],
        [cfg, this.section(cfg, 'options')?.python_requires],
        [script, /^[^#\n]*\bpython_requires["']?\s*[=:]\s*["']([^"']+)/im.exec(this.text(script) ?? '')?.[1]],
      ]
      for (const [declaredIn, range] of declarations) {
        if (typeof range !== 'string') continue
        const minor = lowerBoundOf(range)
        return minor === undefined ? undefined : { minor, declaredIn }
      }
    }
    return undefined
  }
}

/** The files in which pytest and coverage.py may be configured. */
export const PYTEST_SETTINGS = [
  'pyproject.toml',
  'setup.cfg',
  'tox.ini',
  'pytest.ini',
  'pytest.toml',
  '.coveragerc',
]

/** Whether pytest's option `pythonpath` is set for the project. */
export function setsPythonPath(repository: Repository): boolean {
  return foldersUpFrom(posix.join(repository.project, 'any')).some((folder) =>
    PYTEST_SETTINGS.some((name) =>
      /^\s*pythonpath\s*=/m.test(textOf(repository.read(posix.join(folder, name)))),
    ),
  )
}

/** The folders that hold a file, nearest first. The last is the root, as `.`. */
export function foldersUpFrom(path: string): string[] {
  const folder = posix.dirname(path)
  return folder === '.' ? [folder] : [folder, ...foldersUpFrom(folder)]
}

/** An invalid file counts as empty, since the tool that it configures would not start either. */
export function tomlOrNothing(text: string): Section {
  try {
    return parseToml(text)
  } catch {
    return {}
  }
}

function iniSection(text: string, name: string): Section | undefined {
  const body = text.split(/^(?=\[)/m).find((section) => section.startsWith(`[${name}]`))
  if (body === undefined) return undefined
  const entries = [...body.matchAll(/^([\w-]+)[ \t]*[=:][ \t]*(.*(?:\r?\n[ \t]+\S.*)*)/gm)]
  return Object.fromEntries(entries.map(([, key = '', value = '']) => [key.replaceAll('-', '_'), value]))
}

/** Undefined where the range has no lower bound, or cannot be read. */
function lowerBoundOf(range: string): number | undefined {
  const alternatives = range.split('||').map(fromPoetry).filter(validRange)
  const allows = (version: string) => alternatives.some((specifiers) => satisfies(version, specifiers))
  if (allows('0')) return undefined
  const patches = ['0', '99', ...[...range.matchAll(/\d\.\d+\.(\d+)/g)].map(([, patch]) => patch)]
  return [...Array(NEWEST_MINOR).keys()].find((minor) =>
    patches.some((patch) => allows(`3.${minor}.${patch}`)),
  )
}

/**
 * Translates Poetry's `^3.9`, `~3.9` and `3.9` to PEP 440 lower bounds, and spaces between clauses to commas.
 */
function fromPoetry(range: string): string {
  return range
    .trim()
    .replace(/(?<=[\d*])\s+(?=[<>=!~^])/g, ',')
    .replace(/\^|~(?!=)|^(?=\d)/g, '>=')
    .replace(/(>=?\s*[\d.]+)\.\*/g, '$1')
}
