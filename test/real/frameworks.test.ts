import { execFileSync } from 'node:child_process'
import { chmodSync, mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { globSync } from 'tinyglobby'
import { beforeAll, describe, expect, it } from 'vitest'
import { runCli } from '../support/cli.js'
import { SANDBOXES } from '../support/namespaces.js'
import { makeProject } from '../support/project.js'
import { CLUB, expectRepair } from './club.js'
import { environmentWith, jobWith, step } from './environments.js'

it.each([
  [
    'pytest-asyncio',
    `
      import asyncio, pytest
      from club.ages import is_adult

      @pytest.mark.asyncio
      async def test_adults():
          answers = await asyncio.gather(*(asyncio.to_thread(is_adult, age) for age in (17, 18, 19)))
          assert answers == [False, True, True]
    `,
  ],
  [
    'hypothesis',
    `
      from hypothesis import given, strategies
      from club.ages import is_adult

      @given(strategies.integers(10, 25))
      def test_adults(age):
          assert is_adult(age) == (age not in range(18))
    `,
  ],
])('repairs with %s', async (plugin, test) => {
  const project = makeProject({ ...CLUB, 'tests/test_ages.py': test })
  const env = { ...jobWith(environmentWith(['pytest', plugin])), PYTHONPATH: 'src' }
  const before = project.state()
  expectRepair(await runCli(project, [], { env }))
  expect(project.state()).toEqual(before)
})

const SITE = {
  '.gitignore': '__pycache__/\n',
  'manage.py': `
    import os, sys
    from django.core.management import execute_from_command_line

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "settings")
    execute_from_command_line(sys.argv)
  `,
  'pytest.ini': '[pytest]\nDJANGO_SETTINGS_MODULE = settings\npython_files = tests.py\npythonpath = .\n',
  'settings.py': `
    import os

    INSTALLED_APPS = ["club"]
    DEFAULT_AUTO_FIELD = "django.db.models.AutoField"
    DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
    if "PORT" in os.environ:
        DATABASES["default"] = {"ENGINE": "django.db.backends.postgresql", "NAME": "postgres", "USER": "club"}
        DATABASES["default"].update(HOST="127.0.0.1", PORT=os.environ["PORT"])
  `,
  'club/__init__.py': '',
  'club/models.py': `
    from django.db import models

    class Member(models.Model):
        age = models.IntegerField()

    def is_adult(age):
        return age > 18

    def adults():
        return [member.age for member in Member.objects.order_by("age") if is_adult(member.age)]
  `,
  'club/tests.py': `
    from django.test import TestCase
    from club.models import Member, adults

    class MemberTest(TestCase):
        def test_adults(self):
            for age in (17, 18, 19):
                Member.objects.create(age=age)
            self.assertEqual(adults(), [18, 19])

        def test_children(self):
            Member.objects.create(age=3)
            self.assertEqual(adults(), [])
  `,
}

const djangoJob = () => jobWith(environmentWith(['pytest', 'pytest-django', 'django', 'psycopg[binary]']))

it("repairs under Django's own runner, in parallel on SQLite", async () => {
  const command = 'python manage.py test --parallel 2'
  expectRepair(await runCli(makeProject(SITE), ['--test-command', command], { env: djangoJob() }))
})

const SESSIONS = {
  'sessions.py': `
    import os, psycopg

    def run(sql):
        return psycopg.connect(os.environ["DSN"], autocommit=True).execute(sql)

    def is_expired(expires, now):
        run("delete from sessions" if expires < now else "select 1")
        return expires > now
  `,
  'test_sessions.py': `
    from sessions import is_expired, run

    def test_fresh():
        assert not is_expired(9, 5)

    def test_run():
        assert run("select 1").fetchone() == (1,)
  `,
}

describe('on PostgreSQL', () => {
  let port = 0
  let sockets = ''

  beforeAll(async () => {
    const [programs] = globSync('/usr/lib/postgresql/*/bin', {
      onlyDirectories: true,
      absolute: true,
      cwd: '/',
    })
    if (!programs)
      throw new Error("PostgreSQL was not found. Install Debian's package: apt-get install postgresql")
    const free = createServer()
    await new Promise<void>((listening) => free.listen(0, '127.0.0.1', listening))
    port = (free.address() as { port: number }).port
    await new Promise((closed) => free.close(closed))
    // Outside the run's scratch folder, which the server's own user may not enter.
    const folder = mkdtempSync(join(tmpdir(), 'regreen-postgres-'))
    chmodSync(folder, 0o777)
    sockets = folder
    const asOwner = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--'] : ['env']
    const run = (program: string, ...args: string[]) =>
      execFileSync(asOwner[0] ?? '', [...asOwner.slice(1), join(programs, program), '-D', 'data', ...args], {
        cwd: folder,
        stdio: 'ignore',
      })
    run('initdb', '--auth=trust', '--username=club', '--no-sync')
    run('pg_ctl', 'start', '--wait', '-o', `-h 127.0.0.1 -p ${port} -k ${folder} -F`)
    return () => {
      run('pg_ctl', 'stop', '--mode=immediate')
      rmSync(folder, { recursive: true })
    }
  })

  it.each(['pytest', 'python manage.py test --noinput'])(
    'repairs in CI under %s, and lets it run again',
    async (command) => {
      const [project, env] = [makeProject(SITE), { ...djangoJob(), PORT: String(port), CI: 'true' }]
      const run = await runCli(project, ['--test-command', command], { env })
      expectRepair(run)
      expect(run.report.isolation?.network).toBe(false)
      project.git('apply', join(run.folder, 'fix.patch'))
      expect(step(project, env, command)).toMatch(/2 passed|Ran 2 tests/)
    },
  )

  describe.each(SANDBOXES)("on a developer's machine, with $sandbox", ({ run }) => {
    it.each(['TCP', 'its socket'])('keeps every row, where the tests connect over %s', async (way) => {
      const env = {
        ...djangoJob(),
        DSN: `host=${way === 'TCP' ? '127.0.0.1' : sockets} port=${port} user=club dbname=postgres`,
      }
      const project = makeProject(SESSIONS)
      const sql = (text: string) =>
        step(project, env, `python -B -c 'import sessions; print(sessions.run("${text}").rowcount)'`).trim()
      sql('drop table if exists sessions; create table sessions as select generate_series(1, 51)')
      const { report } = await run(project, [], { env })
      expect(sql('select * from sessions')).toBe('51')
      expect(report).toMatchObject({ diagnoses: [{ kind: 'isolation' }], usage: { candidates: 0 } })
      expect(report.suspects[0]?.function).toBe('is_expired')
    })
  })
})
