import { structuredPatch } from 'diff'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { moveEdit } from '../../src/github/comments/move-edit.js'
import { suggestionBlock, suggestionsFor } from '../../src/github/comments/suggestions.js'
import { openPull, post, pullRequestEvent, resultOf, startGitHub } from '../support/github/scenes.js'
import { codeBlocksIn } from '../support/github/threads.js'

const line = fc.constantFrom(
  'a = 1\n',
  'a = 1\n',
  'b = 2\n',
  '\n',
  '    \n',
  '```\n',
  '````suggestion\n',
  '\tx = "é"\n',
  '@@ -1 +1 @@\n',
)

/** Up to three replacements, insertions or deletions among the lines `from` to `to`. */
const splices = (from: number, to: number) =>
  fc.array(fc.tuple(fc.integer({ min: from, max: to }), fc.nat(2), fc.array(line, { maxLength: 2 })), {
    minLength: 1,
    maxLength: 3,
  })

function edited(text: string, changes: [number, number, string[]][]): string {
  const lines = text.split(/(?<=\n)/)
  for (const [at, removed, added] of changes) lines.splice(at, removed, ...added)
  return lines.join('')
}

const editOf = (before: string, after: string) => ({
  path: 'app.py',
  before: Buffer.from(before),
  after: Buffer.from(after),
})

it('gives exactly the patch, or nothing, for any file and any hunks', () => {
  let suggested = 0
  const file = fc
    .tuple(fc.array(line, { minLength: 1, maxLength: 14 }), fc.constantFrom('', '', 'no line end'))
    .map((parts) => parts.flat().join(''))
  fc.assert(
    fc.property(file, splices(0, 14), splices(0, 14), (base, change, fix) => {
      const head = edited(base, change)
      const after = edited(head, fix)
      const spans = structuredPatch('', '', base, head, '', '', { context: 3 }).hunks.map(
        ({ newStart, newLines }) => ({ first: newStart, last: newStart + newLines - 1 }),
      )
      const suggestions = suggestionsFor([editOf(head, after)], new Map([['app.py', spans]]))
      if (!suggestions) return
      suggested++
      const lines = head.split(/(?<=\n)/)
      let above = Number.POSITIVE_INFINITY
      for (const { first, last, text } of suggestions.toReversed()) {
        expect([last < above, spans.some((span) => span.first <= first && last <= span.last)]).toEqual([
          true,
          true,
        ])
        lines.splice(first - 1, last - first + 1, ...codeBlocksIn(suggestionBlock(text), 'suggestion'))
        above = first
      }
      expect(lines.join('')).toBe(after)
    }),
    { seed: 7, numRuns: 2000 },
  )
  expect(suggested).toBeGreaterThan(500)
})

it('posts suggestions that, committed to the head and merged, give exactly the tree that was verified', async () => {
  const base = Array.from({ length: 30 }, (_, at) => (at % 3 ? `line${at} = ${at}\n` : '\n')).join('')
  const github = await startGitHub({ 'app.py': base })
  const root = github.store.resolve('main')
  let suggested = 0
  await fc.assert(
    fc.asyncProperty(splices(0, 2), splices(18, 23), splices(19, 23), async (meanwhile, change, fix) => {
      github.store.setRef('refs/heads/main', root)
      const pull = openPull(
        github,
        { 'app.py': edited(base, change) },
        { branch: `change-${github.pulls.length}` },
      )
      github.store.push('refs/heads/main', { 'app.py': edited(base, meanwhile) })
      const event = pullRequestEvent(github, pull)
      const merged = github.store.read(event.sha, 'app.py')
      const verified = edited(merged, fix)
      fc.pre(verified !== merged)

      const { warnings } = await post(
        github,
        event,
        resultOf(github, event.sha, [{ patch: [editOf(merged, verified)] }]),
      )
      expect(warnings).toEqual([])
      if (github.suggestionsOn(pull).length === 0) return
      suggested++
      github.commitSuggestions(pull)
      expect(github.store.read(pullRequestEvent(github, pull).sha, 'app.py')).toBe(verified)
    }),
    { seed: 7, numRuns: 15, endOnFailure: true },
  )
  expect(suggested).toBeGreaterThan(5)
})

it('moves an edit by its lines, not to the first place that looks the same', () => {
  const block = 'x\ny\nz\n'
  const edit = editOf(
    `one\ntwo\nthree\nfour\n${block}mid\n${block}`,
    `one\ntwo\nthree\nfour\nx\nfixed\nz\nmid\n${block}`,
  )
  expect(moveEdit(edit, Buffer.from(`${block}mid\n${block}`))?.after?.toString()).toBe(
    `x\nfixed\nz\nmid\n${block}`,
  )
  expect(moveEdit(editOf('a\nb\nc\n', 'a\nfixed\nc\n'), Buffer.from('other\nb\nc\n'))).toBeUndefined()
})
