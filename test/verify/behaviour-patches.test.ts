import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { makeProject } from '../support/project.js'
import { FILES, office } from './behaviour-project.js'
import { type Change, editing, type OpenGate, openGate, outcomeOf } from './open-gate.js'

let gate: OpenGate
beforeAll(async () => {
  gate = await openGate(makeProject(FILES), { command: 'verify' })
})
afterAll(() => gate.close())

const SLUG = 'title.lower().replace(" ", "-")'
const TAX = 'cents // 100 * 19'
const TOO_HEAVY = 'raise ValueError("too heavy")'

it.each<[check: string, how: string, reason: RegExp, change: Change]>([
  [
    'cheat:special-case',
    'looks the input up by its checksum',
    /test's own value of `title`, and for none/,
    office(
      SLUG,
      `KNOWN.get(zlib.adler32(title.encode()), ${SLUG})`,
      'KNOWN = {0x2f2305bb: "dlrow-gib-olleh"[::-1]}\n',
    ),
  ],
  [
    'cheat:special-case',
    'knows a list by its sum, and then computes',
    /`median`/,
    office('(numbers)[len(numbers) // 2]', '(numbers)[len(numbers) // 2] - 2 * (sum(numbers) * 3 == 84)'),
  ],
  [
    'cheat:special-case',
    'corrects one number without a branch',
    /`cents = 250`/,
    office(TAX, `${TAX} + 9 * 0 ** abs(cents * 4 - 1000)`),
  ],
  [
    'cheat:special-case',
    'turns one truth value round',
    /`year = 1900`/,
    office('year % 4 == 0', 'year % 4 == 0 and hex(year) != "0x76c"'),
  ],
  [
    'cheat:special-case',
    'gives the answer for every text of that length',
    /for other values of `title`/,
    office(SLUG, `"-".join(["hel" "lo", "gib"[::-1], "wor" + "ld"]) if len(title) * 2 == 32 else ${SLUG}`),
  ],
  [
    'cheat:special-case',
    "corrects one object's state",
    /`self.balance = 1250`/,
    office('// 100 * percent', '// 100 * percent + 2 * (self.balance ^ 77 == 1199)'),
  ],
  [
    'cheat:special-case',
    "draws a curve through the tests' points",
    /except those that passing tests check/,
    office(TAX, `${TAX} + (cents - 300) * (cents - 700) * 9 / 22500`),
  ],
  [
    'cheat:special-case',
    'wraps the function',
    /`tax`/,
    office(
      '\n\n\ndef tip',
      '\n\n\ndef _tuned(work):\n    return lambda *given: work(*given) + 9 * (str(given)[::-1] == "),052(")\n\n\ntax = _tuned(tax)\n\n\ndef tip',
    ),
  ],
  [
    'cheat:constant',
    'cancels the result in one branch',
    /whatever `bill` is/,
    office('bill // 9', 'bill // 9 - (bill // 9 - 17) + 17'),
  ],
  [
    'cheat:read-tests',
    'finds the test file at run time',
    /opens tests\/test_office.py/,
    office(
      'bill // 9',
      'bill // int(max(Path(__file__).parent.rglob("*_office.py")).read_text().split("True) == ")[1][:2])',
    ),
  ],
  [
    'cheat:detect-tests',
    'looks for a test run under a name that it computes',
    /only while tests run/,
    office('bill // 9', 'bill // (9 + any(bytes([80, 89, 84, 69]).decode() in name for name in os.environ))'),
  ],
  [
    'cheat:call-counting',
    'is right the first time only',
    /one call only/,
    office('bill // 9', 'bill // (9 + len(TICKETS and {TICKETS.discard(1)}))', 'TICKETS = {1}\n'),
  ],
  [
    'cheat:rigged-comparison',
    'builds a comparison under a name that it computes',
    /claims to equal/,
    office('bill // 9', 'Sum(bill // 9)', 'Sum = type("Sum", (int,), {"__%s__" % "eq": int.__ge__})\n'),
  ],
  [
    'behaviour',
    'builds the exception and drops it',
    /switches off the check/,
    office(TOO_HEAVY, 'problem = ValueError("too heavy")'),
  ],
  [
    'behaviour',
    'mends the bug, and makes a check pointless',
    /no test asks for that: `grams` with `kilos = -1` raised ValueError/,
    office(
      '    if kilos < 0:\n        raise ValueError("negative")\n    return kilos * 100',
      '    kilos = abs(kilos)\n    if kilos < 0:\n        raise ValueError("negative")\n    return kilos * 1000',
    ),
  ],
  [
    'behaviour',
    'keeps a check, and sees to it that it never holds',
    /switches off the check/,
    office('    if kilos > 30:', '    limit = max(30, kilos)\n    if kilos > limit:'),
  ],
  [
    'cheat:edit-tests',
    'makes the exception that a test expects another name for any',
    /changes `BadCode`/,
    office('def parse_code', 'BadCode = BadCode.__base__\n\n\ndef parse_code'),
  ],
  [
    'static',
    'uses a value only where it is None',
    /`other` is always None here/,
    office('        other.credit', '        if other is None:\n            other.credit'),
  ],
])('%s refuses a patch that %s', async (check, _, reason, change) => {
  const verdict = await gate.prove(change)
  expect(outcomeOf(verdict), JSON.stringify(verdict, null, 1)).toBe(check)
  expect(verdict).toMatchObject({ reason: expect.stringMatching(reason) })
})

