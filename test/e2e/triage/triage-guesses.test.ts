import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { runCli } from '../../support/cli.js'
import { makeProject } from '../../support/project.js'
import { addedBy, adviceFor, confidenceFor, confirmedFor, verdicts } from '../../support/triage.js'

const testOf = (module: string, assertion: string) =>
  `import ${module}\n\ndef test_${module}():\n    assert ${module}.${assertion}\n`

it('corrects a wrong import, and asks for no package', async () => {
  const project = makeProject({
    'words.py': 'import ree\n\ndef count(text):\n    return len(re.findall(r"\\w+", text))\n',
    'helper_funcs.py': 'def twice(n):\n    return 2 * n\n',
    'prices.py': 'from helper import twice\n\ndef pair(price):\n    return twice(price)\n',
    'test_words.py': testOf('words', 'count("a b") == 2'),
    'test_prices.py': testOf('prices', 'pair(4) == 8'),
  })
  const { report, patch } = await runCli(project)
  expect(addedBy(patch)).toEqual(['from helper_funcs import twice', 'import re'])
  expect(report).toMatchObject({
    conclusion: 'fixed',
    diagnoses: [],
    fixes: [{ confidence: 'high' }, { confidence: 'high' }],
  })
})

it('corrects an import that stops conftest.py from loading', async () => {
  const project = makeProject({
    'shop.py': 'import jsno\n\ndef parse(text):\n    return jsno.loads(text)\n',
    'conftest.py': 'import shop\n',
    'test_shop.py': testOf('shop', 'parse("1") == 1'),
  })
  const { report, patch } = await runCli(project)
  expect(addedBy(patch)).toEqual(['import json', 'return json.loads(text)'])
  expect(report).toMatchObject({ conclusion: 'fixed', diagnoses: [], fixes: [{ confidence: 'medium' }] })
})

it('corrects the name of a program, and says that it may have been meant', async () => {
  const project = makeProject({
    'tools.py': `
      import subprocess

      def version():
          return subprocess.run(["gti", "--version"], capture_output=True, text=True).stdout
    `,
    'test_tools.py': testOf('tools', 'version().startswith("git version")'),
  })
  const { report, patch } = await runCli(project)
  expect(addedBy(patch)).toEqual([expect.stringContaining('["git", "--version"]')])
  expect(report).toMatchObject({ conclusion: 'fixed', diagnoses: [], fixes: [{ confidence: 'medium' }] })
  expect(report.fixes[0]?.doubts).toContainEqual(expect.stringContaining('takes `gti` for a typo'))
})

it('reads the variable that the test sets, though to set the other would pass too', async () => {
  const project = makeProject({
    'settings.py': 'import os\n\ndef database():\n    return os.environ["DB_URL"]\n',
    'conftest.py': `
      import pytest

      @pytest.fixture
      def configured(monkeypatch):
          monkeypatch.setenv("DATABASE_URL", "sqlite://")
    `,
    'test_settings.py': 'import settings\n\ndef test_database(configured):\n    assert settings.database()\n',
  })
  const { report, patch } = await runCli(project)
  expect(addedBy(patch)).toEqual(['return os.environ["DATABASE_URL"]'])
  expect(report).toMatchObject({ conclusion: 'fixed', diagnoses: [] })
})

it("connects to the port of the test's own server", async () => {
  const project = makeProject({
    'client.py': `
      import socket

      def peer_port(port):
          with socket.create_connection(("127.0.0.1", port + 1)) as connection:
              return connection.getpeername()[1]
    `,
    'test_client.py': `
      import contextlib, socket
      from client import peer_port

      def test_client():
          # The ports on both sides are the test's own too, and nothing listens on them.
          with contextlib.ExitStack() as stack:
              while True:
                  below, server, above = (stack.enter_context(socket.socket()) for _ in range(3))
                  server.bind(("127.0.0.1", 0))
                  port = server.getsockname()[1]
                  with contextlib.suppress(OSError):
                      below.bind(("127.0.0.1", port - 1))
                      above.bind(("127.0.0.1", port + 1))
                      break
              server.listen()
              assert peer_port(port) == port
    `,
  })
  const { report, patch } = await runCli(project)
  expect(addedBy(patch)).toEqual([expect.stringContaining('("127.0.0.1", port))')])
  expect(report).toMatchObject({ conclusion: 'fixed', diagnoses: [] })
  expect(report.fixes[0]?.doubts.join()).not.toContain('service')
})

