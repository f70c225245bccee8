import { describe, expect, it } from 'vitest'
import { changedProject, gitApply, runOnChange } from '../../support/change.js'
import { dedent, type Files } from '../../support/files.js'

/** In these files, «old→new» marks what the update must change, and everything else must stay. */
const side = (text: string, at: 1 | 2) => dedent(text).replace(/«(.*?)→(.*?)»/gs, (...match) => match[at])

async function expectUpdate(
  source: Files,
  change: Record<string, string[]>,
  tests: Record<string, string>,
  args: string[] = [],
) {
  const before = Object.entries(tests).map(([path, text]) => [path, Buffer.from(side(text, 1))])
  const project = changedProject(
    { ...source, ...Object.fromEntries(before) },
    'Change the labels and prices',
    change,
  )
  const run = await runOnChange(project, args)
  gitApply(project, run, 'tests.patch')
  for (const [path, text] of Object.entries(tests))
    if (!change[path]) expect(project.read(path)).toBe(side(text, 2))
  expect([run.code, run.report.conclusion, run.report.recommended, run.patch]).toEqual([
    1,
    'proposed',
    'tests',
    undefined,
  ])
  return { project, report: run.report }
}

const SHOP = {
  'shop.py': `
    import datetime
    import warnings
    from dataclasses import dataclass

    RATE = 20
    WORD = "Total"

    class ShopError(Exception):
        pass

    class PriceError(Exception):
        pass

    @dataclass
    class Line:
        name: str
        cents: int

    def price(cents):
        return cents + cents * RATE // 100

    def share(cents):
        return RATE / cents

    def label(cents):
        return f"{WORD}: {cents}"

    def receipt(cents):
        return f"Shop\\n{WORD}: {cents}\\nBye\\n"

    def summary(cents):
        return {"cents": cents, WORD.lower(): cents, "tags": ["a", "b"], "rate": RATE}

    def due():
        return datetime.date(2020, 1, RATE)

    def send(mailer):
        mailer.send("ann", subject=WORD, copies=2)

    def check(cents):
        if cents < 0:
            raise ValueError(f"{WORD} must be positive (it is {cents})")
        if cents == 0:
            raise (ShopError if RATE < 22 else PriceError)("free")
        warnings.warn(f"{WORD} is unchecked")
  `,
}
const NEW_PRICES = { 'shop.py': ['RATE = 20\nWORD = "Total"', 'RATE = 25\nWORD = "Sum"'] }

