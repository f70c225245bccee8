import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** Files that ncc cannot bundle, by their name in dist/vendor, with their package and path in it. */
export const VENDORED = {
  'web-tree-sitter.cjs': ['web-tree-sitter', 'web-tree-sitter.cjs'],
  'web-tree-sitter.wasm': ['web-tree-sitter', 'web-tree-sitter.wasm'],
  'tree-sitter-python.wasm': ['tree-sitter-python', 'tree-sitter-python.wasm'],
  'sql-wasm.cjs': ['sql.js', 'dist/sql-wasm.js'],
  'sql-wasm.wasm': ['sql.js', 'dist/sql-wasm.wasm'],
} as const

const self = fileURLToPath(import.meta.url)

// Paths are put together at run time, or ncc would try to bundle what they point at.
const beside = (...parts: string[]) => join(dirname(self), ...parts)
const isBundled = existsSync(beside('vendor'))

export function vendoredPath(name: keyof typeof VENDORED): string {
  return isBundled ? beside('vendor', name) : beside('..', '..', '..', 'node_modules', ...VENDORED[name])
}

export function loadVendored<Module>(name: keyof typeof VENDORED): Module {
  const load = createRequire(self)
  return load(vendoredPath(name))
}

/** The folder to put on Python's path for the probe. */
export const probeFolder = isBundled ? beside('probe') : beside('..', '..', 'runner', 'python', 'probe')

/** The script that worker threads start from. The unbundled source has none, and works on one thread. */
export const workerScript = isBundled ? beside('worker.js') : undefined
