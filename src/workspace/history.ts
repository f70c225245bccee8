import type { Base } from './base.js'
import { gitOrNothing, records } from './git.js'
import type { Repository } from './repository.js'

/** A command line has room for only so many. */
const MOST_PATHS = 200

export interface Commit {
  hash: string
  short: string
}

/** The checked-out commit and those before it on its branch, as far as the clone has them. */
export async function recentCommits({ root, gitEnvironment }: Repository, most: number): Promise<Commit[]> {
  const listed = await gitOrNothing(
    root,
    ['log', '-z', '--first-parent', '--no-show-signature', `-${most}`, '--format=%H %h', 'HEAD', '--'],
    gitEnvironment,
  )
  return records(listed ?? Buffer.alloc(0)).map((record) => {
    const [hash = '', short = ''] = record.split(' ')
    return { hash, short }
  })
}

/** One line for each of the latest commits, or of those that changed a file. */
export async function logOf(
  { root, gitEnvironment }: Repository,
  most: number,
  path?: string,
): Promise<string> {
  const args = ['log', `-${most}`, '--no-show-signature', '--format=%h %as %s', 'HEAD', '--', path ?? '.']
  return String((await gitOrNothing(root, args, gitEnvironment)) ?? '')
}

/** A commit's message, and its diff of some files. Undefined unless it is in the history of the checkout. */
export async function describeCommit(
  { root, gitEnvironment }: Repository,
  hash: string,
  isShown: (path: string) => boolean,
): Promise<string | undefined> {
  const ask = (...args: string[]) => gitOrNothing(root, args, gitEnvironment)
  if (!/^[\da-f]{4,64}$/.test(hash) || !(await ask('merge-base', '--is-ancestor', hash, 'HEAD')))
    return undefined
  const diff = ['diff-tree', '-r', '--root', '--no-commit-id', '--no-renames']
  const paths = records((await ask(...diff, '--name-only', '-z', hash)) ?? Buffer.alloc(0)).filter(isShown)
  const message = await ask('log', '-1', '--no-show-signature', '--format=%B', hash, '--')
  return `${message}${paths.length > 0 ? await ask(...diff, '-p', hash, '--', ...paths.slice(0, MOST_PATHS)) : ''}`
}

/** When a Python file was last changed, before the change under test if there is one. In milliseconds. */
export async function lastChangeOfCode({ root, gitEnvironment }: Repository, base?: Base) {
  for (const revision of [base?.commit ?? [], 'HEAD'].flat()) {
    const args = ['log', '-1', '--no-show-signature', '--format=%ct', revision, '--', '*.py']
    const seconds = Number(
      String(await gitOrNothing(root, args, { ...gitEnvironment, GIT_LITERAL_PATHSPECS: '0' })),
    )
    if (seconds > 0) return seconds * 1000
  }
  return undefined
}
