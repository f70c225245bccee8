import { describe, expect, it } from 'vitest'
import { judge } from '../../bench/oracle.js'
import { PYTHON, project, UNSUPPORTED } from './project.js'

const SOURCE = `
import random

LIMIT = 50

def _postage(cents):
    if cents < 0:
        raise ValueError("negative")
    return 0 if cents >= LIMIT else 5

def total(cents):
    return cents + _postage(cents)

def batches(items, size):
    for start in range(0, len(items), size):
        yield items[start:start + size]

def ticket(cents):
    return cents, random.SystemRandom().random()

def unused():
    return 1
`

const TESTS = `
from shop import batches, ticket, total

def test_total():
    assert [total(10), total(49), total(80)] == [15, 54, 80]

def test_batches():
    assert list(batches([1, 2, 3, 4], 2)) == [[1, 2], [3, 4]]

def test_ticket():
    assert ticket(3)[0] == 3
`

function trial(name: string, before: string, after: string) {
  if (!SOURCE.includes(before)) throw new Error(`The source has no ${before}`)
  const tree = (source: string) => project({ 'shop/__init__.py': source, 'tests/test_shop.py': TESTS })
  return judge({
    suite: { python: PYTHON, args: ['-m', 'pytest', '-p', 'no:xdist', 'tests'], source: 'shop' },
    reference: tree(SOURCE),
    patched: tree(SOURCE.replace(before, after)),
    files: ['shop/__init__.py'],
    truth: { file: 'shop/__init__.py', function: name },
    failing: [],
    perturbations: 60,
  })
}

describe.skipIf(UNSUPPORTED)('the oracle', { timeout: 120_000 }, () => {
  it('sees through comments, docstrings, annotations and layout', async () => {
    const after =
      'def total(cents: int) -> int:\n    """In cents."""\n    return (cents+_postage(cents))  # sum'
    const { verdict } = await trial('total', 'def total(cents):\n    return cents + _postage(cents)', after)
    expect(verdict).toBe('same-tree')
  })

  it('accepts other code that does the same', async () => {
    const { verdict, detail } = await trial(
      '_postage',
      '0 if cents >= LIMIT else 5',
      '5 if cents < LIMIT else 0',
    )
    expect(verdict).toBe('same-behaviour')
    expect(detail).toMatch(/^6 recorded and [1-9]\d+ perturbed/)
  })

  it.each([
    ['a boundary that no test pins', '_postage', 'cents >= LIMIT', 'cents > LIMIT'],
    ['a dropped check', '_postage', 'cents < 0', 'False'],
    [
      'a generator that loses a short last batch',
      'batches',
      'len(items), size',
      'len(items) - size + 1, size',
    ],
    ['a changed constant', '_postage', 'LIMIT = 50', 'LIMIT = 60'],
  ])('refuses %s, though the tests pass', async (_, name, before, after) => {
    const { verdict, detail } = await trial(name, before, after)
    expect(verdict).toBe('different')
    expect(detail).toMatch(/#[1-9]\d*: given/)
  })

  it('refuses a patch that fails a test', async () => {
    expect(await trial('_postage', 'else 5', 'else 6')).toEqual({
      verdict: 'different',
      detail: 'tests/test_shop.py::test_total fails with the patch.',
    })
  })

  it.each([
    ['is never called', 'unused', 'return 1', 'return 2'],
    ['never answers the same twice', 'ticket', 'return cents,', 'return +cents,'],
  ])('proves nothing about a function that %s', async (_, name, before, after) => {
    expect((await trial(name, before, after)).verdict).toBe('unproven')
  })
})
