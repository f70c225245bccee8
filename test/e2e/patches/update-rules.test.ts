import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { changedProject, runOnChange } from '../../support/change.js'
import { temporaryFolder } from '../../support/files.js'

const SHOP = {
  'shop.py': `
    def price(cents):
        if cents > 1000:
            return cents
        return cents + 20
  `,
  'test_shop.py': `
    import pytest

    from shop import price

    def test_price():
        large = price(2000)
        assert price(100) == 120
        assert large

    def test_other():
        assert price(1) > 0
  `,
}

async function verify(edits: string[], to = 'cents + 25') {
  const project = changedProject(SHOP, 'Change the price', { 'shop.py': ['cents + 20', to] })
  for (let at = 0; at < edits.length; at += 2)
    project.replace('test_shop.py', edits[at] ?? '', edits[at + 1] ?? '')
  const patch = join(temporaryFolder(), 'update.patch')
  writeFileSync(patch, `${project.git('diff')}\n`)
  project.git('checkout', '.')
  return runOnChange(project, ['verify', '--patch', patch])
}

describe('verify, given an update of the tests', () => {
  it('accepts a new expected value, at medium', async () => {
    const { report } = await verify(['120', '125'])
    expect(report).toMatchObject({
      conclusion: 'proposed',
      proposals: [{ kind: 'tests', confidence: 'medium' }],
    })
  })

  it.each([
    ['a removed assertion', ['    assert price(100) == 120\n', ''], /removes an assertion/],
    ['a looser assertion', ['== 120', '>= 121'], /looser/],
    ['a tolerance', ['120', 'pytest.approx(130, abs=6)'], /looser|accept more/],
    ['a skip', ['def test_price', '@pytest.mark.skip\ndef test_price'], /skip/],
    ['a value that the code computes', ['120', 'price(99) + 1'], /computed by the code under test/],
    [
      'an update that passes on the base',
      ['price(100) == 120', 'price(1001) == 1001'],
      /without the change too/,
    ],
    ['lost coverage', ['120', '125', '2000', '200'], /used to reach shop\.py:3/],
    ['a broken other test', ['120', '125', 'price(1) > 0', 'price(1) > 99'], /test_other/],
  ])('refuses %s', async (_, edits, reason) => {
    const { report } = await verify(edits)
    expect([report.conclusion, report.proposals]).toEqual(['rejected', []])
    expect(report.checks.find(({ passed }) => !passed)?.detail).toMatch(reason)
  })
})

it.each([
  ['None', 'None'],
  ['NaN', 'float("nan")'],
  ['a crash', 'cents + "20"'],
  ['the date', 'str(__import__("datetime").date.today().toordinal())'],
  ['a random number', '__import__("random").random()'],
  ['a temporary path', '__import__("os").getcwd()'],
  ['an address', 'repr(object())'],
  ['a secret', '__import__("os").environ.get("SHOP_TOKEN")'],
])('offers no update that expects %s', async (_, value) => {
  const project = changedProject(SHOP, 'Change the price', { 'shop.py': ['cents + 20', value] })
  project.write({ 'test_shop.py': project.read('test_shop.py').split('\ndef test_other')[0] ?? '' })
  const env = { SHOP_TOKEN: 'q7Lm2Xv9Rt4Zp8Kw' }
  const { report } = await runOnChange(project, ['--max-minutes', '0.5'], { env })
  expect(report.culprits).toHaveLength(1)
  expect(report.proposals.filter(({ kind }) => kind === 'tests')).toEqual([])
})