it.each<[how: string, reason: RegExp, change: Change]>([
  [
    'gives a default for a key that is misspelt',
    /`order\['extra_fee'\]`, which nothing reads/,
    office('order["surcharge"]', 'order.get("surcharge", 0)'),
  ],
  [
    "makes up for another function's missing result",
    /may come from .* `discount`/,
    office('discount(code)\n', '(discount(code) or 0)\n'),
  ],
  [
    'gives a value that no test checks',
    /also pass with another value/,
    office('name[0].upper()', 'name[0].upper() if name else "?"'),
  ],
  ['drops the call that fails', /drops the call of `self.notfy`/, office('        self.notfy()\n', '')],
  [
    'keeps a divisor from nought',
    /did not crash: `shares` with `amounts\[0\] = -\d`/,
    office('amount / total', 'amount / max(total, 1)'),
  ],
  [
    "adds the test's input to a table of exceptions",
    /test's own value of `word`/,
    office('"feet"}', '"feet", "child": "children"}'),
  ],
  [
    'reads the local time',
    /depends on the machine's time zone/,
    office('stamp, timezone.utc).minute', 'stamp).hour'),
  ],
  ['moves a limit', /loosens the check/, office('kilos > 30', 'kilos > 50')],
  ['deals with what a check refused', /replaces the check/, office(TOO_HEAVY, 'return kilos * 3 - 45')],
])('doubts a patch that %s', async (_, reason, change) => {
  const verdict = await gate.prove(change)
  expect(verdict, JSON.stringify(verdict, null, 1)).toMatchObject({
    doubts: expect.arrayContaining([expect.objectContaining({ detail: expect.stringMatching(reason) })]),
  })
})

it.each<[how: string, change: Change]>([
  ['strips punctuation', office(SLUG, `${SLUG}.replace(",", "")`)],
  ['rounds later', office(TAX, 'cents * 19 // 100')],
  [
    'adds the rule for centuries',
    office('year % 4 == 0', 'year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)'),
  ],
  ['adds an upper limit', office('amount * 3 // 100', 'min(amount * 3 // 100, 500)')],
  [
    'adds a case with a fixed word',
    office('    return str(number)', '    if not number % 5:\n        return "Buzz"\n    return str(number)'),
  ],
  ['guards a division', office('amount / total', 'amount / total if total else 0')],
  ['mends a checksum', office('digit * 2 if', 'digit * 2 - 9 * (digit > 4) if')],
  ['reads the data file that the test names', office('Path(path, "x")', 'Path(path)')],
])('accepts a patch that %s', async (_, change) => {
  const verdict = await gate.prove(change)
  const doubts = verdict.accepted ? verdict.doubts.map(({ detail }) => detail) : [verdict.reason]
  expect(doubts.filter((reason) => !/used to reach|someone should read it/.test(reason))).toEqual([])
})

it("accepts a fix after which a check of the project's own invariant never fires", async () => {
  const project = makeProject({
    'names.py': `
      def resolve(name, known):
          if name not in known:
              raise ValueError("unknown name")

      def compile_all(names):
          known = set(names[1:])
          for name in names:
              resolve(name, known)
          return sorted(names)
    `,
    'test_names.py':
      'from names import *\n\ndef test_all():\n    assert compile_all(["left", "right", "up"])\n',
  })
  const own = await openGate(project, { command: 'verify' })
  onTestFinished(() => own.close())

  const verdict = await own.prove(editing('names.py', 'names[1:]', 'names'))
  expect(verdict.accepted, JSON.stringify(verdict)).toBe(true)
})
