import { describe, expect, it } from 'vitest'
import { changedProject, gitApply, runOnChange } from '../../support/change.js'
import { runCli } from '../../support/cli.js'
import { makeProject } from '../../support/project.js'
import { addedBy } from '../../support/triage.js'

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

describe('a slip', () => {
  const SHIPPING = {
    'ship.py': 'def fee(order):\n    if order.get("express"):\n        return 9\n    return 4\n',
    'test_ship.py':
      'from ship import fee\n\ndef test_express():\n    assert fee({"express": True}) == 9\n\ndef test_plain():\n    assert fee({"express": False}) == 4\n',
  }

  it('is mended, though the description sounds like an intended change', async () => {
    const project = changedProject(SHIPPING, 'Require the express key for the fee', {
      'ship.py': ['order.get("express")', 'not order["express"]'],
    })
    const { report, patch } = await runOnChange(project)
    expect(addedBy(patch)).toEqual(['if order["express"]:'])
    expect(report).toMatchObject({
      recommended: 'source',
      proposals: [{ kind: 'tests', recommended: false }],
    })
  })

  it('is not made out of the operator that the author set out to change', async () => {
    const project = changedProject(
      {
        'ship.py': 'def fee(cents):\n    return 0 if cents > 50 else 4\n',
        'test_ship.py': 'from ship import fee\n\ndef test_fee():\n    assert fee(50) == 4\n',
      },
      'Drop the fee from 50 on',
      { 'ship.py': ['>', '>='] },
    )
    const { report } = await runOnChange(project)
    expect(report).toMatchObject({
      conclusion: 'proposed',
      proposals: [{ kind: 'tests' }, { kind: 'revert' }],
    })
  })

  it('is found in a decorator, which ran before any test', async () => {
    const tagged = (body: string) =>
      `def tagged(tag):\n    def wrap(f):\n        f.tag = ${body}\n        return f\n    return wrap\n`
    const project = changedProject({ 'tags.py': tagged('tag') }, 'Add a default tag', {
      'tags.py': tagged('tag if tag is None else "misc"'),
      'test_tags.py':
        'from tags import tagged\n\n@tagged("a")\ndef one(): ...\n\n@tagged(None)\ndef two(): ...\n\ndef test_tags():\n    assert (one.tag, two.tag) == ("a", "misc")\n',
    })
    expect(addedBy((await runOnChange(project)).patch)).toEqual([
      'f.tag = tag if tag is not None else "misc"',
    ])
  })
})
