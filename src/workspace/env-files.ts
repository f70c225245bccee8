import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'dotenv'
import type { Secrets } from '../core/secrets/secrets.js'
import { listFolder, statOfTarget } from '../core/system/paths.js'
import { decodeText } from '../core/text/text.js'
import { gitOrNothing, records } from './git.js'
import type { Repository } from './repository.js'

/** `.env`, `.env.local`, `.envrc`, `.flaskenv`, `prod.env`, `env.local`, and any file under `.envs/`. */
export const ENV_FILE =
  /(^|\/)(\.env[^/]*|\.flaskenv|[^/]+\.env(\.[\w-]+)?|env(\.(local|dev\w*|test|staging|prod\w*))?)$|(^|\/)\.envs\//i
const OTHER_TOOLS = /^(\.git|node_modules|site-packages|__pycache__|\.(tox|nox|\w+_cache))$/

const LARGEST_FILE = 2 ** 20
/** An ignored folder of data may hold millions. The outermost are searched first. */
const MOST_FOLDERS = 20_000

/** Adds the values in the checkout's private .env files to the secrets to mask. */
export async function addEnvFiles({ root, commit }: Repository, secrets: Secrets): Promise<void> {
  if (commit) secrets.spare(commit)
  for (const file of await privateEnvFiles(root)) secrets.addVariables(variablesIn(read(file)), 'private')
}

/** The .env files that are ignored, untracked or modified, as by a job that appends its secrets. */
async function privateEnvFiles(root: string): Promise<string[]> {
  const list = async (...options: string[]) =>
    records((await gitOrNothing(root, ['ls-files', '-z', ...options])) ?? Buffer.alloc(0))
  const [paths, staged] = await Promise.all([list('--others', '--directory', '--modified'), list('--stage')])
  const submodules = staged
    .filter((record) => record.startsWith('160000 '))
    .map((record) => join(root, record.slice(record.indexOf('\t') + 1)))
    .filter((folder) => statOfTarget(join(folder, '.git')))
  const folders = paths.filter((path) => path.endsWith('/'))
  const own = [...paths, ...envFilesUnder(root, folders)].filter((path) => ENV_FILE.test(path))
  const inner = await Promise.all(submodules.map(privateEnvFiles))
  return [...own.map((path) => join(root, path)), ...inner.flat()]
}

/** The folders end in a slash. */
function* envFilesUnder(root: string, outermost: readonly string[]): Generator<string> {
  const folders = [...outermost]
  for (const folder of folders) {
    if (OTHER_TOOLS.test(folder.split('/').at(-2) ?? '')) continue
    const entries = listFolder(join(root, folder))
    if (entries.some(({ name }) => name === 'pyvenv.cfg' || name === 'conda-meta')) continue
    for (const entry of entries) {
      const path = folder + entry.name
      if (!entry.isDirectory()) {
        if (ENV_FILE.test(path)) yield path
      } else if (folders.length < MOST_FOLDERS) folders.push(`${path}/`)
    }
  }
}

/** Empty for a file that the tests could not load either, and for a pipe, which would block forever. */
function read(file: string): string {
  const stats = statOfTarget(file)
  if (!stats?.isFile() || stats.size > LARGEST_FILE) return ''
  try {
    return decodeText(readFileSync(file))
  } catch {
    return ''
  }
}

/** Every value that any .env parser could read from the file, or that a test could print with it. */
function variablesIn(text: string): [string, string][] {
  // Python and the shell start a comment only after a space, but dotenv starts one at any #.
  const parseWhole = (part: string) =>
    Object.entries(parse(part.replace(/(?<=[^\s#'"])#/g, '\0'))).map(
      ([name, value]) => [name, value.replaceAll('\0', '#')] as const,
    )
  // A value that was replaced further down, or commented out, may still be valid.
  const ofLines = text
    .split(/\r?\n/)
    .flatMap((line) => /^[\s#]*((?:export\s+)?[\w.-]+=.*)/.exec(line)?.[1] ?? [])
    .flatMap(parseWhole)
    .filter(([, value]) => !/^['"]/.test(value))
  return [...parseWhole(text), ...ofLines].flatMap(([name, value]) =>
    [...new Set([value, value.replace(/\\(["'\\$])/g, '$1')])].map((read): [string, string] => [name, read]),
  )
}
