import { UserError } from '../core/errors.js'
import { FIX_KINDS } from '../core/fix-policy.js'
import { describeApiError } from '../github/api/errors.js'
import { type Answer, applyShown } from '../github/commands/apply.js'
import type { RunContext } from '../github/event/run-context.js'
import { prose } from '../report/views/escape.js'
import { objectionTo } from './patch-rules.js'
import { type Step, setOutput } from './step.js'

const COMMAND = /^\/regreen[ \t]+apply(?:[ \t]+(\S+))?[ \t]*$/i

/** Answers the comment `/regreen apply [KIND]` on a pull request. */
export async function apply(step: Step): Promise<void> {
  const { run, github, progress } = step
  if (run.event !== 'issue_comment')
    throw new UserError(
      `apply answers a comment, and this event is ${run.event}.`,
      'Run it in a workflow with on: issue_comment.',
    )
  const { comment } = run
  const asked = COMMAND.exec(comment?.text.trim().split(/\r?\n/, 1)[0] ?? '')
  // Anyone with write access can edit another person's comment, so only a new one counts.
  if (!comment?.isNew || !comment.pull || !asked) {
    progress.step('This is no new `/regreen apply` comment on a pull request, so there is nothing to do.')
    return setOutput('conclusion', 'skipped')
  }
  const issue_number = comment.pull
  const { text, commit } = await answer({ ...comment, pull: issue_number }, asked[1]?.toLowerCase(), step)
  progress.step(text)
  setOutput('conclusion', commit ? 'applied' : 'skipped')
  const reply = await github.attempt('reply to the comment', 'pull-requests: write', () =>
    github.api.rest.issues.createComment({ ...github.repo, issue_number, body: text }),
  )
  setOutput('comment-url', reply?.data.html_url)
}

async function answer(
  { by, pull, madeAt }: NonNullable<RunContext['comment']> & { pull: number },
  word: string | undefined,
  step: Step,
): Promise<Answer> {
  const kind = FIX_KINDS.find((each) => each === word)
  try {
    if (!(await step.github.mayWrite(by)))
      return { text: 'Nothing was committed: only someone with write access may apply a patch.' }
    if (word && !kind)
      return {
        text: `Nothing was committed: the kinds of patch are ${FIX_KINDS.map((each) => `\`${each}\``).join(', ')}.`,
      }
    const check: Parameters<typeof applyShown>[0]['objectionTo'] = async (
      patch,
      ofKind,
      { head, directory },
    ) => {
      const objection = await objectionTo(patch, ofKind, head, directory, step)
      return objection && prose(objection)
    }
    return await applyShown({ pull, kind, madeAt, objectionTo: check }, step)
  } catch (error) {
    step.progress.warn(describeApiError('commit the patch', 'contents: write', error))
    return { text: "Nothing was committed: GitHub refused, and the job's log says why." }
  }
}
