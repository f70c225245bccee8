import { posix } from 'node:path'
import { parseJson } from '../../core/text/text.js'
import { isManifest } from '../file-roles.js'
import { tomlOrNothing } from '../project-files.js'
import { normalName } from './specifiers.js'

/** Packages whose name on PyPI differs from their import name. */
const PACKAGE_OF_MODULE: Record<string, string> = {
  attr: 'attrs',
  bs4: 'beautifulsoup4',
  cv2: 'opencv-python',
  git: 'gitpython',
  mysqldb: 'mysqlclient',
  pil: 'pillow',
  skimage: 'scikit-image',
  sklearn: 'scikit-learn',
}

/** The keys, sections and arguments under which manifests list what to install. */
const LISTS_PACKAGES =
  /^((\w+[-_])?(dependencies|requires?|requirements|packages)|dependency-groups|deps|extras?|reqs)$/i

/** Under `tool`, the other tables only configure linters and the like, which may name any module. */
const INSTALLERS = /^(poetry|pdm|hatch|uv|pixi|rye|tox|flit)$/

const REQUIREMENT = /^([\w.-]+)(?:\[[^\]]*\])?[ (]*([\w .,*+=<>~!^]*)/

/** The manifest that requires the package which provides a module. A mere mention does not count. */
export function manifestRequiring(
  module: string,
  files: readonly string[],
  read: (file: string) => string,
): string | undefined {
  return files.find((file) => isManifest(file) && requiresModule(file, read(file), module))
}

/** What a manifest requires. The specifiers, such as `==1.2` or `>=1,<2`, may be empty. */
export function declaredIn(path: string, text: string): { name: string; specifiers: string }[] {
  return requirementsIn(posix.basename(path), text).flatMap((requirement) => {
    const [, name, specifiers = ''] = REQUIREMENT.exec(requirement.trim()) ?? []
    const asked = specifiers.replaceAll(' ', '').replace(/^=(?=\d)/, '==')
    return name ? { name: normalName(name), specifiers: /^[=<>~!^]/.test(asked) ? asked : '' } : []
  })
}

/** The specifiers of each package that has any. */
export const askedVersions = (path: string, text: string) =>
  new Map(declaredIn(path, text).flatMap(({ name, specifiers }) => (specifiers ? [[name, specifiers]] : [])))

function requiresModule(path: string, text: string, module: string): boolean {
  const name = normalName(module)
  const spelling = new RegExp(`^(py|python-|legacy-|standard-)?${name}(-python|-py|-binary)?$`)
  return requirementsIn(posix.basename(path), text)
    .map((requirement) => normalName(/^[\w.-]*/.exec(requirement.trim())?.[0] ?? ''))
    .some((required) => spelling.test(required) || required === PACKAGE_OF_MODULE[name])
}

/** Each requirement is a package name, which version specifiers may follow. */
function requirementsIn(file: string, text: string): string[] {
  if (file === 'Pipfile.lock') {
    const { default: needed, develop } = (parseJson(text) ?? {}) as Record<string, object | undefined>
    return Object.entries({ ...needed, ...develop }).map(fromTable)
  }
  if (/\.lock$|^pylock/.test(file)) {
    const lock = tomlOrNothing(text)
    const locked = [lock.package ?? lock.packages ?? []].flat() as { name?: string; version?: string }[]
    return locked.map(({ name = '', version }) => fromTable([name, version]))
  }
  if (file.endsWith('.toml') || file === 'Pipfile') return inToml(tomlOrNothing(text), [])
  const code = text.replace(/(^|\s)#.*/gm, '$1')
  if (/\.(cfg|ini)$/.test(file)) return inIni(code)
  if (file === 'setup.py') return inScript(code)
  return code.split('\n').map((line) => line.replace(/^\s*- /, ''))
}

/** An entry such as `left-pad = "1.2"` or `left-pad = { version = ">=1" }`, as a requirement. */
function fromTable([name, value]: [string, unknown]): string {
  const version = typeof value === 'string' ? value : (value as { version?: unknown } | undefined)?.version
  return typeof version === 'string' ? `${name} ${version.replace(/^(?=\d)/, '==')}` : name
}

function inToml(value: unknown, keys: string[]): string[] {
  const [table, tool] = keys
  if (table === 'build-system' || (table === 'tool' && tool && !INSTALLERS.test(tool))) return []
  // Under `tool`, `packages` are the project's own.
  const isList = (key = '') => LISTS_PACKAGES.test(key) && !(table === 'tool' && key === 'packages')
  if (Array.isArray(value)) return keys.some(isList) ? value.filter((item) => typeof item === 'string') : []
  if (typeof value !== 'object' || !value) return []
  return Object.entries(value).flatMap(([key, inner]) =>
    isList(keys.at(-1)) && !Array.isArray(inner) ? fromTable([key, inner]) : inToml(inner, [...keys, key]),
  )
}

function inIni(text: string): string[] {
  return text.split(/^(?=\[)/m).flatMap((section) =>
    [...section.matchAll(/^([\w-]+)[ \t]*[=:](.*(?:\s*\n[ \t]+\S.*)*)/gm)]
      .filter(
        ([, key = '']) =>
          section.startsWith('[options.extras_require]') || /^(\w+_requires?|deps)$/.test(key),
      )
      // tox prefixes a conditional line with its environments and a colon.
      .flatMap(([, , lines = '']) => lines.split('\n').map((line) => line.replace(/^\s*[\w{},!-]+: /, ''))),
  )
}

/** A variable's whole assignment, with its continuation lines. */
const ASSIGNMENT = /^([ \t]*)(\w+)(?:\[[^\]\n]*\])? \+?= (.*(?:\r?\n\1(?:[ \t]+\S|[)\]}]).*)*)/gm

/** An argument or a key with a literal dictionary, list or tuple. */
const ARGUMENT = /(\w+)["']?\s*[=:]\s*(\{[^}]*\}|\[(?:[^[\]]|\[[^\]]*\])*\]|\([^()]*\))/g

function inScript(text: string): string[] {
  const assigned = [...text.matchAll(ASSIGNMENT)].map(([, , name = '', value = '']) => ({ name, value }))
  // No installer reads the argument `requires`.
  const passed = [...text.matchAll(ARGUMENT)].flatMap(([, name = '', value = '']) =>
    name === 'requires' ? [] : { name, value },
  )
  return [...assigned, ...passed]
    .filter(({ name }) => LISTS_PACKAGES.test(name) && name !== 'packages')
    .flatMap(({ value }) => [...value.matchAll(/(\w\[)?(["'])(.*?)\2(\s*:)?/g)])
    .flatMap(([, subscript, , requirement = '', colon]) => (subscript || colon ? [] : requirement))
}
