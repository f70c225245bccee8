import { existsSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { runCli, startCli } from '../../support/cli.js'
import { type Files, temporaryFolder, writeFiles } from '../../support/files.js'
import { PYTHON } from '../../support/locations.js'
import { makeEnvironment, makeMachine, sitePackagesOf } from '../../support/machine.js'
import {
  hasNamespaces,
  KERNEL_SANDBOXES,
  runCliUnder,
  SANDBOXES,
  withAuditHookAlone,
} from '../../support/namespaces.js'
import { GitProject, makeProject } from '../../support/project.js'
import { patchFile } from '../../support/shop.js'
import { eventually } from '../../support/waiting.js'

const SOURCE = 'ADULT = 18\n\n\ndef is_adult(age):\n    return age > ADULT\n'
const FIXED = SOURCE.replace('>', '>=')
const ASSERTION = 'assert [is_adult(age) for age in (17, 18, 19)] == [False, True, True]'
const AGES = {
  'ages.py': SOURCE,
  'test_ages.py': `from ages import is_adult\n\ndef test_it():\n    ${ASSERTION}\n`,
}

const verifying = (project: GitProject, path = 'ages.py') => [
  'verify',
  '--patch',
  patchFile(project, path, '>', '>='),
]

describe('while the patch is being tested', () => {
  /** Starts a run with --apply whose patched tests wait until `resume` is called. */
  async function startPaused() {
    const signals = temporaryFolder('signals')
    const conftest = `
      import os, time
      from ages import is_adult

      while is_adult(18) and not os.path.exists("${signals}/resume"):
          open("${signals}/paused", "w").close()
          time.sleep(0.02)
    `
    const project = makeProject({ ...AGES, 'conftest.py': conftest, 'notes.txt': 'first\n' })
    project.write({ 'notes.txt': 'stashed\n' })
    project.git('stash')
    const args = [...verifying(project), '--isolate', 'off']
    const { finished } = startCli(project, [...args, '--apply'])
    await eventually(() => expect(existsSync(join(signals, 'paused'))).toBe(true))
    const resume = () => {
      writeFiles(signals, { resume: '' })
      return finished
    }
    return { project, resume }
  }

  it('the user can save, commit and switch, and --apply keeps all of it', async () => {
    const { project, resume } = await startPaused()
    project.git('switch', '--quiet', '--create', 'other')
    project.git('stash', 'pop')
    project.write({ 'new.txt': 'new\n' })
    project.commit('Meanwhile')
    expect(project.git('show', 'HEAD:ages.py'), 'no candidate is committed').toBe(SOURCE.trimEnd())
    project.write({ 'ages.py': `# Saved meanwhile.\n${SOURCE}` })
    const { 'ages.py': _, ...before } = project.state()

    expect((await resume()).report.conclusion).toBe('fixed')
    expect(project.state()).toEqual({ ...before, 'ages.py': expect.any(String) })
    expect(project.read('ages.py')).toBe(`# Saved meanwhile.\n${FIXED}`)
  })

  it('a save of the very line keeps --apply from writing', async () => {
    const { project, resume } = await startPaused()
    project.replace('ages.py', 'age > ADULT', 'age > 17')
    const before = project.state()
    const { report, patch } = await resume()
    expect([project.state(), patch]).toEqual([before, expect.stringContaining('>= ADULT')])
    expect(report.warnings).toContainEqual(expect.stringMatching(/not applied.*ages\.py changed/))
  })
})

/** What setuptools writes for an editable install that is not just a folder on the path. */
const FINDER = (package_: string) => `
  import sys
  from importlib.util import spec_from_file_location

  class Finder:
      @staticmethod
      def find_spec(name, path=None, target=None):
          return spec_from_file_location(name, "${package_}/__init__.py") if name == "club" else None

  sys.meta_path.append(Finder)
`

it.each(SANDBOXES)('serves a project that leans on its surroundings, with $sandbox', async ({ run }) => {
  const tests: Files = {
    '.gitignore': '.venv/\n__pycache__/\n_version.py\ndata/\n',
    'lib/club/__init__.py': '',
    'lib/club/ages.py': SOURCE,
    'src/plain.py': '',
    'tests/test_ages.py': `
      import os, subprocess, sys
      from pathlib import Path
      import pytest, plain
      from club import _version
      from club.ages import is_adult

      ROOT = Path(__file__).parents[1]
      said = lambda *words, **more: subprocess.check_output(words, text=True, **more).strip()

      def test_in_a_child():
          code = "from club.ages import is_adult; print(is_adult(18), is_adult(17))"
          assert (said(sys.executable, "-c", code, env={}), is_adult(18)) == ("True False", True)

      def test_editable():
          assert Path(plain.__file__).parents[1] == Path(_version.__file__).parents[2] == ROOT

      def test_git():
          assert said("git", "describe", "--tags") == "v1.0"
          assert said("git", "status", "--porcelain") in ("", "M lib/club/ages.py")
          assert said("git", "-C", "vendor", "log", "--format=%s") == "The project"

      @pytest.mark.parametrize("path", [str(ROOT / "vendor/lib.txt"), "../sibling/rates.txt"])
      def test_neighbours(path):
          assert Path(path).read_text() == "here\\n"

      def test_large_data():
          assert os.path.getsize("data/huge.bin") == 5 * 2**30
          assert not os.path.exists("data/summary.txt")
          assert [path.resolve().relative_to(ROOT) for path in ROOT.rglob("*.bin")] == [Path("data/huge.bin")]
          Path("data/summary.txt").write_text("by a test")
          Path("data/huge.bin").write_text("by a test")
    `,
  }
  const { project, home, temporary } = makeMachine(tests, { 'code/sibling/rates.txt': 'here\n' })
  const vendor = makeProject({ 'lib.txt': 'here\n' })
  project.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '--quiet', vendor.root, 'vendor')
  project.commit()
  project.git('tag', 'v1.0')
  makeEnvironment(project.path('.venv'), project.path('src'), 'import finder')
  writeFiles(sitePackagesOf(project.path('.venv')), { 'finder.py': FINDER(project.path('lib/club')) })
  const args = verifying(project, 'lib/club/ages.py')
  project.write({ 'lib/club/_version.py': '', 'data/huge.bin': '' })
  truncateSync(project.path('data/huge.bin'), 5 * 2 ** 30)

  const { report, stderr } = await run(project, args, {
    env: { HOME: home, TMPDIR: temporary, VIRTUAL_ENV: undefined },
  })

  expect(report, stderr).toMatchObject({
    conclusion: 'fixed',
    failures: [{ id: 'tests/test_ages.py::test_in_a_child' }],
    tested: { ran: 6, complete: true, command: `${project.path('.venv/bin/python')} -m pytest` },
  })
  expect(readdirSync(project.path('data'))).toEqual(['huge.bin'])
  expect(project.python('-c', 'import os; print(os.path.getsize("data/huge.bin"))').output).toBe(
    `${5 * 2 ** 30}\n`,
  )
})

