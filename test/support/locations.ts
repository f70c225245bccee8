import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = join(fileURLToPath(import.meta.url), '..', '..', '..')
export const FIXTURES = join(ROOT, '__fixtures__')
export const VENV = join(ROOT, '.venv')
export const PYTHON = join(VENV, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python')

/** The Node that runs the bundle. */
export const NODE = process.env.REGREEN_NODE || process.execPath
