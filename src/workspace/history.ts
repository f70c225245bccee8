import type { Base } from './base.js'
import { gitOrNothing, records } from './git.js'
import type { Repository } from './repository.js'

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
