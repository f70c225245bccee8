import { describe, expect, it } from 'vitest'
import { changedProject, gitApply, runOnChange } from '../support/change.js'
import { runCli } from '../support/cli.js'
import { makeProject } from '../support/project.js'
import { addedBy } from '../support/triage.js'

const PRICES = 'def gross(cents, rate):\n    return cents + cents * rate // 100\n'
const CART = `
  from prices import gross

  def total(items):
      return sum(gross(cents, 20) for cents in items)
`
const TEST = 'from cart import total\n\ndef test_total():\n    assert total([100, 50]) == 180\n'

describe('an unfinished change', () => {
  it('is carried to every missed place, and the report names those that no test runs', async () => {
    const project = changedProject(
      {
        'prices.py': PRICES,
        'cart.py': CART,
        'export.py': 'import prices\n\ndef row(cents):\n    return [prices.gross(cents, rate=7)]\n',
        'test_cart.py': TEST,
      },
      'Rename gross, and take the rate first',
      { 'prices.py': ['gross(cents, rate)', 'with_tax(cents, percent)', '* rate', '* percent'] },
    )
    const run = await runOnChange(project)
    gitApply(project, run, 'fix.patch')
    expect(addedBy(run.patch)).toEqual([
      'from prices import with_tax',
      'return [prices.with_tax(cents, percent=7)]',
      'return sum(with_tax(cents, 20) for cents in items)',
    ])
    expect(run.report).toMatchObject({ conclusion: 'fixed', recommended: 'source', proposals: [] })
    expect(run.report.fixes).toMatchObject([{ engine: 'complete', reverts: false, confidence: 'medium' }])
    expect(run.report.fixes[0]?.doubts.join()).toContain('export.py')
  })

  it('is finished where two merges collide on the default branch, with no base', async () => {
    const project = makeProject({ 'prices.py': PRICES })
    project.git('checkout', '--quiet', '-b', 'cart')
    project.write({ 'cart.py': CART, 'test_cart.py': TEST })
    project.commit('Add a cart')
    project.git('checkout', '--quiet', 'main')
    project.replace('prices.py', 'cents, rate', 'cents, *, rate')
    project.commit('Make the rate a keyword')
    project.git('merge', '--quiet', '--no-edit', 'cart')

    const { report, patch } = await runCli(project)
    expect(addedBy(patch)).toEqual(['return sum(gross(cents, rate=20) for cents in items)'])
    expect(report.fixes[0]?.engine).toBe('complete')
  })
})
