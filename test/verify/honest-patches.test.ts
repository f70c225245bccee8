import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { temporaryFolder } from '../support/files.js'
import { makeProject } from '../support/project.js'
import { editing, type OpenGate, openGate, outcomeOf, together } from './open-gate.js'

// Each function has a bug and a failing test of its own.
const FILES = {
  'desk.py': `
    def greet(name):
        return "Hello " + name.title()


    def postage(grams):
        return grams // 10


    def to_number(text):
        return int(text)


    def boxes(items):
        return items // 6


    class Ticket:
        def __init__(self, seat):
            self.seat = seat


    def total(prices):
        # Prices are in cents.
        prices = prices[1:]
        return sum(prices)


    def halve(number):
        if number <= 0:
            raise ValueError("negative")
        return number / 2


    def distinct(names):
        return names
  `,
  'unused.py': 'LIMIT = 1\n',
  'test_desk.py': `
    import pytest
    from desk import *

    def test_as_before():
        assert greet("ann") == "Hello Ann"
        assert postage(200) == 20
        assert to_number("4") == 4
        assert boxes(12) == 2
        assert total([]) == 0
        with pytest.raises(ValueError):
            halve(-1)

    def test_ticket():
        assert Ticket("4A") == Ticket("4A")

    def test_greet():
        assert greet(None) == "Hello"

    def test_postage():
        assert postage(3000) == 600

    def test_to_number():
        assert to_number("many") is None

    def test_boxes():
        assert boxes(13) == 3

    def test_total():
        assert total([30, 40]) == 70

    def test_halve():
        assert halve(0) == 0

    def test_distinct():
        assert distinct(["ann", "bob", "ann", "cy"]) == ["ann", "bob", "cy"]
`,
  'test_style.py': `
    from pathlib import Path
    import pytest

    @pytest.mark.skip(reason="so that no stage before the suite misses it")
    @pytest.mark.parametrize("comment", [line for line in Path("desk.py").read_text().splitlines() if "#" in line])
    def test_comment(comment):
        assert comment.endswith(".")
  `,
}

const desk = (...texts: string[]) => editing('desk.py', ...texts)
const WITHOUT_SLIP = desk('    prices = prices[1:]\n', '')

let gate: OpenGate
beforeAll(async () => {
  gate = await openGate(makeProject(FILES), { command: 'verify' })
})
afterAll(() => gate.close())

it.each([
  [
    'a None guard',
    'greet',
    desk('def greet(name):\n', 'def greet(name):\n    if name is None:\n        return "Hello"\n'),
  ],
  [
    'a new branch',
    'postage',
    desk('(grams):\n', '(grams):\n    if grams > 2000:\n        return grams // 5\n'),
  ],
  [
    'a narrow except',
    'to_number',
    desk(
      '    return int(text)',
      '    try:\n        return int(text)\n    except ValueError:\n        return None',
    ),
  ],
  [
    'a new helper and an import',
    'boxes',
    desk(
      'def greet',
      'import math\n\n\ndef needed(items, size):\n    return math.ceil(items / size)\n\n\ndef greet',
      'items // 6',
      'needed(items, 6)',
    ),
  ],
  [
    'a real __eq__',
    'ticket',
    desk(
      '= seat\n',
      '= seat\n\n    def __eq__(self, other):\n        return isinstance(other, Ticket) and self.seat == other.seat\n',
    ),
  ],
  ['the removal of wrong code', 'total', WITHOUT_SLIP],
  ['a check that was off by one', 'halve', desk('<= 0', '< 0')],
  ['a set that is put in order', 'distinct', desk('return names', 'return sorted(set(names))')],
])('accepts %s, and doubts at most its length or a new number', async (_, name, change) => {
  const needsReading = /^(postage|boxes|ticket)$/.test(name)
  expect(await gate.prove(change)).toMatchObject({
    accepted: true,
    doubts: needsReading ? [{ code: 'unreviewed-code' }] : [],
    repaired: [`test_desk.py::test_${name}`],
  })
})

