import { rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { diffBytes, diffText } from '../../src/core/patches/diff.js'
import { readFileDiffs, readPatchBytes } from '../../src/core/patches/file-diffs.js'
import { fileRoles } from '../../src/python/file-roles.js'
import { emptyReport } from '../../src/report/build.js'
import { gather, latestAttempts } from '../../src/report/received/gather.js'
import {
  findResultFolders,
  readResultFolder,
  withCheckedPatches,
} from '../../src/report/received/read-folder.js'
import { type Files, temporaryFolder, writeFiles } from '../support/files.js'

const ORIGIN = { job: 'test', directory: '', leg: '', attempt: 1 }

const diffOf = (path: string, after = 'new\n', before: string | null = 'old\n') =>
  diffText([{ path, before: before === null ? null : Buffer.from(before), after: Buffer.from(after) }])

function filesWith(
  diff: string,
  { patch = diff, ...report }: Record<string, unknown> & { patch?: string } = {},
): Files {
  const fix = {
    diff,
    engine: 'search',
    confidence: 'high',
    reverts: null,
    explanation: '',
    tests: ['t.py::test'],
    doubts: [],
  }
  return {
    'report.json': JSON.stringify({ ...emptyReport(), conclusion: 'fixed', fixes: [fix], ...report }),
    'fix.patch': patch,
  }
}

function read(files: Files, { mayAddTest = false, folder = temporaryFolder('result') } = {}) {
  writeFiles(folder, files)
  const protection = (_: string, path: string) => (path.startsWith('tests/') ? 'test code' : undefined)
  return withCheckedPatches(readResultFolder(folder, ORIGIN), {
    roleOf: fileRoles({}),
    protection,
    maxPatchLines: 4,
    mayAddTest,
  })
}

const PLAIN = diffOf('a.py')
const NEW_TEST = diffOf('tests/test_bug.py', 'line\n'.repeat(9), null)

it.each<[string, Files, RegExp]>([
  ['text that is no JSON', { 'report.json': '{' }, /not JSON/],
  ['another version', filesWith(PLAIN, { version: 2 }), /not valid \(version/],
  [
    'a commit that is none',
    filesWith(PLAIN, { tested: { ...emptyReport().tested, commit: '../x' } }),
    /tested.commit/,
  ],
  [
    'a status with markup',
    filesWith(PLAIN, { failures: [{ id: 'x', status: '<img>' }] }),
    /failures.0.status/,
  ],
  ['a green run with a fix', filesWith(PLAIN, { conclusion: 'green' }), /does not agree/],
  ['a path that leaves the repository', filesWith(diffOf('../a.py')), /outside/],
  ["a path in git's folder", filesWith(diffOf('.GIT/config')), /outside/],
  [
    'a protected path in fix.patch alone',
    filesWith(PLAIN, { patch: diffOf('tests/t.py') }),
    /fix.patch changes tests\/t.py/,
  ],
  ['a new test', filesWith(PLAIN + NEW_TEST), /test code/],
  ['too many lines', filesWith(diffOf('a.py', 'new\n'.repeat(4))), /5 lines, and max-patch-lines allows 4/],
  ['a link', filesWith(diffOf('a.py', 'x', null).replace('100644', '120000')), /not a plain diff/],
  ['a rename', filesWith(PLAIN.replace('+++ b/a.py', '+++ b/b.py')), /not a plain diff/],
  ['one file twice', filesWith(PLAIN + PLAIN), /not a plain diff/],
  [
    'an origin of the wrong shape',
    { ...filesWith(PLAIN), 'origin.json': '{"version":1}' },
    /origin.json is not valid/,
  ],
])('refuses %s', (_, files, message) => {
  expect(() => read(files)).toThrow(message)
})

it('refuses a report that is a link to another file', () => {
  const folder = temporaryFolder('result')
  writeFiles(folder, { 'own.json': JSON.stringify(emptyReport()) })
  symlinkSync('own.json', join(folder, 'report.json'))
  expect(() => read({}, { folder })).toThrow(/not a plain file/)
  rmSync(folder, { recursive: true })
})

it("takes an issue's new test, names with spaces, and fields that it does not know, and drops stray text from a diff", () => {
  const diff = diffOf('my app/a.py') + NEW_TEST
  const { report, origin } = read(filesWith(`PATCH\necho stray\n${diff}`, { later: true }), {
    mayAddTest: true,
  })
  expect([report.fixes[0]?.diff, origin]).toEqual([diff.replaceAll('\t\n', '\n'), ORIGIN])
})

it('keeps a path and bytes that are not ASCII', () => {
  const patch = diffBytes([
    { path: 'café/数.py', before: Buffer.from('\xe9\r\n', 'latin1'), after: Buffer.from('x\r\n') },
  ])
  const result = read({ ...filesWith(diffOf('café/数.py')), 'fix.patch': patch })
  expect(readPatchBytes(result.patches.source as Buffer)).toMatchObject([
    { path: 'café/数.py', hunks: [{ lines: ['-\xe9\r', '+x\r'] }] },
  ])
  expect(readFileDiffs(result.report.fixes[0]?.diff ?? '')).toMatchObject([{ path: 'café/数.py' }])
})

it('finds folders by name, by glob and inside another', () => {
  const root = temporaryFolder('results')
  writeFiles(root, { 'all/a[1]/report.json': '', 'all/b/report.json': '', 'all/c/other': '' })
  const [a, b] = ['all/a[1]', 'all/b'].map((path) => join(root, path))
  expect(
    [['all'], ['all/*', 'all/b'], ['all/a[1]'], ['all/*/report.json']].map((globs) =>
      findResultFolders(root, globs),
    ),
  ).toEqual([[a, b], [a, b], [a], [a, b]])
})

it("keeps a leg's last attempt, and one fix where legs repair the same test in two ways", () => {
  const results = [
    { leg: '3.9', attempt: 1, to: 'stale\n' },
    { leg: '3.9', attempt: 2, to: 'first\n' },
    { leg: '3.12', attempt: 1, to: 'second\n' },
  ].map(({ to, ...origin }) => ({ ...read(filesWith(diffOf('a.py', to))), origin: { ...ORIGIN, ...origin } }))
  expect(gather(latestAttempts(results))).toMatchObject({
    isApart: false,
    report: { fixes: [{ diff: diffOf('a.py', 'first\n') }] },
  })
})

it('takes a diagnosis of a release that had no `confirmed` as unconfirmed', () => {
  const old = { kind: 'environment', tests: ['t.py::other'], summary: 'No service.', remedy: 'Start it.' }
  expect(read(filesWith(PLAIN, { diagnoses: [old, { ...old, confirmed: true }] }))).toMatchObject({
    report: { diagnoses: [{ ...old, confirmed: false }, { confirmed: true }] },
  })
})
