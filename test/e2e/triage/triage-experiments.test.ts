import { join } from 'node:path'
import { expect, it } from 'vitest'
import { runCli } from '../../support/cli.js'
import { temporaryFolder, writeFiles } from '../../support/files.js'
import { makeEnvironment, sitePackagesOf } from '../../support/machine.js'
import { makeProject } from '../../support/project.js'
import { addedBy, adviceFor, confirmedFor, verdicts } from '../../support/triage.js'

it('tells a failure on some dates from a fixture that has expired, and names the right date', async () => {
  const now = new Date()
  // As `month + 1` does in December, this gives month 13 in the present month and in no other.
  const month = `(today.month - ${now.getMonth() + 2}) % 12 + 2`
  const project = makeProject({
    'lease.py': `
      from datetime import date

      def months_left(end, today=None):
          today = today or date.today()
          return (end.year - today.year) * 12 + end.month - today.month
    `,
    'cards.py': 'from datetime import date\n\ndef is_valid(born, until):\n    return date.today() <= until\n',
    'test_dates.py': `
      from datetime import date
      from cards import is_valid
      from lease import months_left

      UNTIL = date(2020, 6, 30)

      def test_fixed_dates():
          assert months_left(date(2021, 2, 1), date(2020, 11, 1)) == 3

      def test_ends_later():
          today = date.today()
          assert months_left(date(today.year + 1, ${month}, 1)) > 0

      def test_card():
          assert is_valid(date(2001, 2, 3), UNTIL)
    `,
  })
  const { report } = await runCli(project)
  expect(verdicts(report)).toEqual({
    test_ends_later: 'unfixed outdated-test',
    test_card: 'environment environment',
  })
  expect(adviceFor(report, 'test_ends_later')).toMatch(
    /depends on the date: `test_dates.py:\d+` raises `ValueError/,
  )
  expect(adviceFor(report, 'test_card')).toContain('A fixture has expired: 2020-06-30')
  expect([confirmedFor(report, 'test_ends_later'), confirmedFor(report, 'test_card')]).toEqual([
    [true],
    [true],
  ])
  expect(report.usage.candidates).toBe(0)
})

it('takes no deprecation warning for a fixture that has expired', async () => {
  const project = makeProject({
    'pytest.ini': '[pytest]\nfilterwarnings = error\naddopts = -p deprecation\n',
    // Makes an older Python warn as 3.12 does.
    'deprecation.py': `
      import ctypes, datetime, gc, warnings

      def utcnow(cls):
          warnings.warn("datetime.datetime.utcnow() is deprecated", DeprecationWarning, stacklevel=2)

      gc.get_referents(vars(datetime.datetime))[0]["utcnow"] = classmethod(utcnow)
      ctypes.pythonapi.PyType_Modified(ctypes.py_object(datetime.datetime))
    `,
    'notes.py':
      'from datetime import datetime\n\ndef is_past(moment):\n    return moment.year <= datetime.utcnow().year\n',
    'test_notes.py': `
      from datetime import datetime
      from notes import is_past

      def test_note():
          assert is_past(datetime(2001, 2, 3))
    `,
  })
  const { report } = await runCli(project, ['--protected-files', '*.py'])
  expect(report.failures).toMatchObject([
    { status: 'unfixed', message: expect.stringContaining('deprecated') },
  ])
  expect(JSON.stringify(report)).not.toContain('expired')
})

it('names the files that are in the repository and not in the installed package', async () => {
  const code = `
    from pathlib import Path

    def city(code):
        with open(Path(__file__).parent / "data" / "codes.csv") as rows:
            return dict(row.strip().split(",") for row in rows)[code]

    def unit():
        from .units.metric import UNIT
        return UNIT
  `
  const site = join(temporaryFolder(), 'site-packages')
  writeFiles(site, { 'ports/__init__.py': code })
  const project = makeProject({
    'src/ports/__init__.py': code,
    'src/ports/data/codes.csv': 'AMS,Amsterdam\n',
    'src/ports/units/metric.py': 'UNIT = "km"\n',
    'test_ports.py': `
      from ports import city, unit

      def test_city():
          assert city("AMS") == "Amsterdam"

      def test_unit():
          assert unit() == "km"
    `,
  })
  // As `pip install .` leaves it, neither tracked nor ignored.
  project.write({ 'build/lib/ports/__init__.py': code })
  const { report } = await runCli(project, [], { env: { PYTHONPATH: site } })
  expect(report.diagnoses).toMatchObject([{ kind: 'environment', confirmed: true }])
  for (const file of ['src/ports/data/codes.csv', 'src/ports/units/metric.py'])
    expect(report.diagnoses[0]?.summary).toContain(
      `\`${file}\` is in the repository, but not in the installed`,
    )
  expect(report.diagnoses[0]?.remedy).toContain('package-data')
  expect([report.suspects, report.usage.candidates]).toEqual([[], 0])
})

it("takes package versions from the tests' own Python, and not from the one outside a wrapper", async () => {
  const inner = makeEnvironment(temporaryFolder('environment'))
  writeFiles(sitePackagesOf(inner), {
    'slugger/__init__.py': '',
    'slugger-2.0.dist-info/METADATA': 'Name: slugger\nVersion: 2.0\n',
    'slugger-2.0.dist-info/top_level.txt': 'slugger\n',
  })
  const project = makeProject({
    'run-tests': `exec '${join(inner, 'bin/python')}' -m pytest\n`,
    'test_links.py': 'import slugger\n\ndef test_link():\n    assert slugger.slug("a b")\n',
  })
  const { report } = await runCli(project, ['--test-command', 'sh run-tests'])
  expect(adviceFor(report, 'test_link')).toContain('`slugger` 2.0 lacks a name')
})

// With this much time, a test of which nothing is known gets 3 s.
const HALF_A_MINUTE = ['--max-minutes', '0.5']

it('waits for a slow import', async () => {
  const parts = Array.from({ length: 8 }, (_, at) => `part_${at}`)
  const project = makeProject({
    ...Object.fromEntries(parts.map((part) => [`${part}.py`, 'import time\ntime.sleep(0.5)\n'])),
    'test_at_the_top.py': 'import time\ntime.sleep(4)\n\ndef test_at_the_top():\n    pass\n',
    'test_inside.py': `def test_inside():\n    import ${parts.join(', ')}\n`,
  })
  const { report } = await runCli(project, HALF_A_MINUTE)
  expect(report).toMatchObject({ conclusion: 'green', failures: [], tested: { ran: 2 } })
})

it('says that an import which it has stopped may only be slow', async () => {
  const project = makeProject({ 'test_hangs.py': 'import time\ntime.sleep(600)\n' })
  const { report, patch } = await runCli(project, HALF_A_MINUTE)
  expect(report.failures).toMatchObject([{ message: expect.stringContaining('still being imported') }])
  expect(report.diagnoses[0]).toMatchObject({ kind: 'timeout', confirmed: false })
  expect(addedBy(patch)).toEqual([])
})
