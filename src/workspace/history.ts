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
