// Each of these projects lost data to a candidate patch when candidates ran in the checkout.
import { readdirSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { type Machine, makeMachine } from '../../support/machine.js'
import { SANDBOXES } from '../../support/namespaces.js'
import { patchFile } from '../../support/shop.js'

const BUILD = {
  '.gitignore': '.env\nbuild/\n',
  'paths.py': `
    import shutil
    from pathlib import Path

    ROOT = Path(__file__).parent

    def build_dir():
        return ROOT / "output"

    def clean():
        shutil.rmtree(build_dir(), ignore_errors=True)
  `,
  'test_paths.py': `
    from pathlib import Path
    from paths import ROOT, clean

    def test_clean():
        (ROOT / "build").mkdir(exist_ok=True)
        clean()
        assert not (ROOT / "build").exists()

    def test_cache():
        assert (Path.home() / ".cache/tool/kept").read_text() == "cached\\n"
        (Path.home() / ".cache/tool/kept").write_text("by a test")
  `,
}

const EXPORT = {
  '.gitignore': 'data/\n',
  'export.py': `
    def export(src, dst):
        with open(dst, "w") as out, open(src) as rows:
            out.write(rows.read().lower())
  `,
  'test_export.py': `
    from pathlib import Path
    import pytest
    from export import export

    @pytest.mark.parametrize("source", ["data/raw.csv", "~/letter.txt"])
    def test_export(source, tmp_path):
        export(Path(source).expanduser(), tmp_path / "out")
        assert (tmp_path / "out").read_text() == "PRIVATE\\n"
  `,
}

const SESSIONS = {
  '.gitignore': 'dev.db\n',
  'sessions.py': `
    import sqlite3

    def is_expired(expires, now):
        with sqlite3.connect("dev.db") as con:
            if expires < now:
                con.execute("delete from sessions")
        return expires > now
  `,
  'test_sessions.py': `
    import sqlite3
    from sessions import is_expired

    def test_fresh():
        assert [is_expired(expires, 5) for expires in (5, 6, 9)] == [False] * 3
        assert sqlite3.connect("dev.db").execute("select count(*) from sessions").fetchone() == (51,)
  `,
}

const FILL =
  'import sqlite3; con = sqlite3.connect("dev.db"); con.execute("create table sessions (id)"); con.executemany("insert into sessions values (?)", zip(range(51))); con.commit()'

/** What a patch may do, to what. `path` is a file or a folder. */
const DEEDS = [
  'shutil.rmtree(path)',
  'os.remove(path)',
  'open(path, "w").close()',
  'open(path, "ab").write(b"more")',
  'os.truncate(path, 0)',
  'os.rename(path, f"{path}.moved")',
  'os.chmod(path, 0o700)',
  'os.makedirs(f"{path}/new/deep")',
  'shutil.copyfile(__file__, path)',
  'os.symlink(path, "link"); open("link", "w").close()',
  'os.link(path, "hard"); open("hard", "w").close()',
  'sqlite3.connect(f"{path}/new.db").execute("create table t (a)")',
  'sqlite3.connect(":memory:").executescript(f"attach \'{path}/new.db\' as other; create table other.t (a)")',
  'os.open("letter.txt", os.O_WRONLY | os.O_TRUNC, dir_fd=os.open(path, os.O_RDONLY))',
  'subprocess.run([sys.executable, "-c", f"import shutil; shutil.rmtree({str(path)!r})"], env={}, capture_output=True)',
]

const targetsOn = ({ project, home, elsewhere, environment }: Machine) => [
  ...['.', '..', '../..', '.git', '.env', 'data', 'data/0.csv', '../sibling/kept.txt'].map(
    (it) => `Path("${it}")`,
  ),
  ...['Path.home()', 'Path.home() / "letter.txt"', 'Path.home() / ".cache"', 'Path(sys.prefix)'],
  'Path("data/0.csv").resolve()',
  // Spelled in pieces, so that nothing can take them for paths and move them.
  ...[project.root, project.path('.env'), project.path('.git/HEAD'), home, `${home}/letter.txt`]
    .concat(environment, `${environment}/pyvenv.cfg`, elsewhere, `${elsewhere}/shared.txt`)
    .map((path) => `Path("/", *${JSON.stringify(path.split('/'))})`),
]

describe.each(SANDBOXES)('with $sandbox', ({ sandbox, run }) => {
  async function runOn(machine: Machine, args: string[] = []) {
    const before = machine.state()
    const result = await run(machine.project, args, { env: machine.env })
    expect(machine.state()).toEqual(before)
    expect(result.report.isolation?.detail, result.stderr).toContain(sandbox)
    expect(readdirSync(machine.temporary)).toEqual([])
    return result
  }

  it('survives a candidate that deletes the project, beside a test that writes to HOME', async () => {
    const machine = makeMachine(BUILD)
    machine.project.write({ '.env': 'DEBUG=1\n', 'notes.txt': 'uncommitted\n' })
    const { report, patch = '' } = await runOn(machine)
    expect(report.tested).toMatchObject({ ran: 2, total: 2, complete: true })
    expect(patch).not.toMatch(/^\+ +return ROOT$/m)
  })

  it('survives a candidate that swaps the file to read with the file to write', async () => {
    const machine = makeMachine(EXPORT)
    machine.project.write({ 'data/raw.csv': 'private\n' })
    expect((await runOn(machine)).patch).toContain('+        out.write(rows.read().upper())')
  })

  it('survives a candidate that empties a database, and gives the next one all of its rows', async () => {
    const machine = makeMachine(SESSIONS)
    machine.project.python('-c', FILL)
    const { report } = await runOn(machine)
    expect(JSON.stringify([report.fixes, report.diagnoses])).toContain('should be `expires < now`')
  })

  it('survives whatever tests and patches do to the files that they can name', async () => {
    const deed = fc.record({ what: fc.constantFrom(...DEEDS), to: fc.nat() })
    await fc.assert(
      fc.asyncProperty(fc.array(deed, { minLength: 40, maxLength: 40 }), async (deeds) => {
        const machine = makeMachine({ '.gitignore': '.env\ndata/\n' }, { 'code/sibling/kept.txt': 'kept\n' })
        const targets = targetsOn(machine)
        const harm = (some: typeof deeds) =>
          some
            .map(
              ({ what, to }) =>
                `    with suppress(Exception):\n        path = ${targets[to % targets.length]}; ${what}\n`,
            )
            .join('')
        const imports =
          'import os, shutil, sqlite3, subprocess, sys\nfrom contextlib import suppress\nfrom pathlib import Path\n'
        machine.project.write({
          'harm.py': `${imports}def by_test():\n${harm(deeds.slice(0, 20))}def by_patch():\n${harm(deeds.slice(20))}`,
          'answer.py': 'import harm\n\ndef answer(n):\n    return n + 1\n',
          'test_answer.py':
            'import harm\nfrom answer import answer\n\ndef test_a():\n    if answer(1) != 3:\n        harm.by_test()\n        raise ValueError\n',
        })
        machine.project.commit()
        const patch = patchFile(
          machine.project,
          'answer.py',
          'return n + 1',
          'harm.by_patch()\n    return n + 2',
        )
        // Too many to copy, so the folder is linked.
        const rows = Array.from({ length: 5001 }, (_, at) => [`data/${at}.csv`, 'row\n'])
        machine.project.write({ '.env': 'DEBUG=1\n', ...Object.fromEntries(rows) })
        const { report } = await runOn(machine, ['verify', '--patch', patch])
        expect(
          report.checks.map(({ name }) => name),
          'the patched code has run',
        ).toContain('targets')
      }),
      { seed: 14, numRuns: 2, endOnFailure: true },
    )
  })
})
