import { readFileSync, writeFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { greenRecordFile, recordGreenRun } from '../../src/pipeline/green.js'
import { readGreenRecord } from '../../src/triage/green-record.js'
import { temporaryFolder } from '../support/files.js'
import { PYTHON } from '../support/locations.js'
import { recordProgress } from '../support/progress.js'
import { makeProject } from '../support/project.js'

const withholding = { tokens: [], isAction: false }

it("keeps the versions that the test command's Python sees, and runs no test", async () => {
  const project = makeProject({
    'conftest.py': 'open("ran", "w")\n',
    'site/Left_Pad-1.2.dist-info/METADATA': 'Name: Left_Pad\nVersion: 1.2\n',
    'site/broken-1.dist-info/RECORD': '',
  })
  const before = project.state()
  const [cacheDir, progress] = [temporaryFolder(), recordProgress()]
  const testCommand = `PYTHONPATH=site '${PYTHON}' -m pytest -q`
  const settings = { workingDirectory: project.root, testCommand, cacheDir }

  expect(await recordGreenRun({ settings, withholding, progress })).toBe(true)

  expect(JSON.parse(readFileSync(greenRecordFile(cacheDir), 'utf8')).version).toBe(1)
  expect(Object.values(readGreenRecord(cacheDir, progress))).toMatchObject([
    { packages: { 'left-pad': '1.2', pytest: expect.any(String) } },
  ])
  expect([progress.warnings, project.state()]).toEqual([[], before])
})

it.each([
  ['{"version": 1, "environ', 'is damaged'],
  ['{"version": 1, "environments": {"linux-3.11": {"packages": 3}}}', 'is damaged'],
  ['{"version": 2}', 'newer Regreen'],
])('ignores the record %s with a warning', (content, warning) => {
  const [cacheDir, progress] = [temporaryFolder(), recordProgress()]
  writeFileSync(greenRecordFile(cacheDir), content)
  expect(readGreenRecord(cacheDir, progress)).toEqual({})
  expect(progress.warnings).toEqual([expect.stringContaining(warning)])
})
