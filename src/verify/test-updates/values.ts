import { homedir, hostname, tmpdir } from 'node:os'
import { isAmong } from '../../core/collections.js'
import { hunksOf } from '../../core/patches/diff.js'
import { code } from '../../core/text/words.js'
import type { FileEdit } from '../../core/types.js'
import type { TreeEdit } from '../../python/syntax/tree-diff.js'
import { isEmptyRepr } from '../../python/values.js'
import type { GateContext } from '../stage.js'

const NAMES_EMPTINESS = /\b(none|null|nan|empty|nothing|blank)\b/i

/** An update may expect an exception that the source raises on purpose, or one that the author names. */
export function whyApprovesCrash(failing: string[], { baseline, change }: GateContext): string | undefined {
  const isOurs = isAmong(failing)
  const failures = baseline.failures.filter(({ id }) => isOurs(id))
  const said = change?.described ?? ''
  const crash = failures.find(
    (each) => change?.isCrash(each) && !(each.error.type && said.includes(each.error.type)),
  )
  if (crash) return `it would approve a crash in ${crash.id}: ${crash.error.type || crash.message}`
  const emptied = failures.find(
    ({ comparison }) => comparison && isEmptyRepr(comparison.actual) && !isEmptyRepr(comparison.expected),
  )
  return emptied && !NAMES_EMPTINESS.test(said)
    ? approvesEmptiness(emptied.comparison?.actual ?? '')
    : undefined
}

const approvesEmptiness = (value: string) =>
  `it would approve a result that has become ${value.trim() ? code(value) : 'empty'}, which nothing in the change announces`

/** A new value must hold on any machine, and on any day. */
export function whyBadValue(
  edit: FileEdit,
  edits: TreeEdit[],
  { workspace, change }: GateContext,
): string | undefined {
  const hunks = hunksOf(edit)
  const [added, had] = [hunks.flatMap((hunk) => hunk.added).join(''), edit.before?.toString('latin1') ?? '']
  const local = [
    workspace.checkout.root,
    workspace.scratch,
    `${tmpdir()}/`,
    `${homedir()}/`,
    'pytest-of-',
    hostname(),
  ]
  const addresses =
    added.match(/\b0x[\da-f]{8,}\b|(?<=id=')\d{10,}|\b(localhost|127\.0\.0\.1):\d{5}\b/g) ?? []
  const today = new Date().toISOString().slice(0, 10)
  const passing = [...local.filter((each) => each.length > 4), ...addresses, today].find(
    (each) => added.includes(each) && !had.includes(each),
  )
  if (passing) return 'a new value holds a path, an address or a date of this run'
  if (NAMES_EMPTINESS.test(change?.described ?? '')) return undefined

  const emptied = edits.find(
    (each) => each.kind === 'replace' && isEmptyRepr(each.now.text) && !isEmptyRepr(each.old.text),
  )
  if (emptied && 'now' in emptied) return approvesEmptiness(emptied.now.text)
  // For doctests, snapshots and other data, where a value has a line of its own or follows a key.
  const emptiesIn = (lines: string[]) =>
    lines.filter((line) => line.trim() && isEmptyRepr(line.replace(/^.*: |,\s*$/g, ''))).length
  const inData =
    edits.length === 0 &&
    hunks.find(
      (hunk) => hunk.added.length === hunk.removed.length && emptiesIn(hunk.added) > emptiesIn(hunk.removed),
    )
  if (inData) return approvesEmptiness(inData.added.join(' '))
  return edit.after?.toString().trim() === '' ? approvesEmptiness('') : undefined
}
