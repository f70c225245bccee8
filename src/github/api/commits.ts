import { sum } from '../../core/collections.js'
import { clip, count } from '../../core/text/words.js'
import type { Patch } from '../../core/types.js'
import type { GatheredFix } from '../../report/received/gather.js'
import { titleText } from '../../report/views/escape.js'
import type { GitHubContext } from '../delivery.js'
import { absentOn404, BranchRefused } from './errors.js'
import type { RemoteCommit } from './remote-files.js'

const FIX_TRAILER = 'Regreen-Fix'
const TREE_TRAILER = 'Regreen-Tree'
const MOST_TESTS = 10

/** `total` counts the tests, where only some are listed. */
type Described = Pick<GatheredFix, 'id' | 'explanation' | 'tests'> & { total?: number }
type Git = Pick<GitHubContext, 'github' | 'files'>

/** The ids of the fixes that a commit's message says it holds. */
export function fixesIn(message: string): string[] {
  return [...message.matchAll(new RegExp(`^${FIX_TRAILER}: (\\w+)`, 'gm'))].map(([, id = '']) => id)
}

/** False if someone amended or rebased the commit, which keeps the message but changes the tree. */
export const isUntouched = ({ message, tree }: RemoteCommit) =>
  message.split('\n').includes(`${TREE_TRAILER}: ${tree}`)

/** Undefined if there is no such branch. */
export async function tipOf({ github }: Git, branch: string): Promise<string | undefined> {
  const ref = await github.api.rest.git.getRef({ ...github.repo, ref: `heads/${branch}` }).catch(absentOn404)
  return ref?.data.object.sha
}

/** Only ever a fast-forward, so GitHub refuses it if anyone has pushed meanwhile. */
export async function advance({ github }: Git, branch: string, sha: string): Promise<void> {
  await github.api.rest.git
    .updateRef({ ...github.repo, ref: `heads/${branch}`, sha, force: false })
    .catch(refused)
}

export async function createBranch({ github }: Git, branch: string, sha: string): Promise<void> {
  await github.api.rest.git.createRef({ ...github.repo, ref: `refs/heads/${branch}`, sha }).catch(refused)
}

function refused(error: unknown): never {
  throw new BranchRefused(error)
}

/** GitHub signs a commit only if it names no author and no committer. */
export async function writeCommit(
  { github }: Git,
  message: string,
  tree: string,
  parents: string[],
): Promise<string> {
  return (await github.api.rest.git.createCommit({ ...github.repo, message, tree, parents })).data.sha
}

/** Commits the files of `base` with the patch on them, and moves no branch. */
export async function commitPatch(
  git: Git,
  patch: Patch,
  fixes: readonly Described[],
  base: string,
  parent = base,
): Promise<string> {
  const { github, files } = git
  const entries = []
  for (const { path, after } of patch) {
    const blob =
      after &&
      (await github.api.rest.git.createBlob({
        ...github.repo,
        content: after.toString('base64'),
        encoding: 'base64',
      }))
    entries.push({
      path,
      mode: await files.modeOf(base, path),
      type: 'blob' as const,
      sha: blob ? blob.data.sha : null,
    })
  }
  const base_tree = (await files.commit(base)).tree
  const tree = (await github.api.rest.git.createTree({ ...github.repo, base_tree, tree: entries })).data.sha
  return writeCommit(git, messageFor(fixes, tree), tree, [parent])
}

function messageFor(fixes: readonly Described[], tree: string): string {
  const tests = fixes.flatMap((fix) => fix.tests)
  const item = (text: string) => `- ${titleText(clip(text, 500))}`
  return [
    `Repair ${count(sum(fixes.map((fix) => fix.total ?? fix.tests.length)), 'failing test')}`,
    fixes.map(({ explanation }) => item(explanation)).join('\n'),
    ['Now passing:', ...tests.slice(0, MOST_TESTS).map(item)].join('\n'),
    [...fixes.map(({ id }) => `${FIX_TRAILER}: ${id}`), `${TREE_TRAILER}: ${tree}`].join('\n'),
  ].join('\n\n')
}
