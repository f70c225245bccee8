import { shortHash } from '../core/hash.js'
import type { Progress } from '../core/progress.js'
import type { Secrets } from '../core/secrets/secrets.js'
import { type Gathered, legOf, missingShards } from '../report/received/gather.js'
import type { View } from '../report/views/markdown.js'
import type { GitHub } from './api/client.js'
import type { RemoteFiles } from './api/remote-files.js'
import type { CommentSubject } from './comments/comment.js'
import { type RunContext, repositoryUrl } from './event/run-context.js'
import { type Offer, placeFixes } from './pulls/offers.js'

export type DeliveryMode = 'auto' | 'comment' | 'commit' | 'pull-request' | 'none'

/** What posting to GitHub needs. It lasts for the whole step. */
export interface GitHubContext {
  run: RunContext
  github: GitHub
  files: RemoteFiles
  deliveryMode: DeliveryMode
  /** For what is posted from the repository's files. A report is masked already. */
  secrets: Secrets
  progress: Pick<Progress, 'step' | 'warn'>
}

/** One job's result for one directory, ready to post. */
export interface Delivery extends GitHubContext {
  subject: CommentSubject
  gathered: Gathered
  /** The result came from another job's result folder, so this job has not seen the tests run. */
  isRelayed?: boolean
  /** The single result applies to every leg and shard of the job. */
  isWholeJob?: boolean
  /** Other deliveries of this step have fixes too. */
  hasRivals?: boolean
}

export interface Delivered {
  commentUrl?: string
  pullRequestUrl?: string
  /** The fixes that were posted nowhere but in the job summary, and so get an annotation. */
  unposted?: Offer[]
}

/** Distinguishes this job's posts from those of other jobs that post for the same tests. */
export const publisherOf = ({ run }: GitHubContext, tested = run.tested.workflow) =>
  shortHash([tested, run.workflow, run.job])

const NOT_TOGETHER = 'These fixes come from separate jobs and were **not tested together**.'

/** What every page about these results says. */
export function viewOf({ run, gathered }: Pick<Delivery, 'run' | 'gathered'>): View & { cautions: string[] } {
  const { results, fixes, isApart } = gathered
  const sources = fixes.length > 0 ? fixes.flatMap(({ from }) => from) : results
  const missing = results.length > 1 && missingShards(results)
  return {
    legs: [...new Set(sources.filter(({ origin }) => origin.leg).map(legOf))],
    cautions: [isApart && NOT_TOGETHER, missing && `There is no result from shard ${missing}.`].flatMap(
      (text) => text || [],
    ),
    runUrl: run.repository && run.tested.id && `${repositoryUrl(run)}/actions/runs/${run.tested.id}`,
  }
}

/** The fixes, applied to a commit's files. If the files cannot be read, the fixes keep only their diffs. */
export async function offersOn(
  commit: string,
  { github, files, gathered }: Delivery,
  fixes = gathered.fixes,
): Promise<Offer[]> {
  const place = () => placeFixes(fixes, files, commit)
  return (await github.attempt('read the files that the fix changes', 'contents: read', place)) ?? fixes
}