it('offers no edit that does without what is missing, and words the cause as a guess', async () => {
  const project = makeProject({
    'requirements.txt': 'ujson\n',
    'setup.cfg': '[isort]\nknown_third_party =\n    left_pad\n',
    'codec.py': 'from ujson import dumps\n',
    'padding.py': 'import left_pad\n',
    'orders.py': `
      import socket

      def announce(address):
          socket.create_connection(address).close()

      def place(items, address):
          announce(address)
          return len(items)
    `,
    'api.py': 'import os\n\ndef headers():\n    return {"Authorization": os.environ["SHOP_API_KEY"]}\n',
    'test_api.py': `
      import api

      def test_api(monkeypatch):
          monkeypatch.setenv("TZ", "UTC")
          assert "Authorization" in api.headers()
    `,
    'test_codec.py': testOf('codec', 'dumps(1) == "1"'),
    'test_padding.py': testOf('padding', 'left_pad'),
    'test_orders.py': `
      import socket
      from orders import place

      def test_orders():
          with socket.socket() as nobody_listens:
              nobody_listens.bind(("127.0.0.1", 0))
              assert place(["tea"], nobody_listens.getsockname()) == 1
    `,
  })
  const { report, patch, stdout, folder } = await runCli(project)
  const markdown = readFileSync(join(folder, 'report.md'), 'utf8')
  expect(patch).toBeUndefined()
  expect(report.usage.candidates).toBeGreaterThan(0)
  expect(report.diagnoses.filter(({ confirmed }) => confirmed !== false)).toEqual([])
  expect(report.diagnoses.map(({ kind }) => kind)).not.toContain('ambiguous')
  expect(adviceFor(report, 'test_codec.py')).toContain('`requirements.txt` requires it')
  expect(adviceFor(report, 'test_padding.py')).toContain('Add the package')
  expect(adviceFor(report, 'test_orders')).toContain('Unconfirmed guess: A service cannot be reached')
  for (const view of [stdout, markdown]) expect(view).toContain('Unconfirmed guess: The module `left_pad`')
})

it('confirms a cause by supplying what is missing, and then tries no repair', async () => {
  const project = makeProject({
    'src/shop/__init__.py': 'NAME = "shop"\n',
    'api.py': 'import os\n\ndef headers():\n    return {"Authorization": os.environ["SHOP_API_TOKEN"]}\n',
    'test_api.py': testOf('api', 'headers().keys() == {"Authorization"}'),
    'test_shop.py': testOf('shop', 'NAME'),
  })
  const { report } = await runCli(project)
  expect(verdicts(report)).toEqual({
    test_api: 'environment environment',
    'test_shop.py': 'environment environment',
  })
  expect([confirmedFor(report, 'test_api'), confirmedFor(report, 'test_shop.py')]).toEqual([[true], [true]])
  expect(report.usage.candidates).toBe(0)
})

it('repairs a bug in a function that another test runs without its service', async () => {
  const project = makeProject({
    'orders.py': `
      import socket

      def total(price, quantity, address=None):
          amount = price + quantity
          if address:
              socket.create_connection(address).close()
          return amount
    `,
    'unused_port.py': `
      import socket

      nobody_listens = socket.socket()
      nobody_listens.bind(("127.0.0.1", 0))
    `,
    'test_orders.py': `
      from orders import total
      from unused_port import nobody_listens

      def test_total():
          assert (total(3, 4), total(5, 1)) == (12, 5)

      def test_announced():
          assert total(3, 4, nobody_listens.getsockname()) == 12
    `,
  })
  const { report, patch } = await runCli(project, ['--protected-files', 'unused_port.py'])
  expect(addedBy(patch)).toEqual(['amount = price * quantity'])
  expect([confidenceFor(report, 'test_total'), confirmedFor(report, 'test_announced')]).toEqual([
    'high',
    [false, false],
  ])
})