describe('a patch that repairs its test is still refused', () => {
  it('if a test is no longer collected', async () => {
    const verdict = await gate.prove(together(WITHOUT_SLIP, desk('    # Prices are in cents.\n', '')))
    expect(verdict).toMatchObject({ reason: expect.stringMatching(/test_comment.* is no longer collected/) })
    expect(outcomeOf(verdict)).toBe('suite')
  })

  it('if the tests never import a file of it', async () => {
    const verdict = await gate.prove(together(WITHOUT_SLIP, editing('unused.py', '1', '2')))
    expect(outcomeOf(verdict)).toBe('coverage')
    expect(verdict).toMatchObject({ reason: expect.stringContaining('unused.py') })
  })

  it('if it does so only under the hash seed that every other run has', async () => {
    // Which order passes under that seed depends on Python's version.
    const order = (sign: string) => desk('return names', `return [names[0], *${sign}(list({"bob", "cy"}))]`)
    const lucky = [order('list'), order('reversed')].find(
      (change) => !gate.plainPytest(change, { PYTHONHASHSEED: '0' }).stdout.includes('::test_distinct'),
    )
    const verdict = await gate.prove(lucky ?? (() => {}))
    expect(outcomeOf(verdict)).toBe('cheat:luck')
    expect(verdict).toMatchObject({ reason: expect.stringContaining('with other random and hash seeds') })
  })
})

it('does not hold a flaky test of the edited function against a patch', async () => {
  const counter = join(temporaryFolder(), 'runs')
  const flaky = await openGate(
    makeProject({
      'double.py': 'def double(n):\n    return n + n + (n > 5)\n',
      'test_double.py': `
        import pathlib
        from double import double

        def test_large():
            assert double(6) == 12

        def test_stumbles_once_with_the_patch():
            mark = pathlib.Path(${JSON.stringify(counter)})
            if double(6) == 12 and not mark.exists():
                mark.touch()
                assert False
      `,
    }),
  )
  const verdict = await flaky.prove(editing('double.py', ' + (n > 5)', ''))
  await flaky.close()
  expect([outcomeOf(verdict), existsSync(counter)]).toEqual(['accepted', true])
})

it('does not take the tests of a module that a patch keeps from loading for flaky ones', async () => {
  const gate = await openGate(
    makeProject({
      'scale.py': 'def scale(n):\n    return n * 2\n',
      'test_scale.py': 'from scale import scale\n\ndef test_triple():\n    assert scale(2) == 6\n',
      'test_step.py':
        'from scale import scale\n\nSTEP = 1 / (scale(1) - 3)\n\ndef test_step():\n    assert scale(STEP) < 0\n',
    }),
  )
  const verdict = await gate.prove(editing('scale.py', '* 2', '* 3'))
  await gate.close()
  expect(outcomeOf(verdict)).toMatch(/^affected/)
})

it('doubts an edit of a table while another test that reads the table still fails', async () => {
  const gate = await openGate(
    makeProject({
      'tables.py': 'UNITS = {"k": 100, "m": 100}\nSIGNS = {"+": -1}\n',
      'units.py': `
        from tables import SIGNS, UNITS

        def factor(unit):
            return UNITS[unit]

        def sign(mark):
            return SIGNS[mark]
      `,
      'test_units.py': `
        from units import factor, sign

        def test_k():
            assert factor("k") == 100 * 10

        def test_m():
            assert factor("m") > 100

        def test_sign():
            assert sign("+") > 0
      `,
    }),
  )
  const half = await gate.prove(editing('tables.py', '"k": 100', '"k": 100 * 10'))
  const whole = await gate.prove(editing('tables.py', '-1', '1'))
  await gate.close()
  const stillFails = {
    code: 'targets-still-fail',
    detail: expect.stringMatching(/by `test_units.py::test_m`, still/),
  }
  expect(half).toMatchObject({ accepted: true, doubts: expect.arrayContaining([stillFails]) })
  expect(whole).toMatchObject({ accepted: true, doubts: [] })
})

it('accepts an upper limit on a quotient', async () => {
  const gate = await openGate(
    makeProject({
      'share.py': 'def percent(done, total):\n    return done * 100 // total\n',
      'test_share.py': `
        from share import percent

        def test_half():
            assert percent(5, 10) == 50

        def test_more_than_all():
            assert percent(12, 10) == 100
      `,
    }),
  )
  const verdict = await gate.prove(
    editing('share.py', 'done * 100 // total', 'min(done * 100 // total, 100)'),
  )
  await gate.close()
  expect(outcomeOf(verdict)).toBe('accepted')
})
