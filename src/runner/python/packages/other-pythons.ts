import { homedir } from 'node:os'
import { delimiter, join } from 'node:path'
import { listFolder, statOfTarget } from '../../../core/system/paths.js'

/** The interpreters of one minor version of Python 3 that this machine has. Nothing is downloaded. */
export function findOtherPython(minor: number): string | undefined {
  const { RUNNER_TOOL_CACHE = '', PYENV_ROOT, UV_PYTHON_INSTALL_DIR, PATH = '' } = process.env
  const collections = [
    join(RUNNER_TOOL_CACHE, 'Python'),
    join(PYENV_ROOT ?? join(homedir(), '.pyenv'), 'versions'),
    UV_PYTHON_INSTALL_DIR ?? join(homedir(), '.local/share/uv/python'),
  ]
  const prefixes = collections.flatMap((folder) =>
    listFolder(folder)
      .filter(({ name }) => new RegExp(`^(cpython-)?3\\.${minor}\\.`).test(name))
      .flatMap(({ name }) => ['', process.arch].map((inner) => join(folder, name, inner))),
  )
  return [
    ...prefixes.flatMap((prefix) => [join(prefix, 'bin', `python3.${minor}`), join(prefix, 'python.exe')]),
    ...PATH.split(delimiter).map((folder) => join(folder, `python3.${minor}`)),
  ].find((path) => statOfTarget(path)?.isFile())
}
