import { expect, it } from 'vitest'
import { loadParser } from '../../src/python/syntax/parser.js'
import { judgeIntent } from '../../src/triage/change/intent.js'
import type { FailureFacts, IntentFacts } from '../../src/triage/change/intent-facts.js'
import { rewritesOf } from '../../src/triage/change/rewrites.js'

const parse = await loadParser()

const SOURCE = `RATE = 20

def price(order, fee=5):
    if order["count"] >= 10:
        return order["cents"] * 100 + 1
    return "Sold out"
`

type More = Partial<IntentFacts> & { kind?: FailureFacts['kind'] }

/** Judges one replacement, after which a test gets `actual`. */
function judge(
  from: string,
  to: string,
  actual: string,
  expected: string,
  { kind = 'result', ...more }: More = {},
) {
  const revert = {
    path: 'shop.py',
    before: Buffer.from(SOURCE.replace(from, to)),
    after: Buffer.from(SOURCE),
  }
  const failure = {
    kind,
    said: `assert ${actual} == ${expected}`,
    testText: 'def test_it():\n    assert price(ORDER) == EXPECTED\n',
    comparison: { actual, expected },
    isSnapshot: false,
  }
  return judgeIntent({
    stated: [],
    prose: [],
    rewrites: rewritesOf(revert, parse),
    subjects: ['price'],
    places: 1,
    failures: [failure],
    testEdits: [],
    hasOwnTests: false,
    failsOwnTests: false,
    ...more,
  })
}

const AMONG_OTHERS = { places: 2 }
const changelog = (text: string): More => ({
  prose: [{ file: 'CHANGELOG.md', kind: 'docs', text, isAtCulprit: false }],
})

it.each<[string, string, string, string, More]>([
  ['"Sold out"', '"Back soon"', "'Back soon'", "'Sold out'", AMONG_OTHERS],
  ['20', '21', '121', '120', AMONG_OTHERS],
  ['5', '7', '7', '5', AMONG_OTHERS],
  ['100', '250', '251', '101', {}],
])('takes %s becoming %s as intended, with nothing said', (from, to, ...rest) => {
  expect(judge(from, to, ...rest)).toMatchObject({
    verdict: 'intended',
    reasons: [expect.stringContaining(`has \`${to}\` where it had \`${from}\``)],
  })
})

it.each<[string, string, string, string, More]>([
  ['>=', '>', "'Sold out'", '101', {}],
  ['+ 1', '+ 2', '102', '101', {}],
  ['100', '10', '11', '101', AMONG_OTHERS],
  ['"Sold out"', '"Sodl out"', "'Sodl out'", "'Sold out'", AMONG_OTHERS],
  ['"cents"', '"count"', "{'count': 1001}", "{'cents': 101}", {}],
  ['20', '"20"', '', '', { kind: 'crash' }],
])('takes %s becoming %s as a slip, with nothing said', (...edit) => {
  expect(judge(...edit).verdict).toBe('slip')
})

it.each<[string, More, string]>([
  ['a changelog that has the new value', changelog('The factor is now 250.'), 'intended'],
  ['a changelog about something else', changelog('The logo is new.'), 'slip'],
  ['a title with the new value', { stated: ['Raise the price factor to 250'] }, 'intended'],
  ['a title about the function', { stated: ['Allow another price'] }, 'unclear'],
  ['a title that fits any commit', { stated: ['Update price'] }, 'slip'],
  ['other work on the function', { stated: ['Add a docstring to price'] }, 'slip'],
  ['a refactoring', { stated: ['Refactor the price'] }, 'slip'],
  ['an unticked box in a template', { stated: ['Tidy up\n\n- [ ] This is a breaking change'] }, 'slip'],
  [
    'the same edit in another test',
    { testEdits: [{ file: 'test_b.py', removed: 'x == 101', added: 'x == 251' }] },
    'intended',
  ],
  ["a failure of the change's own test", { stated: ['Change the price'], failsOwnTests: true }, 'slip'],
  ['a crash, whatever is said', { stated: ['feat!: change the price'], kind: 'crash' }, 'slip'],
])('weighs %s', (_, more, verdict) => {
  expect(judge('100', '250', '251', '101', { ...AMONG_OTHERS, ...more }).verdict).toBe(verdict)
})
