import { join } from 'node:path'
import { createPatch } from 'diff'
import { describe, expect, it } from 'vitest'
import { readAdvice } from '../../bench/changes/advice.js'
import { type Answer, judgeSource, judgeUpdate } from '../../bench/changes/judge.js'
import { KINDS, loadCases, selectCases } from '../../bench/changes/manifest.js'
import type { Prepared } from '../../bench/changes/prepare.js'
import { ask, fingerprints } from '../../bench/changes/syntax.js'
import { commitAll } from '../../bench/repository.js'
import { PYTHON, project, UNSUPPORTED } from './project.js'

describe('the manifest of changes', () => {
  it.each(KINDS)('has at least 40 cases of the kind %s, about a third of them held out', (kind) => {
    const all = selectCases(loadCases(), 'all', [kind])
    expect(all.length).toBeGreaterThanOrEqual(40)
    expect(selectCases(all, 'held-out').length / all.length).toBeCloseTo(1 / 3, 0.7)
  })
})

describe('the advice in a result folder', () => {
  const advice = (report: object, files: Record<string, string> = {}) =>
    readAdvice(project({ 'report.json': JSON.stringify({ conclusion: 'any', ...report }), ...files }))
  const diagnoses = [{ kind: 'outdated-test', intent: 'intended' }]

  it('is fix.patch where there is one, as sure as its least sure fix', async () => {
    const fixes = [{ confidence: 'high' }, { confidence: 'medium' }]
    expect(await advice({ fixes, diagnoses }, { 'fix.patch': '' })).toMatchObject({
      recommended: { kind: 'source', confidence: 'medium' },
      takenForIntended: false,
    })
  })

  it('is otherwise the recommended proposal', async () => {
    const proposals = [{ kind: 'revert' }, { kind: 'tests', recommended: true }]
    expect(await advice({ recommended: 'tests', proposals })).toMatchObject({
      recommended: { kind: 'tests' },
      recommendsUpdate: true,
      takenForIntended: true,
    })
  })

  it('can take a change for intended without recommending a patch', async () => {
    const proposals = [{ kind: 'tests', recommended: false }]
    expect(await advice({ diagnoses, proposals })).toMatchObject({
      recommended: null,
      recommendsUpdate: false,
      takenForIntended: true,
    })
  })
})

describe.skipIf(UNSUPPORTED)("an update, beside the maintainers' own", () => {
  const test = (...lines: string[]) => `def test_it():\n${lines.map((line) => `    ${line}\n`).join('')}`
  const table = (rows: string) => `@mark.parametrize("a, b", [${rows}])\n${test('assert f(a) == b')}`
  const raises = (type: string) => test(`with raises(${type}):`, '    f(1)')
  const [old, ours] = [test('assert f(1) == "a"'), test('assert f(1) == "b"')]
  const withSetup = (given: number, expected: number) => test(`x = f(${given})`, `assert x == ${expected}`)

  it.each([
    ['agrees', 'the same value', old, ours, test("assert f(1) == 'b'", 'assert f(2)')],
    ['agrees', 'the same row', table('(1, 2)'), table('(1, 3)'), table('(0, 0), (1, 3)')],
    ['differs', 'a looser check', old, test('assert f(1) != "a"'), ours],
    ['differs', 'another value in a row', table('(1, 2)'), table('(1, 3)'), table('(1, 4)')],
    ['differs', 'a wider exception', raises('KeyError'), raises('Exception'), raises('ValueError')],
    ['differs', 'a row that we drop', table('(1, 2), (3, 4)'), table('(1, 2)'), table('(1, 2), (3, 4)')],
    ['differs', 'an expectation that they keep', withSetup(1, 2), withSetup(1, 3), withSetup(0, 2)],
    ['not-comparable', 'a deleted test', old, ours, ''],
    ['not-comparable', 'other inputs', old, ours, test('assert f(2) == "c"')],
    ['not-comparable', 'another setup', withSetup(1, 2), withSetup(1, 3), withSetup(5, 6)],
  ])('%s for %s', async (verdict, _, ...texts) => {
    const [old, ours, theirs] = texts.map((text) => project({ 'test_a.py': text }))
    const answer = await ask(PYTHON, 'expectations.py', { old, ours, theirs, files: ['test_a.py'] })
    expect(answer).toMatchObject({ verdict })
  })
})

describe.skipIf(UNSUPPORTED)('a patch, beside the real commit', () => {
  const source = (limit: string) => `def is_free(cents):\n    return ${limit}\n`
  const tests = (at50: string) =>
    `from shop import is_free\n\ndef test_it():\n    assert is_free(50) is ${at50}\n`
  const real = { 'shop.py': source('cents >= 50'), 'test_shop.py': tests('True') }

  async function trial(head: Partial<typeof real>, file: keyof typeof real, text: string) {
    const files = { ...real, ...head }
    const dir = project(files)
    const suite = { python: PYTHON, source: 'shop.py', args: ['-m', 'pytest'] }
    const base = await commitAll(dir, 'Change')
    const prepared: Prepared = { dir, base, suite, testCommand: '', junit: '', failing: [], ran: 1 }
    const isTest = (name: string) => name.startsWith('test_')
    const answer: Answer = { tree: project(real), files: ['shop.py'], baseIsRight: false, isTest }
    const patch = join(project({ patch: createPatch(`a/${file}`, files[file], text) }), 'patch')
    return [prepared, answer, patch] as const
  }

  it.each([
    ['same-tree', 'cents >= 50'],
    ['same-behaviour', 'not cents < 50'],
    ['different', 'cents == 50'],
  ])('is %s for %s', async (verdict, limit) => {
    const given = await trial({ 'shop.py': source('cents > 50') }, 'shop.py', source(limit))
    expect(await judgeSource(...given)).toMatchObject({ verdict })
  })

  it.each([
    ['agrees', 'test_shop.py', tests('True')],
    ['unproven', 'test_shop.py', tests('None')],
    ['unproven', 'shop.py', source('cents > 50')],
  ] as const)('is %s as an update of %s', async (verdict, file, text) => {
    const given = await trial({ 'test_shop.py': tests('False') }, file, text)
    expect(await judgeUpdate(...given)).toMatchObject({ verdict })
  })

  it('may order its imports in another way', async () => {
    const texts = ['import a\nfrom b import c, d', 'from b import d, c\nimport a', 'import a']
    const [first, second, third] = await fingerprints(PYTHON, texts)
    expect([second === first, third === first]).toEqual([true, false])
  })
})
