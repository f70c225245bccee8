import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { Secrets } from '../../src/core/secrets/secrets.js'
import { emptyReport } from '../../src/report/build.js'
import { writeOrigin } from '../../src/report/origin.js'
import { ResultFolder } from '../../src/report/result-folder.js'
import { reportSchema } from '../../src/report/schema.js'
import { renderMarkdown } from '../../src/report/views/markdown.js'
import { temporaryFolder, writeFiles } from '../support/files.js'
import { FIXTURES } from '../support/locations.js'
import { GitProject } from '../support/project.js'

const RELEASED = join(FIXTURES, 'result-0.1.0')
const REPORT = reportSchema.parse(JSON.parse(readFileSync(join(RELEASED, 'report.json'), 'utf8')))
const PATCH = readFileSync(join(RELEASED, 'fix.patch'))
const ORIGIN = { job: 'test', directory: '', leg: '', attempt: 1 }

const at = (folder: string) => new ResultFolder(folder, new Secrets([]))
const namesIn = (folder: string) => Object.keys(new GitProject(folder).state()).sort()

const FOLDERS: Record<string, (folder: string) => void> = {
  'no result'() {},
  'a result'(folder) {
    const results = at(folder)
    results.addTestLog('baseline', 'output')
    results.write(REPORT, { source: PATCH }, [{ purpose: 'repair', messages: [] }])
    writeOrigin(folder, ORIGIN)
  },
  'a result of 0.1.0'(folder) {
    cpSync(RELEASED, folder, { recursive: true })
    writeFiles(folder, {
      'report.json': JSON.stringify({ ...REPORT, model: 'a-model' }),
      'report.md': renderMarkdown(REPORT),
      'trajectory.json': JSON.stringify([{ purpose: 'repair', messages: [] }]),
      'logs/01-baseline.log': 'output',
    })
    writeOrigin(folder, ORIGIN)
  },
}

const OWN = {
  'report.md': '# Sales\n',
  'report.json': '{"version": 1, "conclusion": "fixed"}',
  'fix.patch': 'diff --git a/x b/x\n--- a/x\n+++ b/x\n@@ -1 +1 @@\n-a\n+b\n',
  'trajectory.json': '[[0, 1]]',
  'origin.json': '{"x": 0}',
  'logs/01-x.log': 'mine',
}

it.each(Object.entries(FOLDERS))('replaces only what Regreen wrote, in a folder with %s', (_, fill) => {
  const folder = temporaryFolder()
  fill(folder)
  writeFiles(folder, { 'notes.md': 'mine', 'logs/app.log': 'mine' })
  at(folder).write(emptyReport())
  expect(namesIn(folder)).toEqual([
    '.regreen-result.json',
    'logs',
    'logs/app.log',
    'notes.md',
    'report.json',
    'report.md',
  ])
})

it.each(Object.entries(FOLDERS))("refuses to replace somebody's file, in a folder with %s", (_, fill) => {
  for (const [name, text] of Object.entries(OWN)) {
    const folder = temporaryFolder()
    fill(folder)
    writeFiles(folder, { [name]: text })
    const before = new GitProject(folder).state()
    expect(() => at(folder).create()).toThrow(new RegExp(`holds ${name}.*\nSet out to a new`))
    expect(() => at(folder).write(emptyReport())).toThrow(name)
    expect(new GitProject(folder).state()).toEqual(before)
  }
})

it.each(['report.json', 'fix.patch', 'origin.json', 'logs', '.regreen-result.json'])(
  'does not write through a link named %s',
  (name) => {
    const [folder, target] = [temporaryFolder(), join(temporaryFolder(), 'target')]
    symlinkSync(target, join(folder, name))
    expect(() => at(folder).write(REPORT, { source: PATCH })).toThrow(`holds ${name}.`)
    expect([namesIn(folder), existsSync(target)]).toEqual([[name], false])
  },
)

it('keeps what programs read, whatever a password equals', () => {
  const { conclusion, tested, fixes, suspects, failures } = REPORT
  const values = [conclusion, tested.commit, tested.python, suspects[0]?.file, suspects[0]?.function]
  const words = ['search', 'high', 'paths', 'pricing', 'quantity', 'BULK_QUANTITY', 'test_line_total', 'diff']
  const env = Object.fromEntries([...values, ...words].map((value, n) => [`PASSWORD_${n}`, value ?? '']))
  const { report, patchFiles } = new ResultFolder(temporaryFolder(), Secrets.from(env)).write(REPORT, {
    source: PATCH,
  })
  const patchFile = patchFiles.source ?? ''

  expect(report).toMatchObject({
    conclusion,
    tested: { commit: tested.commit, python: tested.python },
    failures: failures.map(({ id, status }) => ({ id, status })),
    suspects: suspects.map(({ file, function: name }) => ({ file, function: name })),
    fixes: fixes.map(({ engine, confidence, tests }) => ({ engine, confidence, tests })),
    checks: REPORT.checks.map(({ name }) => ({ name })),
  })
  expect(report.fixes[0]?.explanation).toContain('***')
  expect(report.fixes[0]?.diff).toBe(readFileSync(patchFile, 'utf8'))
  expect(report.fixes[0]?.diff).toContain('+    if quantity >= BULK_QUANTITY:')
})
