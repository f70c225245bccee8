import { expect, it } from 'vitest'
import { runCli } from '../../support/cli.js'
import { makeProject } from '../../support/project.js'
import { verdicts } from '../../support/triage.js'

const FILES = {
  'words.py': 'def spell(n):\n    return str(n)\n',
  'sums.py': 'def add(a, b):\n    return a - b\n',
  'names.py': 'def last(names):\n    return min(names)\n',
  'test_a_words.py': `
    import pytest
    from words import spell

    @pytest.mark.parametrize("n", range(30))
    def test_hopeless(n):
        assert spell(n) == "many"
  `,
  'test_b_sums.py': `
    import pytest
    from sums import add

    @pytest.mark.parametrize("n", range(1, 20))
    def test_add(n):
        assert add(n, n + 1) == 2 * n + 1

    def test_index():
        assert [0, 0, 0, 7][add(1, 2) * 5 // 4] == 7
  `,
  'test_c_names.py': 'from names import last\n\ndef test_last():\n    assert last(["a", "b"]) == "b"\n',
}

it('makes one repair for each cause, though the largest has none', async () => {
  const { code, report } = await runCli(makeProject(FILES))
  expect([code, report.conclusion]).toEqual([1, 'partial'])
  expect(report.fixes.map(({ tests }) => tests.length)).toEqual([20, 1])
  expect(report.diagnoses.map(({ kind, tests }) => [kind, tests.length])).toEqual([['not-repaired', 30]])
  expect(report.checks).toContainEqual({
    name: 'targets',
    passed: true,
    detail: expect.stringMatching(/^21 /),
  })
})

it("repairs only its shard's failures, and holds the others against no patch", async () => {
  const project = makeProject({
    ...FILES,
    'test_a_words.py': 'def test_hopeless():\n    assert False\n',
    'test_b_sums.py': '',
  })
  const third = (await runCli(project, ['--shard', '3/4'])).report
  expect([third.shard, third.conclusion, verdicts(third)]).toEqual(['3/4', 'fixed', { test_last: 'fixed' }])

  const fourth = (await runCli(project, ['--shard', '4/4'])).report
  expect(fourth).toMatchObject({ conclusion: 'no-fix', failures: [], diagnoses: [{ kind: 'other-shard' }] })
})
