import { summary } from '@actions/core'
import { messageOf } from '../../core/errors.js'
import type { Progress } from '../../core/progress.js'
import type { Report } from '../../report/schema.js'
import { renderMarkdown, type View } from '../../report/views/markdown.js'

/** GitHub drops a summary of more than 1 MiB. */
const LARGEST_SUMMARY = 1_000_000

export const writeSummary = (report: Report, view: View, progress: Pick<Progress, 'warn'>) =>
  writePage(renderMarkdown(report, LARGEST_SUMMARY, view), progress, 'report.md in the result folder')

/** `elsewhere` says where else the result can be read, if the summary cannot be written. */
export async function writePage(markdown: string, progress: Pick<Progress, 'warn'>, elsewhere = 'the log') {
  try {
    await summary.addRaw(markdown).write()
  } catch (error) {
    progress.warn(
      `The job summary could not be written (${messageOf(error)}). The result is in ${elsewhere}.`,
    )
  }
}