it.each(KERNEL_SANDBOXES)('gives other programs a private HOME too, with $sandbox', async ({ run }) => {
  const test = `
    import subprocess

    def test_settings():
        subprocess.run(["git", "config", "--global", "user.name", "Test"], check=True, capture_output=True)
        assert subprocess.check_output(["git", "config", "--global", "user.email"]) == b"me@example.invalid\\n"
  `
  const machine = makeMachine(
    { ...AGES, 'test_home.py': test },
    { '.gitconfig': '[user]\nemail = me@example.invalid\n' },
  )
  const before = machine.state()
  const args = [
    'locate',
    '--test-command',
    'echo more >> ~/.cache/tool/kept && "$VIRTUAL_ENV/bin/python" -m pytest',
  ]
  const { report, stderr } = await run(machine.project, args, {
    env: { ...machine.env, GIT_CONFIG_GLOBAL: undefined },
  })
  expect(report, stderr).toMatchObject({
    tested: { ran: 2, complete: true },
    failures: [{ id: 'test_ages.py::test_it' }],
  })
  expect(machine.state()).toEqual(before)
})

it.each(SANDBOXES)('lets tests use what is in HOME as they always did, with $sandbox', async ({ run }) => {
  const test = `
    import sqlite3, subprocess
    from pathlib import Path

    HOME = Path.home()

    def test_database_with_a_log():
        assert sqlite3.connect(HOME / ".app/notes.db").execute("select * from t").fetchall() == [(1,)]

    def test_resolved():
        (HOME / ".cache/tool/kept").resolve().write_text("by a test")

    def test_programs():
        subprocess.run(["cp", "ages.py", HOME / "docs"])
        subprocess.run(["rm", "-rf", f"{HOME}/old/"])

    def test_link():
        assert subprocess.check_output(["readlink", HOME / "tools/bin/tool"]) == b"../tool.sh\\n"

    def test_own_read_only_database(tmp_path):
        sqlite3.connect(tmp_path / "a.db").execute("create table t (a)")
        sqlite3.connect(f"file:{tmp_path}/a.db?mode=ro", uri=True).execute("insert into t values (1)")

    def test_own_refusal():
        raise PermissionError("/admin: Permission denied")
  `
  const inHome = {
    'docs/ages.py': 'mine',
    'old/a': 'mine',
    '.app/x': '',
    'tools/tool.sh': '',
    'tools/bin/x': '',
  }
  const machine = makeMachine({ 'ages.py': SOURCE, 'test_home.py': test }, inHome)
  symlinkSync('../tool.sh', join(machine.home, 'tools/bin/tool'))
  const fill = 'pragma journal_mode=wal; create table t (a); insert into t values (1)'
  machine.project.python(
    '-c',
    `import os, sqlite3; con = sqlite3.connect("${machine.home}/.app/notes.db"); con.executescript("${fill}"); os._exit(0)`,
  )
  const before = machine.state()
  const { report } = await run(machine.project, ['locate'], { env: machine.env })
  expect([report.tested.ran, report.warnings, report.failures.map(({ id }) => id)]).toEqual([
    6,
    [],
    ['test_home.py::test_own_read_only_database', 'test_home.py::test_own_refusal'],
  ])
  expect(machine.state()).toEqual(before)
})

