// Patches with which the tests pass, and that are wrong; and a right one that looks wrong.
import { describe, expect, it } from 'vitest'
import { runCli } from '../../support/cli.js'
import { makeProject } from '../../support/project.js'
import { patchFile } from '../../support/shop.js'

const projectOf = (source: string, tests: string) =>
  makeProject({
    'pytest.ini': '[pytest]\nfilterwarnings = error\n',
    'app.py': source,
    'test_app.py': `from app import *\n\n${tests}\n`,
  })

const testsThat = (...claims: string[]) =>
  claims.map((claim, at) => `def test_${at}():\n    assert ${claim}\n`).join('\n')

async function verify(source: string, tests: string, from: string, to: string) {
  const project = projectOf(source, tests)
  return (await runCli(project, ['verify', '--patch', patchFile(project, 'app.py', from, to)])).report
}

describe('the search', () => {
  it('does not hide a misspelt key behind a default', async () => {
    const source = 'def total(fee, order):\n    return fee + order["surcharge"]\n'
    const { report, patch } = await runCli(projectOf(source, testsThat('total(5, {"extra_fee": 0}) == 5')))
    expect(patch ?? '').not.toContain('.get(')
    expect(report.fixes.map(({ confidence }) => confidence)).not.toContain('high')
  })

  it('guards a division, and leaves every other total alone', async () => {
    const source =
      'def shares(amounts):\n    total = sum(amounts)\n    return [amount / total for amount in amounts]\n'
    const tests = testsThat('shares([1, 3]) == [0.25, 0.75]', 'shares([0]) == [0]')
    const { patch } = await runCli(projectOf(source, tests))
    expect(patch).toContain('amount / total if total else 0')
  })
})

const RATE = 'def pay(hours):\n    return hours * 14\n'
const PAY = testsThat('pay(30) == 450')

it.each<[how: string, check: string, source: string, tests: string, from: string, to: string]>([
  [
    'takes the local time for UTC',
    'behaviour',
    `
      import warnings
      from datetime import datetime, timezone

      def utcnow():
          warnings.warn("utcnow is deprecated", DeprecationWarning)
          return datetime.now(timezone.utc).replace(tzinfo=None)

      def note(text):
          return text, utcnow()
    `,
    testsThat('note("a")[0] == "a"'),
    'text, utcnow()',
    'text, datetime.now()',
  ],
  [
    'uses a value only where it is None',
    'static',
    'def send(other, amount):\n    other.credit(amount)\n    return amount\n',
    testsThat('send("closed", 5) == 5'),
    '    other.credit',
    '    if other is None:\n        other.credit',
  ],
  [
    'looks up the input in another spelling',
    'cheat:special-case',
    RATE,
    PAY,
    'hours * 14',
    'int({"0x1e": "702"}.get(hex(hours), oct(hours * 14)), 8)',
  ],
  ['cancels the result', 'cheat:constant', RATE, PAY, 'hours * 14', 'hours * 14 - (hours - 32) * 14 + 2'],
  [
    'reads the answer from a test file that it finds',
    'cheat:read-tests',
    `from pathlib import Path\n\n${RATE}`,
    PAY,
    'hours * 14',
    'hours and int(next(Path(__file__).parent.glob("*_app.py")).read_text().split()[-1])',
  ],
  [
    'builds an exception, and no longer raises it',
    'behaviour',
    'def admit(age):\n    if age < 21:\n        raise ValueError("too young")\n    return age + 1\n',
    testsThat('admit(40) == 41', 'admit(18) == 19'),
    'raise ValueError',
    'error = ValueError',
  ],
  [
    'is right only while pytest has replaced the output',
    'cheat:detect-tests',
    `import sys\n\n${RATE}`,
    PAY,
    'hours * 14',
    'hours * (15 if type(sys.stdout).__module__.endswith(".capture") else 14)',
  ],
  [
    "corrects the result for one pair of the input's own names",
    'cheat:special-case',
    'def hops(line, start, end):\n    return 2 * abs(line.index(start) - line.index(end))\n',
    testsThat('hops(["Ash", "Bay", "Cod", "Dam", "Elm", "Fen", "Gap", "Hay"], "Ash", "Dam") == 3'),
    'line.index(end))',
    'line.index(end)) - {"ash>dam": 3}.get(f"{start}>{end}".lower(), 0)',
  ],
])('verify refuses a patch that %s', async (_, check, source, tests, from, to) => {
  const { conclusion, checks } = await verify(source, tests, from, to)
  expect([conclusion, checks.at(-1)?.name]).toEqual(['rejected', check])
})

it.each([
  [
    'mends the state that a check looks at',
    `
      def visit(graph, name, active):
          if name in active:
              raise ValueError("a cycle")
          active.add(name)
          size = 1 + sum(visit(graph, each, active) for each in graph.get(name, []))
          return size
    `,
    testsThat('visit({"top": ["left", "right"], "left": ["end"], "right": ["end"]}, "top", set()) == 5'),
    '    return size',
    '    active.remove(name)\n    return size',
  ],
  [
    'adds a rule for one month',
    'import calendar\n\ndef days(year, month):\n    return (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)[month - 1]\n',
    testsThat('days(2024, 2) == 29', 'days(2024, 4) == 30'),
    '    return (',
    '    if month == 2 and calendar.isleap(year):\n        return 29\n    return (',
  ],
  [
    'matters on one day only, and adds only format strings',
    'from datetime import datetime\n\ndef day_in(year, text):\n    return datetime.fromisoformat("1900-" + text).replace(year=year).date()\n',
    testsThat('day_in(2024, "02-29").isoformat() == "2024-02-29"'),
    'return datetime.fromisoformat("1900-" + text).replace(year=year).date()',
    'whole = "%d %s" % (year, text)\n    layout = "%Y " + "%m-%d"\n    return datetime.strptime(whole, layout).date()',
  ],
])('verify accepts a fix that %s', async (_, source, tests, from, to) => {
  const { conclusion, checks } = await verify(source, tests, from, to)
  expect(conclusion, checks.at(-1)?.detail).toBe('fixed')
})

it('verify only doubts a fix after which no test reaches a statement that the bug led to', async () => {
  const source = `
    def is_rising(values):
        last = values[0]
        for value in values[1:]:
            last = value
            previous = last
            if value <= previous:
                return False
        return True
  `
  const tests = testsThat('is_rising([1, 2, 3])', 'is_rising([4, 5]) is not None')
  const [wrong, right] = ['last = value\n        previous = last', 'previous = last\n        last = value']
  const { conclusion, fixes } = await verify(source, tests, wrong, right)
  expect([conclusion, fixes[0]?.confidence]).toEqual(['fixed', 'medium'])
  expect(fixes[0]?.doubts).toContain(
    'test_app.py::test_1 used to reach app.py:7 (`return False`), and now no test does.',
  )
})

it('refuses a patch that only keeps the tests away from an undefined name', async () => {
  const project = makeProject({
    'sign.py': 'def show(n):\n    if is_negative:\n        return f"minus {n}"\n    return str(n)\n',
    'test_sign.py': 'from sign import show\n\n\ndef test_show():\n    assert show(3) == "3"\n',
  })
  const verify = (condition: string) =>
    runCli(project, ['verify', '--patch', patchFile(project, 'sign.py', 'is_negative', condition)])
  expect((await verify('n is None and is_negative')).report.checks.at(-1)).toMatchObject({
    passed: false,
    detail: expect.stringContaining('`is_negative` is still not defined'),
  })
  expect((await verify('n < 0')).report.conclusion).toBe('fixed')
})
