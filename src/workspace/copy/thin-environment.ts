import { readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { listFolder, statOfTarget } from '../../core/system/paths.js'
import { factsOf, statOfLink } from '../files.js'
import { describe, type Folder, fileOf, folderOf, type LayoutEntry, linkTo } from './layout.js'
import type { PrivatePaths } from './private-paths.js'

const LARGEST_SCRIPT = 2 ** 18

/**
 * A virtual environment that imports another's packages, but receives any new installs itself. It runs
 * `startUp`, a line of Python, in each of its processes.
 */
export function thinEnvironment(environment: string, paths: PrivatePaths, startUp: string): Folder {
  const real = realpathSync.native(environment)
  const eachIn = (folder: string, entryOf: (path: string, name: string) => LayoutEntry | undefined) =>
    folderOf(
      listFolder(folder).map(({ name }) => [name, entryOf(join(folder, name), name)]),
      factsOf(folder),
    )

  const file = (path: string, name: string): LayoutEntry | undefined => {
    const stat = statOfLink(path)
    // Python finds its environment from the location of its executable.
    if (stat?.isSymbolicLink() || /^pythonw?[\d.]*t?(\.exe)?$/.test(name)) return describe(path)
    if (!stat?.isFile() || stat.size > LARGEST_SCRIPT) return linkTo(paths.originalOf(path))
    const bytes = readFileSync(path)
    if (bytes.toString('latin1', 0, 2) !== '#!' && !/^activate/i.test(name)) return describe(path)
    const [logical = '', physical = '', own = ''] = [environment, real, paths.of(environment)].map((each) =>
      Buffer.from(each).toString('latin1'),
    )
    const text = bytes
      .toString('latin1')
      .split(bytes.includes(real) ? physical : logical)
      .join(own)
    return fileOf(
      Buffer.from(withWorkingShebang(text, own), 'latin1'),
      stat.mode & 0o777,
      stat.mtimeMs / 1000,
    )
  }
  const library = (path: string, name: string): LayoutEntry | undefined => {
    if (name === 'site-packages') {
      const addOriginal = `import site; site.addsitedir(${pythonString(paths.originalOf(path))})`
      // The name sorts last, so that packages installed here later come first on the path.
      return folderOf([['~regreen.pth', fileOf(`${addOriginal}\n${startUp}\n`)]])
    }
    const isVersion = /^(python|pypy)/.test(name) && statOfTarget(path)?.isDirectory()
    return isVersion ? eachIn(path, library) : linkTo(paths.originalOf(path))
  }
  return eachIn(real, (path, name) => {
    if (!statOfLink(path)?.isDirectory()) return file(path, name)
    if (/^lib(64)?$/i.test(name)) return eachIn(path, library)
    if (/^(bin|Scripts)$/.test(name)) return eachIn(path, file)
    return linkTo(paths.originalOf(path))
  })
}

/** The kernel splits a shebang's path at a space, and truncates a long one. Going through sh avoids both. */
function withWorkingShebang(script: string, environment: string): string {
  const [line = '', rest = '', flags = ''] = script.startsWith(`#!${environment}`)
    ? (/^(\S*)(.*)/.exec(script.slice(2 + environment.length)) ?? [])
    : []
  const python = environment + rest
  if (!line || (python.length < 120 && !/\s/.test(python))) return script
  const body = script.slice(2 + environment.length + line.length)
  return `#!/bin/sh\n'''exec' "${python}"${flags} "$0" "$@"\n' '''${body}`
}

/** In ASCII, since a .pth file is read in the locale's encoding. */
export const pythonString = (text: string) =>
  JSON.stringify(text).replace(/[^ -~]/gu, (it) => `\\U${it.codePointAt(0)?.toString(16).padStart(8, '0')}`)
