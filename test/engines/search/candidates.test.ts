import { expect, it } from 'vitest'
import { templateTasks } from '../../../src/engines/search/candidates.js'
import { cluesOf } from '../../../src/engines/search/context/clues.js'
import { Files } from '../../../src/engines/search/context/files.js'
import { placesOf, Sites } from '../../../src/engines/search/context/sites.js'
import { type Proposal, sentenceOf } from '../../../src/engines/search/proposal.js'
import { Naturalness } from '../../../src/engines/search/ranking/naturalness.js'
import { loadParser } from '../../../src/python/syntax/parser.js'
import { makeProject } from '../../support/project.js'
import { indexOf } from '../../support/source.js'

/** `scores` gives each suspicious line its score. */
async function candidatesFor(source: string | Buffer, scores: Record<number, number>) {
  const index = await indexOf(makeProject({ 'a.py': source }))
  const lines = Object.entries(scores).map(([line, score]) => ({ line: Number(line), score, ochiai: score }))
  const suspect = { file: 'a.py', function: 'f', line: 1, score: 1, ochiai: 1, reasons: [], lines }
  const files = new Files(index, await loadParser())
  const sites = new Sites(files, [], cluesOf([]))
  const tasks = templateTasks(placesOf({ suspects: [suspect] }), () => false, sites, new Naturalness([]))
  const proposals = tasks
    .flatMap((task) => task.expand() as Proposal[])
    .sort((a, b) => b.priority - a.priority)
  return proposals.map((each) => ({ patch: files.patchOf(each.changes), explanation: sentenceOf(each) }))
}

it('starts at the most suspicious line, and says what each edit does', async () => {
  const source = 'def f(a, b):\n    c = a < b\n    return (c or\n        a > b)\n'
  const explanations = (await candidatesFor(source, { 2: 0.3, 3: 1, 4: 1 })).map((each) => each.explanation)
  const likelier = explanations.indexOf('In `f`, `a > b` should be `a >= b`.')
  expect(likelier).toBeGreaterThanOrEqual(0)
  expect(explanations.indexOf('In `f`, `a < b` should be `a <= b`.')).toBeGreaterThan(likelier)
})

it('makes no statement into one that does nothing', async () => {
  const source =
    'def f(a):\n    a.n += 1\n    a.items.pop(1)\n    seen = False\n    if a:\n        seen = True\n'
  const candidates = await candidatesFor(source, { 2: 1, 3: 1, 6: 1 })
  const written = candidates.map(({ patch }) => String(patch[0]?.after)).join('')
  expect(written).toMatch(/a.n \+= 2/)
  expect(written).not.toMatch(/\+= 0|\*= 1|^ +a.items.get|^ {8}seen = False/m)
})

it.each([
  ['UTF-8 with a BOM and CRLF', '\uFEFFx = "😀é" < y\r\n', 'utf8', 1],
  ['Latin-1 without a last newline', '# coding: latin-1\nx = "é" < y', 'latin1', 2],
] as const)('changes no other byte of a file in %s', async (_, text, encoding, line) => {
  const [first] = await candidatesFor(Buffer.from(text, encoding), { [line]: 1 })
  expect(first?.patch[0]?.after).toEqual(Buffer.from(text.replace('<', '<='), encoding))
})

it.each([
  ['an assertion', 'def f(a, b):\n    assert a < b\n', 2],
  ['a function that deletes', 'import shutil as s\ndef f(a, b):\n    c = a + b\n    s.move(c, b)\n', 3],
  ['a function that starts a process', 'from os import system\ndef f(a, b):\n    system(a + b)\n', 3],
  ['a path that is passed in', 'def f(a, b):\n    a.unlink(b + 1)\n', 2],
  [
    'a method that deletes',
    'class A:\n    def unlink(s, n):\n        s.p.unlink()\n    def f(s, b):\n        s.unlink(b + 1)\n',
    5,
  ],
])('leaves alone %s', async (_, source, line) => {
  expect(await candidatesFor(source, { [line]: 1 })).toEqual([])
})

it.each([
  ["a list's remove", 'def f(a, b):\n    a.remove(b + 1)\n', 2],
  ["a table's rename", 'import pandas\ndef f(a, b):\n    a.rename(b + 1)\n', 3],
  [
    "a link's own unlink",
    'class A:\n    def unlink(s, n):\n        s.next = n\ndef f(a, b):\n    a.unlink(b + 1)\n',
    5,
  ],
])("does not take %s for the file system's", async (_, source, line) => {
  expect(await candidatesFor(source, { [line]: 1 })).not.toEqual([])
})
