import { emptyReport } from '../report/build.js'
import type { Report } from '../report/schema.js'
import { shardName } from '../triage/shard.js'
import type { Step } from './step.js'

/** The report of tests that passed in another step or job. */
export function greenReport({ run, settings: { shard } }: Step): Report {
  const report = emptyReport()
  return {
    ...report,
    conclusion: 'green',
    shard: shardName(shard),
    tested: { ...report.tested, commit: run.pullRequest?.head || run.tested.commit || null },
  }
}
