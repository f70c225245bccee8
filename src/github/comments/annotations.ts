import { notice, warning } from '@actions/core'
import { hunksOf, mapLine } from '../../core/patches/diff.js'
import { readFileDiffs } from '../../core/patches/file-diffs.js'
import { clip } from '../../core/text/words.js'
import type { Report, ReportedSuspect } from '../../report/schema.js'
import { inertInLog, printable } from '../../report/views/escape.js'
import type { RemoteFiles } from '../api/remote-files.js'
import type { Offer } from '../pulls/offers.js'

/** GitHub shows ten annotations of each level per step, and Regreen's warnings count too. */
const MOST_FIXES = 5
const MOST_SUSPECTS = 3
const LONGEST_MESSAGE = 4000

const safe = (text: string) => inertInLog(printable(text))

/** Annotations need no token, so this is how a fork's pull request gets its fix. */
export function annotateFixes(offers: readonly Offer[]): void {
  for (const offer of offers.slice(0, MOST_FIXES)) {
    const files = readFileDiffs(offer.diff) ?? []
    const changes = files.flatMap(({ path, hunks }) => [
      ...(files.length > 1 ? [`${path}:`] : []),
      ...hunks.flatMap(({ lines }) => lines.filter((line) => /^[+-]/.test(line))),
    ])
    const lead = [clip(offer.explanation, 1000), `Confidence: ${offer.confidence}.`, ...offer.doubts].join(
      ' ',
    )
    const whole = safe(`${lead}\n\n${changes.join('\n')}`)
    const message =
      whole.length <= LONGEST_MESSAGE ? whole : safe(`${clip(lead, 2000)}\n\nThe diff is in the job summary.`)
    warning(message, { title: 'Regreen has a verified fix', ...placeOf(offer) })
  }
}

/** The fix's position on the head commit if it applies there, and otherwise on the tested commit. */
function placeOf({ patch, diff }: Offer): { file?: string; startLine?: number } {
  const edit = patch?.find(({ before }) => before)
  if (edit) return { file: safe(edit.path), startLine: hunksOf(edit)[0]?.oldStart }
  const file = readFileDiffs(diff)?.[0]
  const hunk = file?.hunks[0]
  return file && hunk
    ? { file: safe(file.path), startLine: hunk.oldStart + hunk.lines.findIndex((line) => /^[+-]/.test(line)) }
    : {}
}

/** `onHead` is given where a merge was tested, whose line numbers may not be those of the pull request. */
export async function annotateSuspects(
  report: Report,
  onHead?: { files: RemoteFiles; head: string },
): Promise<void> {
  const { suspects, tested } = report
  for (const [rank, suspect] of suspects.slice(0, MOST_SUSPECTS).entries()) {
    const moved =
      onHead && tested.commit && (await lineOn(onHead, tested.commit, suspect).catch(() => undefined))
    notice(safe(clip(`${suspect.function}: ${suspect.reasons.join('; ')}`, 1000)), {
      title: `Regreen's suspect ${rank + 1}`,
      file: safe(suspect.file),
      startLine: moved || suspect.line,
    })
  }
}

async function lineOn(
  { files, head }: { files: RemoteFiles; head: string },
  tested: string,
  { file, line }: ReportedSuspect,
): Promise<number | undefined> {
  const [before, after] = await Promise.all([files.read(tested, file), files.read(head, file)])
  return before && after ? mapLine(hunksOf({ path: file, before, after }), line) : undefined
}