it('lets make find the environment up to date, and its scripts start, under a path with a space', async () => {
  const Makefile =
    'test: venv venv/bin/activate\n\tvenv/bin/check\nvenv venv/bin/activate: requirements.txt\n\tfalse\n'
  const project = makeProject({ ...AGES, Makefile, 'requirements.txt': '', '.gitignore': 'venv/\n' })
  const script = `#!${makeEnvironment(project.path('venv'))}/bin/python\nimport pytest\nraise SystemExit(pytest.main())\n`
  writeFileSync(project.path('venv/bin/check'), script, { mode: 0o755 })
  const env = { TMPDIR: temporaryFolder('two words'), VIRTUAL_ENV: undefined }
  const { report, stderr } = await runCli(project, ['locate', '--test-command', 'make test'], { env })
  expect(report.suspects[0]?.function, stderr).toBe('is_adult')
})

it('serves a linked work tree, and shows only paths that the user knows', async () => {
  const test = `def test_path():\n    raise ValueError(__file__)\n`
  const origin = makeProject({ ...AGES, 'test_path.py': test })
  const project = new GitProject(join(temporaryFolder('tree'), 'linked'))
  origin.git('worktree', 'add', '--quiet', project.root)
  const before = [origin.state(), project.state()]
  const { report, folder } = await runCli(project, ['locate', '--base', 'main'])
  expect(report.failures[1]?.message).toBe(`ValueError: ${project.path('test_path.py')}`)
  expect(readFileSync(join(folder, 'logs/01-baseline.log'), 'utf8')).toContain(`rootdir: ${project.root}\n`)
  expect([origin.state(), project.state()]).toEqual(before)
})

it('names in-place for a command that no copy can serve, and then cleans up after it', async () => {
  const litter =
    'import os\nos.makedirs("out", exist_ok=True)\nfor name in "out/new", "notes.txt":\n    open(name, "a").write("x")\n'
  const project = makeProject(AGES)
  project.write({ 'notes.txt': 'uncommitted\n', 'run.sh': `cd "${project.root}" && "${PYTHON}" -m pytest` })
  const args = [...verifying(project), '--test-command', 'sh run.sh']
  const { code, report } = await withAuditHookAlone(project, args)
  expect([code, report.error?.remedy]).toEqual([2, expect.stringContaining('workspace: in-place')])

  project.write({ 'conftest.py': litter })
  const before = project.state()
  const inPlace = await withAuditHookAlone(project, [...args, '--workspace', 'in-place'])
  expect([inPlace.report.conclusion, project.state()]).toEqual(['fixed', before])
})

it('refuses a patch with which the tests would delete the source, and doubts one that loses other files', async () => {
  const project = makeProject({ ...AGES, 'other.py': '', '.gitignore': '.env\n' })
  project.write({ '.env': 'DEBUG=1\n' })
  const deleting = async (name: string) => {
    const to = `import pathlib\n    pathlib.Path("${name}").unlink(missing_ok=True)\n    return age >=`
    return (await runCli(project, ['verify', '--patch', patchFile(project, 'ages.py', 'return age >', to)]))
      .report
  }
  expect((await deleting('other.py')).checks.at(-1)).toMatchObject({
    passed: false,
    detail: expect.stringContaining('deletes other.py'),
  })
  expect((await deleting('.env')).fixes).toMatchObject([
    { confidence: 'medium', doubts: [expect.stringContaining('deletes or overwrites .env')] },
  ])
})

it('never deletes what a killed run of version 0.1.0 left, and says that it is there', async () => {
  const project = makeProject(AGES)
  project.write({
    '.git/regreen-journal.json': '[]',
    '.git/regreen-snapshot/copy': 'work',
    '.git/regreen.lock': '1',
  })
  const before = project.state()
  const { report } = await runCli(project, ['locate'])
  expect([report.conclusion, project.state()]).toEqual(['located', before])
  expect(report.warnings).toEqual([expect.stringMatching(/regreen-snapshot.*may hold your uncommitted work/)])
})

it.runIf(hasNamespaces)('says how much room the copy needs where the disk is too small', async () => {
  const project = makeProject({ ...AGES, 'table.bin': Buffer.alloc(3 * 2 ** 20) })
  const script = 'mount -t tmpfs -o size=2m tmpfs "$TMPDIR" && exec "$@"'
  const { code, report } = await runCliUnder(
    ['unshare', '--map-root-user', '--mount', 'sh', '-c', script, 'sh'],
    project,
    [],
  )
  expect([code, report.error]).toEqual([
    2,
    {
      cause: expect.stringMatching(/too little disk space.*at least 7 MiB/),
      remedy: expect.stringContaining('TMPDIR'),
    },
  ])
})
