import { hunksOf } from '../../core/patches/diff.js'
import { listSome } from '../../core/text/words.js'
import type { FileEdit, Patch } from '../../core/types.js'
import { isDenied, statusOf } from '../api/errors.js'
import type { GitHubContext } from '../delivery.js'
import { CODEOWNERS_PATHS, ownersOf } from './codeowners.js'

const MOST_OWNERS = 10
const MOST_AUTHORS = 2

const BLAME = `query($owner: String!, $repo: String!, $commit: GitObjectID!, $path: String!) {
  repository(owner: $owner, name: $repo) {
    object(oid: $commit) {
      ... on Commit { blame(path: $path) { ranges { startingLine endingLine age commit { author { user { login } } } } } }
    }
  }
}`

interface BlameRange {
  startingLine: number
  endingLine: number
  /** From 1, the newest, to 10. */
  age: number
  commit: { author: { user: { login: string } | null } | null }
}

/** Asks the code owners for a review, or where there are none, those who last changed the lines. */
export async function requestReviewers(
  pull_number: number,
  patch: Patch,
  commit: string,
  context: GitHubContext,
): Promise<void> {
  const { github, progress } = context
  await github.attempt('request reviewers', 'pull-requests: write', async () => {
    const self = await github.login()
    const eligible = (names: string[]) =>
      [...new Set(names)].filter((name) => name !== self && !name.endsWith('[bot]'))
    const owners = eligible(await codeOwners(patch, commit, context)).slice(0, MOST_OWNERS)
    const names =
      owners.length > 0 ? owners : eligible(await lastAuthors(patch, commit, context)).slice(0, MOST_AUTHORS)
    const refused: string[] = []
    // One request each, since one person who has left the project would fail a joint request.
    for (const name of names) {
      const team = name.split('/')[1]
      await github.api.rest.pulls
        .requestReviewers({
          ...github.repo,
          pull_number,
          ...(team ? { team_reviewers: [team] } : { reviewers: [name] }),
        })
        .catch((error) => {
          if (statusOf(error) !== 422 && !isDenied(error)) throw error
          refused.push(name)
        })
    }
    if (refused.length > 0)
      progress.step(
        `GitHub would not ask ${listSome(refused)} for a review. A person must be a collaborator, and asking a team needs a token that can read the organization.`,
      )
  })
}

async function codeOwners(patch: Patch, commit: string, { files }: GitHubContext): Promise<string[]> {
  for (const file of CODEOWNERS_PATHS) {
    const text = (await files.read(commit, file))?.toString()
    if (text !== undefined) return patch.flatMap(({ path }) => ownersOf(text, path))
  }
  return []
}

/** Through the API, because a checkout of depth 1 has no history. Newest first. */
async function lastAuthors(patch: Patch, commit: string, { github }: GitHubContext): Promise<string[]> {
  type Answer = { repository: { object: { blame: { ranges: BlameRange[] } } } }
  const ranges: BlameRange[] = []
  for (const edit of patch.filter(({ before }) => before)) {
    const { repository } = await github.api.graphql<Answer>(BLAME, {
      ...github.repo,
      commit,
      path: edit.path,
    })
    ranges.push(...repository.object.blame.ranges.filter((range) => touches(edit, range)))
  }
  return ranges.sort((a, b) => a.age - b.age).flatMap((range) => range.commit.author?.user?.login ?? [])
}

/** An insertion touches the lines on both sides of it. */
function touches(edit: FileEdit, { startingLine, endingLine }: BlameRange): boolean {
  return hunksOf(edit).some(({ oldStart, removed }) => {
    const [first, last] =
      removed.length > 0 ? [oldStart, oldStart + removed.length - 1] : [oldStart - 1, oldStart]
    return first <= endingLine && startingLine <= last
  })
}
