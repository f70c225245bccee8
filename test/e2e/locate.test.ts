import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import type { Report } from '../../src/report/schema.js'
import { runCli } from '../support/cli.js'
import { testsByLine } from '../support/coverage-api.js'
import { temporaryFolder } from '../support/files.js'
import { fixtureProject, type GitProject } from '../support/project.js'
import { BUG, FAILING, PRICING } from '../support/shop.js'

const EXTRA_TESTS = `
  import pytest
  from shop.pricing import line_total

  @pytest.fixture
  def all_phases():
      line_total(1, 1)
      yield
      line_total(1, 1)

  def test_counts_once(all_phases):
      line_total(1, 1)

  def test_uncounted_skip():
      line_total(1, 1)
      pytest.skip()

  @pytest.mark.xfail
  def test_uncounted_xfail():
      assert line_total(1, 1) == 0
`

/** The lines of each function's body, if a failing test enters it. */
const BODIES: Record<string, [file: string, lines: number[]]> = {
  line_total: [PRICING, [15, 16, 17, 18]],
  shipping_for: [PRICING, [22, 23, 24]],
  'Cart.__init__': ['src/shop/cart.py', [6, 7]],
  'Cart.add': ['src/shop/cart.py', [10, 11, 12]],
  'Cart.subtotal': ['src/shop/cart.py', [15]],
  'Cart.total': ['src/shop/cart.py', [18, 19]],
}

function shopAfterItsTests(...options: string[]): GitProject {
  const project = fixtureProject('shop', { 'tests/test_extra.py': EXTRA_TESTS })
  project.pytest('--junitxml=junit.xml', '--cov=.', '--cov-context=test', ...options)
  return project
}

function expectOchiaiOfCoveragePy({ suspects }: Report, measured: GitProject): void {
  const tests = testsByLine(measured, '.coverage')
  for (const [name, [file, lines]] of Object.entries(BODIES)) {
    const scores = lines.map((line) => {
      const counted = (tests[file]?.[line] ?? []).filter((id) => !id.includes('uncounted'))
      const failed = counted.filter((id) => FAILING.includes(id)).length
      return failed && failed / Math.sqrt(FAILING.length * counted.length)
    })
    expect(suspects.find((suspect) => suspect.function === name)?.ochiai, name).toBeCloseTo(
      Math.max(...scores),
      9,
    )
  }
  expect(suspects.filter(({ file }) => file.startsWith('tests/'))).toEqual([])
}

it.each([
  ['lines', []],
  ['arcs', ['--cov-branch']],
])("ranks from artifacts of %s as coverage.py's API does, and runs no test", async (_, options) => {
  const project = shopAfterItsTests(...options)
  const before = project.state()
  const ran = join(temporaryFolder(), 'ran')

  const { code, stdout, report } = await runCli(project, ['locate', '--test-command', `touch ${ran}`])

  expect([code, report.conclusion, existsSync(ran)]).toEqual([0, 'located', false])
  expectOchiaiOfCoveragePy(report, project)
  expect(stdout).toContain(`if ${BUG}:`)
  expect(project.state()).toEqual(before)
})

it('collects the same scores by itself when the artifacts are cut short', async () => {
  const project = fixtureProject('shop', { 'tests/test_extra.py': EXTRA_TESTS })
  project.write({ 'junit.xml': '<?xml version="1.0"?><testsuites><testsuite name="py', '.coverage': '' })

  const { report } = await runCli(project, ['locate'])

  expect(report.warnings).toEqual([
    expect.stringMatching(/^junit.xml is cut short/),
    expect.stringMatching(/^.coverage is empty/),
  ])
  expectOchiaiOfCoveragePy(report, shopAfterItsTests())
})

it('indexes a large project on several threads, and parses nothing the next time', async () => {
  const modules = Array.from({ length: 200 }, (_, n) => [`src/shop/more/m${n}.py`, `def f${n}(): pass\n`])
  const project = fixtureProject('shop', Object.fromEntries(modules))
  project.pytest('--junitxml=junit.xml', '--cov=src', '--cov-context=test')
  const args = ['locate', '--cache-dir', temporaryFolder('cache')]
  expect((await runCli(project, args)).stderr).toContain('205 Python files (205 parsed)')
  expect((await runCli(project, args)).stderr).toContain('205 Python files (0 parsed)')
})
