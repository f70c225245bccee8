import { expect, it } from 'vitest'
import { runCli } from '../../support/cli.js'
import { makeProject } from '../../support/project.js'
import { adviceFor, confidenceFor, confirmedFor, verdicts } from '../../support/triage.js'

it('tells a new wording, a slip, a wrong test and an older bug apart in one change', async () => {
  const project = makeProject({
    'receipts.py': 'def closing():\n    return "Thank you"\n',
    'prices.py': 'def is_bulk(quantity):\n    return quantity >= 10\n',
    'names.py': 'def last(names):\n    return min(names)\n',
    'sizes.py': 'def size(items):\n    return len(items)\n',
    'conftest.py': 'import pytest\n\n@pytest.fixture\ndef snapshot():\n    return "Thank you"\n',
    'test_old.py': `
      from names import last
      from prices import is_bulk
      from receipts import closing

      def test_closing(snapshot):
          assert closing() == snapshot

      def test_bulk():
          assert is_bulk(10) and is_bulk(11) and not is_bulk(9)

      def test_last():
          assert last(["a", "b"]) == "b"
    `,
  })
  const base = project.git('rev-parse', 'HEAD')
  project.replace('receipts.py', 'Thank you', 'See you soon')
  project.replace('prices.py', '>=', '>')
  project.write({
    'test_new.py': `
      from sizes import size

      def test_misspelt():
          items = [1]
          assert size(itmes) == 1

      def test_mistaken():
          assert size("ab") == "two"
    `,
  })
  project.commit()
  const before = project.state()

  const { report } = await runCli(project, ['--base', base])

  expect(project.state()).toEqual(before)
  expect(verdicts(report)).toEqual({
    test_closing: expect.stringMatching(/^\w+ outdated-test/),
    test_bulk: 'fixed',
    test_last: 'fixed preexisting',
    test_misspelt: 'unfixed outdated-test',
    test_mistaken: 'unfixed outdated-test not-repaired',
  })
  expect([report.conclusion, report.diagnoses[0]?.kind]).toEqual(['partial', 'outdated-test'])
  expect(adviceFor(report, 'test_closing')).toMatch(
    /`"See you soon"` where it had `"Thank you"`.*update `test_old\.py::test_closing`.*`pytest --snapshot-update test_old\.py`/,
  )
  expect(confidenceFor(report, 'test_bulk')).toBe('medium')
})

it('leaves a failure to a change in compiled code', async () => {
  const project = makeProject({
    'fast.c': 'int twice(int n) { return 2 * n; }\n',
    'wrapper.py': `
      def twice(n):
          built = open("fast.c").read()
          return n * int(built.split("return ")[1][0])
    `,
    'test_wrapper.py': 'from wrapper import twice\n\ndef test_twice():\n    assert twice(3) == 6\n',
  })
  // Python's n + 3 would pass.
  project.replace('fast.c', '2 * n', '3 * n')
  const { report, patch } = await runCli(project, ['--base', 'HEAD'])
  expect([verdicts(report), patch]).toEqual([{ test_twice: 'unfixed native-code' }, undefined])
  expect(confirmedFor(report, 'test_twice')).toEqual([true])
  expect(adviceFor(report, 'test_twice')).toContain('`fast.c`')
})
