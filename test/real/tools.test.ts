import { expect, it } from 'vitest'
import { runCli } from '../support/cli.js'
import { type Files, temporaryFolder } from '../support/files.js'
import { PYTHON } from '../support/locations.js'
import { SANDBOXES } from '../support/namespaces.js'
import { makeProject, stateOf } from '../support/project.js'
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

/** Where the copy is mounted over the checkout, and where it is not. */
const WITH_AND_WITHOUT_MOUNTS = SANDBOXES.filter(({ sandbox }) => sandbox !== 'Landlock')

it.each(Object.entries(WORKFLOWS))(
  'repairs after %s, with its command and with none, and changes no environment',
  async (_, { files, install = 'true', command, environment }) => {
    const [project, env] = [makeProject({ ...CLUB, ...files }), toolsJob()]
    step(project, env, install)
    expect(step(project, env, command, { fails: true })).toContain('1 failed, 1 passed')
    const state = () => [project.state(), stateOf(env.POETRY_VIRTUALENVS_PATH)]
    const before = state()

    for (const { run } of SANDBOXES) expectRepair(await run(project, ['--test-command', command], { env }))
    const found = await runCli(project, [], { env })
    expectRepair(found)
    expect(found.report.tested.command).toContain(environment)
    expect(state()).toEqual(before)
  },
)

it.each(['uv', 'tox, with its installed copy'])(
  'repairs with %s before there is any environment',
  async (name) => {
    const { files, command = '' } = WORKFLOWS[name] ?? {}
    const project = makeProject({ ...CLUB, ...files })
    const before = project.state()
    expectRepair(await runCli(project, ['--test-command', command], { env: toolsJob() }))
    expect(project.state()).toEqual(before)
  },
)

it('lets uv install an extra that the environment lacks, into the copy', async () => {
  const extras = '[project.optional-dependencies]\nold = ["six"]\n\n[dependency-groups]\ndev = ["pytest"]\n'
  const project = makeProject({
    ...CLUB,
    'pyproject.toml': `${PYPROJECT}\n${extras}`,
    'src/club/__init__.py': 'import six\n',
  })
  const env = toolsJob()
  step(project, env, 'uv sync')
  const before = project.state()
  expectRepair(await runCli(project, ['--test-command', 'uv run --extra old pytest'], { env }))
  expect(project.state()).toEqual(before)
})

const COMPILED: Files = {
  '.gitignore': `${CLUB['.gitignore']}*.so\n_version.py\n`,
  'pyproject.toml': `
    [project]
    name = "club"
    dynamic = ["version"]

    [build-system]
    requires = ["setuptools", "setuptools-scm"]
    build-backend = "setuptools.build_meta"

    [tool.setuptools_scm]
    version_file = "src/club/_version.py"
  `,
  'setup.py':
    'from setuptools import Extension, setup\nsetup(ext_modules=[Extension("club.fast", ["fast.c"])])\n',
  'fast.c': `
    #include <Python.h>
    static PyModuleDef module = {PyModuleDef_HEAD_INIT, "fast"};
    PyMODINIT_FUNC PyInit_fast(void) { return PyModule_Create(&module); }
  `,
  'src/club/__init__.py': 'from . import _version, fast\nassert _version.version.startswith("2.")\n',
}

it.each(WITH_AND_WITHOUT_MOUNTS)(
  'repairs an editable install with a compiled extension and setuptools-scm, with $sandbox',
  async ({ run }) => {
    const [project, folder] = [makeProject({ ...CLUB, ...COMPILED }), temporaryFolder('environment')]
    project.git('tag', 'v2.0')
    step(project, {}, `"${PYTHON}" -m venv "${folder}"`)
    const env = jobWith(folder)
    step(project, env, 'pip install pytest --editable .')
    const before = [project.state(), stateOf(folder)]
    for (const command of ['pytest', 'pip install --editable . && pytest'])
      expectRepair(await run(project, ['--test-command', command], { env }))
    expect([project.state(), stateOf(folder)]).toEqual(before)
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
