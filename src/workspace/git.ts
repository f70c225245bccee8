import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { buffer, text } from 'node:stream/consumers'
import { codeOf, messageOf, UserError } from '../core/errors.js'

export class GitError extends Error {}

/** Git hooks run with these variables set, and they would point git in a copy at the user's repository. */
export const WITHOUT_LOCATION: NodeJS.ProcessEnv = {
  GIT_DIR: undefined,
  GIT_COMMON_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_OBJECT_DIRECTORY: undefined,
}

/** Runs git for local work. No call through here writes to the user's repository or uses the network. */
export async function git(
  cwd: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
  input = '',
): Promise<Buffer> {
  const child = spawn('git', ['-c', 'protocol.allow=never', '-c', 'core.fsmonitor=false', ...args], {
    cwd,
    env: { ...process.env, GIT_OPTIONAL_LOCKS: '0', GIT_LITERAL_PATHSPECS: '1', LC_ALL: 'C', ...env },
    // Ctrl-C goes to the terminal's whole process group, and a cancelled run must not end in git's error.
    detached: process.platform !== 'win32',
    windowsHide: true,
  })
  child.stdin.on('error', () => {}).end(input)
  const [[code, signal], stdout, stderr] = await Promise.all([
    once(child, 'close'),
    buffer(child.stdout),
    text(child.stderr),
  ]).catch((error) => {
    if (codeOf(error) === 'ENOENT')
      throw new UserError('git was not found.', 'Install git and put it on PATH.')
    throw new GitError(messageOf(error))
  })
  if (code === 0) return stdout
  throw new GitError(stderr.trim() || `git ${args.join(' ')} ended with ${signal ?? code}`)
}

/** For queries where git exits with an error to say that there is no result. */
export async function gitOrNothing(...call: Parameters<typeof git>): Promise<Buffer | undefined> {
  try {
    return await git(...call)
  } catch (error) {
    if (error instanceof GitError) return undefined
    throw error
  }
}

/** The records of output that was asked for with `-z`. */
export function records(output: Buffer): string[] {
  return output.toString().split('\0').slice(0, -1)
}

/** The path in a record of `--numstat`. */
export const pathOfCounts = (record: string) => record.replace(/^\S+\t\S+\t/, '')
