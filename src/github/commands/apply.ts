import type { FixKind } from '../../core/fix-policy.js'
import { mergePatches } from '../../core/patches/diff.js'
import { applyFileDiff, readPatchBytes } from '../../core/patches/file-diffs.js'
import type { Patch } from '../../core/types.js'
import { isPlainPath } from '../../report/received/read-folder.js'
import { applyCommand } from '../../report/views/apply-command.js'
import { codeBlock } from '../../report/views/escape.js'
import { shortCommit } from '../../report/views/wording.js'
import { advance, commitPatch, tipOf } from '../api/commits.js'
import { ownComments } from '../comments/comment.js'
import { commentRecordIn, shownTextOf } from '../comments/pull-comment.js'
import { hashOfText, patchIn, type Shown } from '../comments/shown-patches.js'
import type { GitHubContext } from '../delivery.js'
import { repositoryUrl } from '../event/run-context.js'

export interface ApplyRequest {
  pull: number
  /** The recommended one, if absent. */
  kind?: FixKind
  /** When the request was written, as ISO text. */
  madeAt: string
  /** Why this kind of patch may not make these edits, if it may not. */
  objectionTo(
    patch: Patch,
    kind: FixKind,
    where: { head: string; directory: string },
  ): Promise<string | undefined>
}

/** Markdown for the person who asked. `commit` is absent if nothing was committed. */
export interface Answer {
  text: string
  commit?: string
}

type Chosen = Shown['patches'][number] & { bytes: Buffer; directory: string }

const refusal = (reason: string): Answer => ({ text: `Nothing was committed: ${reason}` })

/** Commits a patch that a comment of Regreen shows. It runs none of the project's code. */
export async function applyShown(request: ApplyRequest, context: GitHubContext): Promise<Answer> {
  const { github, run, secrets } = context
  const { data: pull } = await github.api.rest.pulls.get({ ...github.repo, pull_number: request.pull })
  const { sha: head, ref: branch } = pull.head
  if (pull.state !== 'open') return refusal('the pull request is closed.')
  const chosen = await choose(request, head, context)
  if (typeof chosen === 'string') return refusal(chosen)

  const patches: Patch[] = []
  for (const { bytes, kind, directory } of chosen) {
    const patch = await onCommit(bytes, head, context)
    if (!patch) return refusal(`the patch does not apply to ${shortCommit(head)}.`)
    const objection = await request.objectionTo(patch, kind, { head, directory })
    if (objection) return refusal(`${objection}.`)
    patches.push(patch)
  }
  const patch = mergePatches(patches)
  if (!patch)
    return refusal('several jobs offer patches that edit the same lines. Apply one of them locally.')
  if (!github.isThisRepository(pull.head.repo?.full_name)) {
    const commands = chosen.map(({ bytes }) => applyCommand(bytes, secrets)).join('\n')
    return refusal(
      `Regreen cannot push to a fork. Run this at the root of its checkout:\n\n${codeBlock(commands, 'sh')}`,
    )
  }
  if (branch === (await github.defaultBranch()))
    return refusal('Regreen never commits to the default branch.')

  const commit = await commitPatch(
    context,
    patch,
    chosen.flatMap(({ fixes }) => fixes),
    head,
  )
  // A fast-forward would also succeed on a branch that was reset to an earlier commit.
  if ((await tipOf(context, branch)) !== head) return refusal('the branch has just moved on.')
  await advance(context, branch, commit)
  const apart =
    chosen.length > new Set(chosen.map(({ kind }) => kind)).size
      ? ' It joins patches from separate jobs, which were not tested together.'
      : ''
  return {
    commit,
    text: `Committed as [${shortCommit(commit)}](${repositoryUrl(run)}/commit/${commit}).${apart}`,
  }
}

/** The distinct patches that the comments show for the head, or the reason why there is none. */
async function choose(
  { pull, kind, madeAt }: ApplyRequest,
  head: string,
  { github }: GitHubContext,
): Promise<Chosen[] | string> {
  const offering = (await ownComments(github, pull)).flatMap((comment) => {
    const record = commentRecordIn(comment.body)
    return record?.shown?.patches.length ? { ...comment, ...record, shown: record.shown } : []
  })
  if (offering.length === 0) return 'Regreen offers no patch on this pull request.'
  const current = offering.filter((each) => each.head === head)
  if (current.length === 0)
    return `the patch was verified on ${shortCommit(offering[0]?.head ?? '')}, and the pull request is now at ${shortCommit(head)}. Wait for the next run.`

  const chosen = new Map<string, Chosen>()
  for (const { body, shown, subject, updatedAt, url } of current) {
    const asked = kind ?? shown.recommended
    const kinds = !kind && shown.together?.some((each) => each === asked) ? shown.together : [asked]
    const patches = shown.patches.filter((each) => kinds.includes(each.kind))
    if (patches.length < kinds.length) continue
    const text = shownTextOf(body)
    if (hashOfText(text) !== shown.text)
      return `[Regreen's comment](${url}) has been edited. Run the tests again to restore it.`
    if (Date.parse(updatedAt) > Date.parse(madeAt))
      return `[Regreen's comment](${url}) changed after you asked. Read it, and ask again.`
    for (const patch of patches) {
      const bytes = patchIn(text, patch.hash)
      if (!bytes) return "the patch is too long for a comment. Apply it from the run's artifact."
      chosen.set(patch.hash, { ...patch, bytes, directory: subject.directory })
    }
  }
  const kinds = [
    ...new Set(
      current.flatMap(({ shown }) => shown.patches.map((each) => `\`/regreen apply ${each.kind}\``)),
    ),
  ]
  const lack = kind ? `there is no \`${kind}\` patch` : 'no patch is recommended'
  return chosen.size > 0 ? [...chosen.values()] : `${lack}. Write ${kinds.join(' or ')}.`
}

async function onCommit(bytes: Buffer, commit: string, { files }: GitHubContext): Promise<Patch | undefined> {
  const patch: Patch = []
  for (const diff of readPatchBytes(bytes) ?? []) {
    const before = isPlainPath(diff.path) ? await files.read(commit, diff.path) : undefined
    const after = before === undefined ? undefined : applyFileDiff(diff, before?.toString('latin1') ?? null)
    if (before === undefined || after === undefined) return undefined
    patch.push({ path: diff.path, before, after: after === null ? null : Buffer.from(after, 'latin1') })
  }
  return patch.length > 0 ? patch : undefined
}
