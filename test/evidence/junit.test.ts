import { readFileSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { beforeAll, describe, expect, it } from 'vitest'
import { type JunitCase, readJunit } from '../../src/evidence/junit.js'
import { NodeIds, resultsOf } from '../../src/evidence/node-ids.js'
import { PathMapper } from '../../src/evidence/path-mapper.js'
import { failureOf } from '../../src/python/tracebacks.js'
import { temporaryFolder, writeFiles } from '../support/files.js'
import { fixtureProject } from '../support/project.js'

const project = fixtureProject('oddities')
const files = project.git('ls-files').split('\n')

const OUTCOMES = {
  'pkg/__init__.py::pkg.add': 'passed',
  'tests/broken': 'failed',
  'tests/test_doc.txt::test_doc.txt': 'passed',
  'tests/test_names.py::TestOuter::TestInner::test_nested': 'passed',
  'tests/test_names.py::test_parameters[a::b]': 'passed',
  'tests/test_names.py::test_parameters[a.b]': 'passed',
  'tests/test_names.py::test_parameters[[x]]': 'passed',
  'tests/test_names.py::test_parameters[a|run]': 'passed',
  'tests/test_names.py::test_parameters[me@home]': 'passed',
  'tests/test_names.py::test_parameters[\\xe9]': 'passed',
  'tests/test_names.py::test_parameters[a/b.py]': 'passed',
  'tests/test_outcomes.py::test_fails': 'failed',
  'tests/test_outcomes.py::test_prints_colour': 'failed',
  'tests/test_outcomes.py::test_setup_fails': 'failed',
  'tests/test_outcomes.py::test_call_and_teardown_fail': 'failed',
  'tests/test_outcomes.py::test_skipped': 'skipped',
  'tests/test_outcomes.py::test_xfails': 'xfailed',
  'tests/test_outcomes.py::test_strict_xpass': 'failed',
  'tests/test_outcomes.py::test_fails_every_rerun': 'failed',
  'tests/test_unimportable.py': 'failed',
  'tests/v1.2/test_dotted.py::test_in_dotted_folder': 'passed',
}

function readContent(content: string | Buffer) {
  const folder = temporaryFolder('junit')
  writeFiles(folder, { 'junit.xml': content })
  return readJunit(join(folder, 'junit.xml'))
}

async function resultsIn(report: string) {
  return resultsOf((await readJunit(project.path(report))) as JunitCase[], new NodeIds(files, '')).results
}

let xml: string

beforeAll(() => {
  project.pytest('--junitxml=plain.xml')
  project.pytest('--junitxml=prefixed.xml', '--junit-prefix=py3', '-o', 'junit_family=xunit1', '--tb=native')
  xml = readFileSync(project.path('plain.xml'), 'utf8')
})

describe.each(['plain.xml', 'prefixed.xml'])('%s, as pytest wrote it', (report) => {
  it('gives each test its node id and its outcome', async () => {
    const results = [...(await resultsIn(report)).values()]
    expect(Object.fromEntries(results.map(({ id, outcome }) => [id, outcome]))).toEqual(OUTCOMES)
  })

  it('gives each failure its message and its frames in the checkout', async () => {
    const paths = new PathMapper(project.root, '', files)
    const failures = [...(await resultsIn(report)).values()].map((result) => failureOf(result, paths))
    const failure = (end: string) => failures.find(({ id }) => id.endsWith(end))
    expect(failure('::test_fails')).toMatchObject({
      message: 'ValueError: größer & <kleiner>',
      frames: [
        { file: 'tests/test_outcomes.py', line: 18 },
        { file: 'pkg/__init__.py', line: 7 },
      ],
    })
    expect(failure('test_prints_colour')?.message).toBe('RuntimeError: red')
    expect(failure('test_call_and_teardown_fail')?.message).toMatch(/^assert 2 == 3/)
    expect(failure('test_unimportable.py')?.message).toMatch(/^ImportError: cannot import name 'missing'/)
    expect(failure('tests/broken')?.message).toBe('RuntimeError: bad conftest')
  })
})

describe('the same report, saved another way', () => {
  const declaring = (encoding: string) => xml.replace('utf-8', encoding)
  it.each<[string, () => string | Buffer]>([
    ['with a BOM', () => `\uFEFF${xml}`],
    ['with CRLF', () => xml.replaceAll('\n', '\r\n')],
    ['after a blank line', () => Buffer.from(`\n${xml}`)],
    ['as UTF-16 by PowerShell', () => Buffer.from(`\uFEFF${xml}`, 'utf16le')],
    ['as ISO-8859-1', () => Buffer.from(declaring('ISO-8859-1'), 'latin1')],
    ["under Python's name for Windows-1252", () => Buffer.from(declaring('cp1252'), 'latin1')],
    [
      'with HTML that declares another encoding',
      () => xml.replace('<testcase', '<!-- --><![CDATA[<meta charset="koi8-r">]]><testcase'),
    ],
    ["under Python's name for ISO-8859-1", () => Buffer.from(declaring('latin-1'), 'latin1')],
    ['as UTF-8 that still declares UTF-16', () => declaring('utf-16')],
    ['with a bare testsuite as its root', () => xml.replace(/<\/?testsuites[^>]*>/g, '')],
  ])('reads the same %s', async (_, content) => {
    expect(await readContent(content())).toEqual(await readJunit(project.path('plain.xml')))
  })
})

it('gives back any names, whichever characters the writer escapes', async () => {
  const escaped = (text: string) => text.replace(/[<&"\s]/gu, (character) => `&#${character.codePointAt(0)};`)
  const names = fc.array(fc.string({ unit: 'grapheme' }), { minLength: 1 })
  await fc.assert(
    fc.asyncProperty(names, fc.constantFrom('utf8', 'utf16le' as const), async (written, encoding) => {
      const cases = written.map((name) => `<testcase name="${escaped(name)}"/>`).join('\r\n')
      const read = await readContent(Buffer.from(`\uFEFF<testsuite>${cases}</testsuite>`, encoding))
      expect(read).toMatchObject(written.map((name) => ({ name, outcome: 'passed' })))
    }),
    { seed: 1, numRuns: 60 },
  )
})

it('streams a large, heavily escaped report, and keeps both ends of a long traceback', async () => {
  const failure = `<failure message="m">first${'&lt;é&#10;'.repeat(200_000)}last</failure>`
  const cases = await readContent(`<testsuite><testcase name="t">${failure}</testcase></testsuite>`)
  const [{ traceback = '' } = {}] = cases as JunitCase[]
  expect(traceback).toMatch(/^first[<é\n]+\[… cut …\][<é\n]+last$/)
  expect(traceback.length).toBeLessThan(21_000)
})

describe('a file that cannot be used', () => {
  it.each<[string, () => string, RegExp]>([
    ['an empty one', () => '', /^is empty/],
    ['a coverage report', () => '<?xml version="1.0"?><coverage/>', /not a junit report.*<coverage>/],
    ['a log', () => '=== test session starts ===\n', /XML/],
    ['tags nested without end', () => `<testsuite>${'<a>'.repeat(100_000)}`, /more than 200 deep/],
    ['tags that do not match', () => '<testsuite><testcase></testsuite>', /not well-formed/],
  ])('says why: %s', async (_, content, why) => {
    expect(await readContent(content())).toEqual({ unusable: expect.stringMatching(why) })
  })

  it('is known to be cut short wherever it ends', async () => {
    for (let length = 5; length < xml.trimEnd().length; length += 97)
      expect(await readContent(xml.slice(0, length))).toMatchObject({
        unusable: expect.stringMatching(/^is cut short/),
      })
  })

  it('may be too large, which is known without reading it', async () => {
    project.write({ 'large.xml': xml })
    truncateSync(project.path('large.xml'), 501 * 2 ** 20)
    expect(await readJunit(project.path('large.xml'))).toMatchObject({
      unusable: expect.stringContaining('500 MiB'),
    })
  })

  it('may be missing', async () => {
    expect(await readJunit(project.path('gone.xml'))).toEqual({ unusable: 'cannot be read (ENOENT)' })
  })
})
