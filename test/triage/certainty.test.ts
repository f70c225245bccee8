import { expect, it } from 'vitest'
import { PathMapper } from '../../src/evidence/path-mapper.js'
import { failureOf } from '../../src/python/tracebacks.js'
import type { OnBase } from '../../src/triage/change/change.js'
import { missingFromEnvironment } from '../../src/triage/diagnosers/environment.js'
import { brokenTest } from '../../src/triage/diagnosers/test-fault.js'
import { DiagnosisContext, type DiagnosisInputs } from '../../src/triage/diagnosis-context.js'
import { Repository } from '../../src/workspace/repository.js'
import { makeProject } from '../support/project.js'
import { indexOf } from '../support/source.js'

const files = {
  'requirements.txt': 'numpy\nlegacy-cgi\n',
  'migrations/1.sql': 'CREATE TABLE orders (amount INTEGER);\n',
  'shop.py': 'def run():\n    pass\n',
  'test_shop.py': `
    def test_plain():
        run()
    def test_unreachable_host():
        run()
    def test_staged(mocker):
        mocker.patch("shop.connect", side_effect=ConnectionRefusedError)
    def test_cleared():
        with patch.dict(os.environ, clear=True): run()
    def test_repr():
        eval(repr(run()))
  `,
}
const project = makeProject(files)
const repository = await Repository.open(project.root)
const setting = {
  index: await indexOf(project),
  workspace: { checkout: repository, repository },
  paths: new PathMapper(project.root, '', Object.keys(files)),
  trackedFiles: Object.keys(files),
  isTestCode: (path: string) => path.startsWith('test_'),
  runner: { toolLaunch: { environment: {} } },
  baseline: {},
}

const TEST = { file: 'test_shop.py', line: 2 }
const SOURCE = { file: 'shop.py', line: 2 }
const REFUSED = 'ConnectionRefusedError: [Errno 111] Connection refused'
const NO_NUMPY = "ModuleNotFoundError: No module named 'numpy'"
const NO_FILE = "FileNotFoundError: [Errno 2] No such file or directory: 'out.csv'"
const NO_TOKEN = 'RuntimeError: The environment variable SHOP_API_TOKEN is not set'

interface Case {
  test?: string
  traceback?: string
  frames?: (typeof TEST)[]
  onBase?: OnBase
}

async function isStrong(message: string, { test = 'test_plain', onBase = 'unknown', ...rest }: Case) {
  const failure = {
    ...failureOf(
      { id: `test_shop.py::${test}`, outcome: 'failed', seconds: 0, message, traceback: rest.traceback },
      setting.paths,
    ),
    frames: rest.frames ?? [TEST, SOURCE],
  }
  const change = { files: ['shop.py'], back: [], onBase: () => onBase }
  const context = new DiagnosisContext({ ...setting, change } as unknown as DiagnosisInputs)
  const diagnoses = [await brokenTest(failure, context), await missingFromEnvironment(failure, context)]
  return diagnoses.some((diagnosis) => diagnosis?.certainty === 'strong')
}

it.each<[string, Case]>([
  [REFUSED, {}],
  [NO_NUMPY, {}],
  ["ModuleNotFoundError: No module named 'cgi'", {}],
  [NO_TOKEN, {}],
  [NO_FILE, { frames: [TEST] }],
  ['OperationalError: no such table: orders', {}],
  ["NameError: name 'itmes' is not defined", { frames: [TEST] }],
])('has a strong guess that %s is no bug', async (message, given) => {
  expect(await isStrong(message, given)).toBe(true)
})

it.each<[string, string, Case]>([
  ['an error that the test stages', REFUSED, { test: 'test_staged' }],
  ['an error that a fake raises', REFUSED, { frames: [TEST, SOURCE, TEST] }],
  ['a lack that the test is named for', REFUSED, { test: 'test_unreachable_host' }],
  ['a crash in a fallback', "NameError: name 'mth' is not defined", { traceback: `E   ${NO_NUMPY}` }],
  ['an optional package that became a must', NO_NUMPY, { onBase: 'passed' }],
  ['a variable that the test clears', NO_TOKEN, { test: 'test_cleared' }],
  ['a file that the source should have written', NO_FILE, { frames: [SOURCE, TEST] }],
  ['a column of another table', 'OperationalError: no such column: amount', {}],
  [
    'a loop over nothing',
    "UnboundLocalError: cannot access local variable 'last'",
    { frames: [SOURCE, TEST] },
  ],
  ['a wrong repr', 'SyntaxError: invalid syntax', { test: 'test_repr', frames: [{ ...TEST, line: 10 }] }],
])('has no strong guess for %s', async (_, message, given) => {
  expect(await isStrong(message, given)).toBe(false)
})
