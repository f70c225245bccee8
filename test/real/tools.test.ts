import { expect, it } from 'vitest'
import { runCli } from '../support/cli.js'
import { type Files, temporaryFolder } from '../support/files.js'
import { makeProject } from '../support/project.js'
import { CLUB, expectRepair, PYPROJECT } from './club.js'
import { environmentWith, jobWith, step } from './environments.js'

/** None of these brings pytest, so the job's own Python cannot run the tests. */
const toolsJob = () => ({
  ...jobWith(environmentWith(['uv', 'poetry', 'nox', 'tox'])),
  POETRY_VIRTUALENVS_PATH: temporaryFolder('poetry'),
})

interface Workflow {
  files?: Files
  install?: string
  command: string
  /** Part of the path of the Python that has pytest afterwards. */
  environment: string
}

const WORKFLOWS: Record<string, Workflow> = {
  uv: {
    files: { 'pyproject.toml': `${PYPROJECT}\n[dependency-groups]\ndev = ["pytest"]\n` },
    command: 'uv run pytest',
    environment: '.venv/bin/python',
  },
  poetry: {
    files: { 'pyproject.toml': `${PYPROJECT}\n[tool.poetry.group.dev.dependencies]\npytest = "*"\n` },
    install: 'poetry install',
    command: 'poetry run pytest',
    environment: '/poetry-',
  },
  'tox, with its installed copy': {
    files: { 'tox.ini': '[testenv]\ndeps = pytest\ncommands = pytest {posargs}\n' },
    command: 'tox -e py',
    environment: '.tox/py/bin/python',
  },
  'nox, with its installed copy': {
    files: {
      'noxfile.py': `
        import nox

        @nox.session(reuse_venv=True)
        def tests(session):
            session.install("pytest", ".")
            session.run("pytest")
      `,
    },
    command: 'nox',
    environment: '.nox/tests/bin/python',
  },
  'make, with a regular install': {
    files: { Makefile: 'test:\n\t.venv/bin/pytest\n' },
    install: 'uv venv && uv pip install pytest .',
    command: 'make test',
    environment: '.venv/bin/python',
  },
}

it.each(Object.entries(WORKFLOWS))(
  'repairs after %s, with its command and with none',
  async (_, { files, install = 'true', command, environment }) => {
    const [project, env] = [makeProject({ ...CLUB, ...files }), toolsJob()]
    step(project, env, install)
    expect(step(project, env, command, { fails: true })).toContain('1 failed, 1 passed')
    const status = project.git('status', '--porcelain')

    expectRepair(await runCli(project, ['--test-command', command], { env }))
    const found = await runCli(project, [], { env })
    expectRepair(found)
    expect(found.report.tested.command).toContain(environment)
    expect(project.git('status', '--porcelain')).toBe(status)
    expect(step(project, env, command, { fails: true }), 'no patched copy stays installed').toContain(
      '1 failed',
    )
  },
)

it.each<[string, Files, string]>([
  ['a Makefile', { Makefile: 'test:\n\tPYTHONPATH=src pytest\n' }, 'make test'],
  [
    "tox's TOML",
    {
      'tox.toml':
        '[env_run_base]\nskip_install = true\ndeps = ["pytest"]\nset_env = { PYTHONPATH = "src" }\ncommands = [["pytest"]]\n',
    },
    'tox -e py',
  ],
])('gets in where %s replaces PYTHONPATH', async (_, files, command) => {
  const project = makeProject({ ...CLUB, ...files })
  const env = jobWith(environmentWith(['pytest', 'tox']))
  step(project, env, command, { fails: true })
  expectRepair(await runCli(project, ['--test-command', command], { env }))
})

it('repairs an editable namespace package under coverage run, within its own paths and markers', async () => {
  const { 'src/club/__init__.py': _, ...namespace } = CLUB
  const project = makeProject({
    ...namespace,
    'tests/test_slow.py': 'import pytest\n\n@pytest.mark.slow\ndef test_slow():\n    assert False\n',
    'elsewhere/test_other.py': 'def test_other():\n    assert False\n',
  })
  const env = toolsJob()
  const command = '.venv/bin/coverage run -m pytest tests -m "not slow" && .venv/bin/coverage report'
  step(project, env, 'uv venv && uv pip install pytest coverage --editable .')
  step(project, env, command, { fails: true })

  const run = await runCli(project, ['--test-command', command], { env })
  expectRepair(run)
  expect(run.report.tested).toMatchObject({ ran: 2, total: 2, complete: true })
  expect(run.report.warnings).toContainEqual(
    expect.stringMatching(/^.coverage has no per-test data.*To skip that/),
  )
})
