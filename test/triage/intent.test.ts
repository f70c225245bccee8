import { expect, it } from 'vitest'
import { PathMapper } from '../../src/evidence/path-mapper.js'
import { loadParser } from '../../src/python/syntax/parser.js'
import { SourceIndex } from '../../src/source/source-index.js'
import { Intent } from '../../src/triage/change/intent.js'
import { DiagnosisContext, type DiagnosisInputs } from '../../src/triage/diagnosis-context.js'
import { Base } from '../../src/workspace/base.js'
import { Repository } from '../../src/workspace/repository.js'
import { makeFailure } from '../support/failures.js'
import { type Files, temporaryFolder } from '../support/files.js'
import { recordProgress } from '../support/progress.js'
import { makeProject } from '../support/project.js'

const SOURCE = `RATE = 20

def price(order, fee=5):
    if order["count"] >= 10:
        return order["cents"] * 100 + 1
    return "Sold out"

def other():
    return len("a")
`

const ELSEWHERE: Files = { 'helper.py': 'def helper():\n    return max(1, 2)\n' }

/** Weighs one replacement, as a fix that undoes just that would have it weighed. */
async function weigh(from: string, to: string, message: string, alsoChanged: Files) {
  const project = makeProject({
    'shop.py': SOURCE,
    'helper.py': 'def helper():\n    return min(1, 2)\n',
    'CHANGELOG.md': '# Changes\n',
    'test_shop.py': 'def test_price():\n    assert price(ORDER) == EXPECTED\n',
  })
  project.replace('shop.py', from, to)
  project.write(alsoChanged)
  const repository = await Repository.open(project.root)
  const files = await repository.files()
  const base = await Base.resolve(repository, 'HEAD')
  const changedFiles = await base.changedFiles()
  const back = await base.patchBack(changedFiles)
  const context: Partial<DiagnosisInputs> = {
    index: await SourceIndex.build(repository, files, {
      cacheDir: temporaryFolder(),
      progress: recordProgress(),
    }),
    paths: new PathMapper(repository.root, '', ['test_shop.py']),
    isTestCode: (path) => path.startsWith('test_'),
    change: { files: changedFiles, back, onBase: () => 'passed' },
  }
  const failure = makeFailure('test_shop.py::test_price', { message })
  const undo = back.filter(({ path }) => path === 'shop.py')
  return new Intent(new DiagnosisContext(context as DiagnosisInputs), await loadParser()).outdated(
    [failure],
    undo,
  )
}

it.each<[string, string, string, Files]>([
  ['"Sold out"', '"Back soon"', "assert 'Back soon' == 'Sold out'", ELSEWHERE],
  ['20', '21', 'assert 121 == 120', ELSEWHERE],
  ['5', '7', 'assert 7 == 5', ELSEWHERE],
  ['100', '250', 'assert 251 == 101', {}],
  [
    '100',
    '250',
    'assert 251 == 101',
    { ...ELSEWHERE, 'CHANGELOG.md': '# Changes\nThe factor is now 250.\n' },
  ],
])('takes %s becoming %s as intended', async (from, to, message, alsoChanged) => {
  expect((await weigh(from, to, message, alsoChanged))?.summary).toContain(
    `has \`${to}\` where it had \`${from}\``,
  )
})

it.each<[string, string, string, Files]>([
  ['>=', '>', "assert 'Sold out' == 101", {}],
  ['+ 1', '+ 2', 'assert 102 == 101', {}],
  ['100', '10', 'assert 11 == 101', ELSEWHERE],
  ['"Sold out"', '"Sodl out"', "assert 'Sodl out' == 'Sold out'", ELSEWHERE],
  ['"cents"', '"count"', "assert {'count': 1001} == {'cents': 101}", {}],
  ['20', '"20"', 'TypeError: can only concatenate str (not "int") to str', {}],
])('takes %s becoming %s as a slip', async (from, to, message, alsoChanged) => {
  expect(await weigh(from, to, message, alsoChanged)).toBeUndefined()
})