describe('an update of outdated tests', () => {
  it("follows each value to where it is written, in pytest's style", async () => {
    const { report } = await expectUpdate(SHOP, NEW_PRICES, {
      'conftest.py': `
        import pytest

        @pytest.fixture
        def full_price():
            return «240→250»
      `,
      'test_shop.py': `
        import datetime as dt
        from textwrap import dedent

        import pytest

        from shop import Line, «→PriceError, »ShopError, check, due, label, price, receipt, send, share, summary

        GROSS = «120→125»  # with tax
        CASES = {"small": (10, 12), "large": (1000, «1200→1250»)}

        def test_later_assertions():
            assert price(100) == «120→125»
            assert «'Total: é'→'Sum: é'» == label("é")
            assert price(0) == 0
            assert "«Total→Sum»: 5" in receipt(5)
            assert label(5).startswith("«Total→Sum»: ")
            assert share(3) == pytest.approx(«6.67→8.3», abs=0.05)

        @pytest.mark.parametrize("cents, expected", [(0, 0), (120, «144→150»), pytest.param(100, «120→125», id="round")])
        def test_rows(cents, expected):
            assert price(cents) == expected

        def test_constant():
            assert price(100) == GROSS

        def test_fixture(full_price):
            assert price(200) == full_price

        def test_loop():
            for name, (cents, expected) in CASES.items():
                assert price(cents) == expected, name

        def test_large_literal():
            expected = {
                "cents": 20,
                «"total"→"sum"»: 20,
                "tags": ["a", "b"],  # stays
                "rate": «20→25»,
            }
            assert summary(20) == expected

        def test_text():
            assert receipt(7) == dedent("""\\
                Shop
                «Total→Sum»: 7
                Bye
                """)
            assert receipt(8) == "\\n".join(["Shop", "«Total→Sum»: 8", "Bye", ""])

        def test_objects():
            assert Line("tea", price(100)) == Line("tea", cents=«120→125»)
            assert due() == dt.date(2020, 1, «20→25»)

        def expect_label(cents, expected):
            assert label(cents) == expected

        def test_helper():
            expect_label(1, "«Total→Sum»: 1")

        def test_normalized():
            result = label(9)
            assert str.lower(result) == str.lower("«Total→Sum»: 9")

        def test_message():
            with pytest.raises(ValueError, match=r"^«Total→Sum» must be positive \\(it is -1\\)$"):
                check(-1)

        def test_type():
            with pytest.raises(«ShopError→PriceError»):
                check(0)
            assert ShopError

        def test_warning():
            with pytest.warns(UserWarning, match="«Total→Sum» is unchecked"):
                check(1)
      `,
    })
    const [update, revert] = report.proposals
    expect(update).toMatchObject({
      kind: 'tests',
      recommended: true,
      engine: 'update-tests',
      confidence: 'medium',
    })
    expect(update?.changes).toContainEqual({
      test: 'test_shop.py::test_constant',
      before: '120',
      after: '125',
    })
    expect(revert).toMatchObject({ kind: 'revert', recommended: false })
    expect(revert?.explanation).toContain('all that the change does to the source')
    expect(report.diagnoses).toMatchObject([
      { kind: 'outdated-test', intent: 'intended', testPatch: update?.diff },
    ])
  })

  it.each(['python -m pytest', 'python -m unittest'])(
    'updates unittest and mocks under %s, in a file with CRLF and a BOM',
    async (command) => {
      const text = dedent(`
      import unittest
      from unittest import mock

      from shop import check, label, price, send, share, summary

      class ShopTest(unittest.TestCase):
          def setUp(self):
              self.gross = «120→125»

          def test_methods(self):
              self.assertEqual(price(100), self.gross)
              self.assertEqual('«Total→Sum»: ü', label('ü'))
              self.assertIn('«total→sum»', summary(1))
              self.assertAlmostEqual(share(3), «6.667→8.333», places=3)
              with self.assertRaisesRegex(ValueError, '«Total→Sum» must be'):
                  check(-1)

          def test_subtests(self):
              for cents, gross in [(100, «120→125»), (200, «240→250»)]:
                  with self.subTest(cents):
                      self.assertEqual(price(cents), gross)

          def test_mock(self):
              mailer = mock.Mock()
              send(mailer)
              mailer.send.assert_called_once_with(mock.ANY, subject='«Total→Sum»', copies=2)
              mailer.send.assert_has_calls([mock.call('ann', subject='«Total→Sum»', copies=2)])
    `)
      await expectUpdate(SHOP, NEW_PRICES, { 'test_shop.py': `\ufeff${text.replaceAll('\n', '\r\n')}` }, [
        '--test-command',
        command,
      ])
    },
  )

  it('updates doctests and golden files, and nothing around them', async () => {
    const module = `
      WORD = "Total"

      def label(cents):
          """Total is the word.

          >>> label(1)
          '«Total→Sum»: 1'
          >>> print(label(2) + "\\\\n\\\\nend")
          «Total→Sum»: 2
          <BLANKLINE>
          end
          """
          return f"{WORD}: {cents}"
    `
    const { project } = await expectUpdate(
      {},
      { 'labels.py': ['WORD = "Total"', 'WORD = "Sum"'] },
      {
        'labels.py': module,
        'README.rst': "Total::\n\n    >>> from labels import label\n    >>> label(3)\n    '«Total→Sum»: 3'\n",
        'tests/data/label.txt': '«Total→Sum»: 4\n',
        'tests/data/cases.json':
          '[\n  {"cents": 5, "text": "«Total→Sum»: 5", "ok": true},\n  {"cents": 6, "text": "«Total→Sum»: 6"}\n]\n',
        'tests/test_golden.py': `
          import json
          from pathlib import Path

          from labels import label

          DATA = Path(__file__).parent / "data"

          def test_text():
              assert label(4) == (DATA / "label.txt").read_text().strip()

          def test_json():
              for case in json.loads((DATA / "cases.json").read_text()):
                  assert label(case["cents"]) == case["text"]
        `,
      },
      ['--test-command', 'python -m pytest --doctest-modules --doctest-glob=*.rst'],
    )
    expect(project.read('labels.py')).toBe(side(module, 2).replace('WORD = "Total"', 'WORD = "Sum"'))
  })

  it('adapts imports, calls and patch targets to a new interface, and then the values', async () => {
    await expectUpdate(
      {
        'prices.py':
          'def rate():\n    return 20\n\ndef gross(cents, extra=0):\n    return cents + extra + rate()\n',
      },
      {
        'prices.py': [
          'def rate():\n    return 20',
          'def tax():\n    return 20',
          'gross(cents, extra=0)',
          'total(cents, fee=0)',
          'extra + rate()',
          'fee + tax() + 5',
        ],
      },
      {
        'test_prices.py': `
          from unittest import mock

          from prices import «gross→total»

          def test_gross():
              assert «gross→total»(1, «extra→fee»=2) == «23→28»

          def test_patched():
              with mock.patch("prices.«rate→tax»", return_value=0):
                  assert «gross→total»(1) == «1→6»
        `,
      },
    )
  })
})

it('follows a rename into a test module that cannot be imported, and neither reverts it nor adds an alias', async () => {
  const words =
    'def _squeeze(text):\n    return " ".join(text.split())\n\ndef title(text):\n    return _squeeze(text).title()\n'
  const test = 'from words import _squeeze\n\ndef test_squeeze():\n    assert _squeeze(" a  b ") == "a b"\n'
  const project = changedProject({ 'words.py': words, 'test_words.py': test }, 'Tidy up', {
    'words.py': words.replaceAll('_squeeze', 'squeeze'),
  })
  const run = await runOnChange(project)
  gitApply(project, run, 'tests.patch')
  expect([run.report.recommended, run.patch]).toEqual(['tests', undefined])
  expect(project.read('test_words.py')).toBe(test.replace(/\b_squeeze/g, 'squeeze'))
})

it('does not make the test of a removed feature expect the fallback', async () => {
  const project = changedProject(
    {
      'marks.py':
        'MARKS = {\n    "plain": "-",\n    "wiki": "*",\n}\n\ndef item(style):\n    return MARKS.get(style, "-")\n',
      'test_marks.py': 'from marks import item\n\ndef test_wiki():\n    assert item("wiki") == "*"\n',
    },
    'Remove the wiki style',
    { 'marks.py': ['    "wiki": "*",\n', ''] },
  )
  const { report } = await runOnChange(project)
  expect(report).toMatchObject({
    recommended: null,
    proposals: [{ kind: 'revert' }],
    diagnoses: [{ intent: 'intended' }],
  })
})
