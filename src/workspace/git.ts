import { execFile } from 'node:child_process'
import { codeOf, UserError } from '../core/errors.js'

export class GitError extends Error {}

/** Every git call of the core goes through here. None writes the index or uses the network. */
export function git(cwd: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    execFile(
      'git',
      ['-c', 'protocol.allow=never', '-c', 'core.fsmonitor=false', ...args],
      {
        cwd,
        env: { ...process.env, GIT_OPTIONAL_LOCKS: '0', GIT_LITERAL_PATHSPECS: '1', LC_ALL: 'C', ...env },
        encoding: 'buffer',
        maxBuffer: 2 ** 30,
        windowsHide: true,
      },
      (error, stdout, stderr) => {
        if (!error) resolve(stdout)
        else if (codeOf(error) === 'ENOENT')
          reject(new UserError('git was not found.', 'Install git and put it on PATH.'))
        else reject(new GitError(stderr.toString().trim() || error.message))
      },
    )
  })
}

/** For questions that git answers with a failure when the answer is "there is none". */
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
