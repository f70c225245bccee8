import { z } from 'zod'
import { shortHash } from '../../core/hash.js'
import type { GitHub } from '../api/client.js'

/** What one comment is about. `directory` is the project's folder in the repository. */
export const subjectSchema = z.object({ workflow: z.string(), job: z.string(), directory: z.string() })

export type CommentSubject = z.infer<typeof subjectSchema>

export interface Comment {
  id: number
  body: string
  url: string
  /** As ISO text. */
  updatedAt: string
}

/** Matrix legs may overwrite each other, so each write is read back, and repeated up to this often. */
const MOST_WRITES = 3

export const subjectId = ({ workflow, job, directory }: CommentSubject) =>
  shortHash([workflow, job, directory], 16)

const MARKER_START = '<!-- regreen:comment '

/** The first line of our comment. Later releases find their comments by it, so its form is fixed. */
export const markerOf = (subject: CommentSubject) => `${MARKER_START}${subjectId(subject)} -->`

/** Our comments on an issue or a pull request that start with the marker, oldest first. */
export async function ownComments(
  github: GitHub,
  issue_number: number,
  marker = MARKER_START,
): Promise<Comment[]> {
  const { api, repo } = github
  const comments = await api.paginate(api.rest.issues.listComments, { ...repo, issue_number, per_page: 100 })
  const marked = comments.filter(({ body }) => body?.startsWith(marker))
  const self = marked.length > 0 && (await github.login())
  return marked
    .filter(({ user }) => user?.login === self)
    .map(commentOf)
    .sort((a, b) => a.id - b.id)
}

const commentOf = (data: {
  id: number | bigint
  body?: string
  html_url: string
  updated_at: string
}): Comment => ({
  id: Number(data.id),
  body: data.body ?? '',
  url: data.html_url,
  updatedAt: data.updated_at,
})

/** Creates or updates the one comment with this marker. If `compose` returns undefined, nothing changes. */
export async function keepComment(
  github: GitHub,
  issue_number: number,
  marker: string,
  compose: (body: string | undefined) => string | undefined,
): Promise<Comment | undefined> {
  const { issues } = github.api.rest
  const list = () => ownComments(github, issue_number, marker)
  let written: Comment | undefined
  for (let writes = 0; writes < MOST_WRITES; writes++) {
    // Once something is written, a list that fails or lags behind is no reason to write again.
    const comments = written ? await list().catch(() => []) : await list()
    const [first] = comments
    if (written && !first) break
    if (written && written.id !== first?.id)
      await issues.deleteComment({ ...github.repo, comment_id: written.id })
    const body = compose(first?.body)
    if (body === undefined || body === first?.body) return first
    written = first
      ? commentOf((await issues.updateComment({ ...github.repo, comment_id: first.id, body })).data)
      : await github.createOnce(
          async (once) =>
            commentOf((await issues.createComment({ ...github.repo, ...once, issue_number, body })).data),
          async () => (await list())[0],
        )
  }
  return written
}
