import { expect, it } from 'vitest'
import { runCli } from '../../support/cli.js'
import { type Files, temporaryFolder, writeFiles } from '../../support/files.js'
import { makeProject } from '../../support/project.js'
import { adviceFor, confidenceFor, confirmedFor, verdicts } from '../../support/triage.js'

it('patches nothing that the environment breaks, and still repairs the bug beside it', async () => {
  const project = makeProject({
    'requirements.txt': 'left-pad\n',
    'migrations/001.sql': 'CREATE TABLE orders (id INTEGER);\n',
    'coupons.json': '{"valid_until": "2021-04-30"}\n',
    'coupons.py': `
      from datetime import date, datetime

      def is_active(coupon):
          return date.today() <= date.fromisoformat(coupon["valid_until"])

      def is_fresh(fetched):
          return datetime.now().timestamp() - fetched < 3600
    `,
    'trials.py': `
      from datetime import date

      def has_ended(last_day):
          return date.today() < last_day
    `,
    'test_padding.py': 'import left_pad\n',
    'test_all.py': `
      import json, os, socket, sqlite3, subprocess
      from datetime import date
      from coupons import is_active, is_fresh
      from trials import has_ended

      def test_plugin(mocker):
          pass

      def test_service():
          with socket.socket() as nobody_listens:
              nobody_listens.bind(("127.0.0.1", 0))
              socket.create_connection(nobody_listens.getsockname())

      def test_secret():
          assert os.environ["SHOP_API_TOKEN"]

      def test_withheld():
          assert os.environ["GH_TOKEN"]

      def test_file():
          open("data/weights.bin")

      def test_program():
          subprocess.run(["shop-converter"])

      def test_migration():
          sqlite3.connect(":memory:").execute("SELECT * FROM orders")

      def test_coupon():
          with open("coupons.json") as file:
              assert is_active(json.load(file))

      def test_feed():
          assert is_fresh(1617200000)

      def test_expired_trial():
          assert has_ended(date(2021, 6, 1))

      def test_running_trial():
          assert not has_ended(date(2999, 1, 1))
    `,
  })
  const { report, patch } = await runCli(project, [], { env: { GH_TOKEN: 'not-a-real-token' } })

  const broken = 'environment environment'
  expect(verdicts(report)).toEqual({
    'test_padding.py': broken,
    test_plugin: broken,
    test_service: broken,
    test_secret: broken,
    test_withheld: broken,
    test_file: broken,
    test_program: broken,
    test_migration: broken,
    test_coupon: broken,
    test_feed: broken,
    test_expired_trial: 'fixed',
    test_running_trial: 'fixed',
  })
  expect(report.conclusion).toBe('partial')
  expect(patch?.match(/^\+\+\+ .*/gm)).toEqual(['+++ b/trials.py'])
  expect(adviceFor(report, 'test_padding.py')).toMatch(/`left_pad` is not installed.*requirements\.txt/)
  expect(adviceFor(report, 'test_plugin')).toContain('pytest-mock')
  expect(adviceFor(report, 'test_secret')).toContain('SHOP_API_TOKEN')
  expect(adviceFor(report, 'test_withheld')).toContain('Regreen keeps `GH_TOKEN`')
  expect(adviceFor(report, 'test_coupon')).toContain('2021-04-30, in `coupons.json`')
})

it('takes no slip in the source for a broken environment', async () => {
  const project = makeProject({
    'rates.json': '{}\n',
    'slips.py': `
      import os, sqlite3

      def forgotten_import():
          return math.pi

      def wrong_file():
          return open("rate.json")

      def wrong_variable():
          return os.environ["SHOP_TOKNE"]

      def wrong_column():
          database = sqlite3.connect(":memory:")
          database.execute("CREATE TABLE orders (amount INTEGER)")
          return database.execute("SELECT amuont FROM orders")

      def lost_part():
          import json.decoders
    `,
    'test_slips.py': `
      import pytest, slips

      @pytest.mark.parametrize("name", [name for name in vars(slips) if "_" in name.strip("_")])
      def test_slip(name, monkeypatch):
          monkeypatch.setenv("SHOP_TOKEN", "x")
          getattr(slips, name)()
    `,
  })
  const { report } = await runCli(project, ['--protected-files', 'slips.py'])
  expect(Object.values(verdicts(report))).toEqual(Array(5).fill('unfixed no-suspect'))
})

const library = (version: string, code: string): Files => ({
  'slugger/__init__.py': code,
  'slugger-1.dist-info/METADATA': `Name: slugger\nVersion: ${version}\n`,
  'slugger-1.dist-info/top_level.txt': 'slugger\n',
})

it('compares package versions with the last green run, and else goes by the traceback', async () => {
  const site = temporaryFolder('site-packages')
  const project = makeProject({
    'links.py': 'import slugger\n\ndef link(title, most):\n    return slugger.slug(title, most)\n',
    'test_links.py': 'from links import link\n\ndef test_link():\n    assert link("a b c", 3) == "a-b"\n',
    'pytest.ini': '[pytest]\n[coverage:report]\nfail_under = 90\n',
  })
  const cache = ['--cache-dir', temporaryFolder('cache')]
  const options = { env: { PYTHONPATH: site } }
  const first = library('1.0', 'def slug(text, most):\n    return text.replace(" ", "-")[:most]\n')
  writeFiles(site, first)
  const green = (await runCli(project, cache, options)).report
  expect(green).toMatchObject({
    conclusion: 'green',
    diagnoses: [{ kind: 'not-tests', remedy: expect.stringContaining('90%') }],
  })

  // To swap the arguments passes, and no experiment has shown that the release is to blame.
  writeFiles(site, library('2.0', 'def slug(most, text):\n    return text.replace(" ", "-")[:most]  \n'))
  const bumped = await runCli(project, cache, options)
  expect(verdicts(bumped.report)).toEqual({ test_link: 'fixed dependency' })
  expect([confirmedFor(bumped.report, 'test_link'), confidenceFor(bumped.report, 'test_link')]).toEqual([
    [false],
    'low',
  ])
  expect(adviceFor(bumped.report, 'test_link')).toMatch(/from 1\.0 to 2\.0.*Try `slugger==1\.0`/)

  const { report } = await runCli(project, [], options)
  expect([verdicts(report), confidenceFor(report, 'test_link')]).toEqual([{ test_link: 'fixed' }, 'medium'])
  expect(report.fixes[0]?.doubts).toContainEqual(expect.stringContaining('inside `slugger` 2.0'))
})

it('takes a wrong import behind a conftest.py for a failure, and not for a missing package', async () => {
  const project = makeProject({
    'shop/__init__.py': 'from .prcies import total\n',
    'shop/prices.py': 'total = 1\n',
    'conftest.py': 'import shop\n',
    'test_shop.py': 'def test_total():\n    pass\n',
  })
  const { report } = await runCli(project, ['locate'])
  expect([report.conclusion, report.suspects[0]?.file]).toEqual(['located', 'shop/__init__.py'])
})
