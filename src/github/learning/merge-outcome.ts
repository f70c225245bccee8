import { applyHunks, hunksOf, sizeOf } from '../../core/patches/diff.js'
import { splitLines, textOf } from '../../core/text/text.js'
import type { FileEdit, Patch } from '../../core/types.js'
import type { Fate } from '../../memory/format.js'
import { fileRoles, testCodeBy } from '../../python/file-roles.js'
import { fileOfTest } from '../../python/test-ids.js'
import { lineHashes, type Mark } from '../../report/fix-ids.js'
import { statusOf } from '../api/errors.js'
import type { OfferedFix } from '../comments/record.js'
import type { GitHubContext } from '../delivery.js'
import type { PastPull } from './past-pulls.js'

/** In a larger pull request, the fix cannot be told from other later changes. */
const MOST_FILES = 15
const MOST_LINES = 60

/** What the merged code shows of a fix that was offered for it. */
export interface MergeOutcome {
  fate: Extract<Fate, 'landed' | 'altered' | 'ignored'>
  /** The fix as it was merged, or what was done instead. Empty if that is unknown. */
  patch: Patch
  /** The patch changes tests, and nothing else. */
  isOfTests: boolean
}

/** The lines, counted from 1, at which the file has this run of lines. */
function placesOf(run: string, bytes: Buffer | null): number[] {
  const all = ` ${lineHashes(splitLines(textOf(bytes)))} `
  const width = lineHashes(['']).length + 1
  const places: number[] = []
  for (let at = all.indexOf(` ${run} `); run && at >= 0; at = all.indexOf(` ${run} `, at + 1))
    places.push(at / width + 1)
  return places
}

export async function mergeOutcomeOf(
  fix: OfferedFix,
  pull: PastPull,
  context: GitHubContext,
): Promise<MergeOutcome> {
  const read = (commit: string, path: string) =>
    context.files.read(commit, path).catch((error) => {
      // After a forced push, the commit that the fix was offered for may be gone.
      if (statusOf(error) !== 404 && statusOf(error) !== 422) throw error
      return undefined
    })
  const editOf = async (path: string, commit = pull.head): Promise<FileEdit> => ({
    path,
    before: (await read(fix.commit, path)) ?? null,
    after: (await read(commit, path)) ?? null,
  })
  const paths = [...new Set(fix.hunks.map(({ path }) => path))]
  const editsAt = (commit: string) => Promise.all(paths.map((path) => editOf(path, commit)))
  const marksOf = ({ path }: FileEdit) => fix.hunks.filter((mark) => mark.path === path)
  // Compare counts, since the same few lines may also appear elsewhere in the file.
  const gain = (run: string, { before, after }: FileEdit) =>
    placesOf(run, after).length - placesOf(run, before).length
  const holdsFix = (edits: Patch) =>
    edits.every((edit) => marksOf(edit).every((mark) => gain(mark.after, edit) > 0))

  const edits = await editsAt(pull.head)
  const atMarks = changed(edits).map((edit) => narrowed(edit, marksOf(edit)))
  // The lines beside a fix are those of the merge that was tested, which the head may lack.
  if (holdsFix(edits) || (pull.merge && holdsFix(await editsAt(pull.merge))))
    return { fate: 'landed', patch: changed(atMarks), isOfTests: false }
  if (edits.some((edit) => marksOf(edit).some((mark) => gain(mark.before, edit) < 0)))
    return { fate: 'altered', patch: smallEnough(changed(atMarks)), isOfTests: false }

  const later = changed(await Promise.all((await pythonFilesOf(pull, context)).map((path) => editOf(path))))
  const isTestCode = testCodeBy(fileRoles({}))
  const source = later.filter(({ path }) => !isTestCode(path))
  if (source.length > 0) return { fate: 'ignored', patch: smallEnough(source), isOfTests: false }
  const holdsFailing = ({ path }: FileEdit) =>
    fix.tests.some((id) => `/${path}`.endsWith(`/${fileOfTest(id)}`))
  return { fate: 'ignored', patch: later.filter(holdsFailing), isOfTests: true }
}

const changed = (edits: Patch) =>
  edits.filter(({ before, after }) => before && after && !before.equals(after))

const smallEnough = (patch: Patch) => (sizeOf(patch) <= MOST_LINES ? patch : [])

/** Only the hunks that touch the lines which the fix would have changed. */
function narrowed(edit: FileEdit, marks: Mark[]): FileEdit {
  const spans = marks.flatMap(({ before }) =>
    placesOf(before, edit.before).map((first) => ({ first, end: first + before.split(' ').length })),
  )
  const hunks = hunksOf(edit).filter(({ oldStart, removed }) =>
    spans.some(({ first, end }) => oldStart <= end && first <= oldStart + removed.length),
  )
  return { ...edit, after: applyHunks(edit.before, hunks) }
}

async function pythonFilesOf({ number }: PastPull, { github }: GitHubContext): Promise<string[]> {
  const { data } = await github.api.rest.pulls.listFiles({
    ...github.repo,
    pull_number: number,
    per_page: 100,
  })
  const paths = data.map(({ filename }) => filename).filter((path) => path.endsWith('.py'))
  return paths.length <= MOST_FILES ? paths : []
}
