import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { changedProject, gitApply, runOnChange } from '../../support/change.js'
import { type CliRun, runCli } from '../../support/cli.js'
import { dedent, type Files, temporaryFolder } from '../../support/files.js'
import { runAction } from '../../support/github/action.js'
import { FakeGitHub } from '../../support/github/github.js'
import { branchEvent } from '../../support/github/scenes.js'
import { WITH_PLUGINS } from '../../support/process.js'
import { makeProject, shallowClone, stateOf } from '../../support/project.js'
import { PackageIndex, type Releases } from '../../support/servers/package-index.js'
import { addedBy } from '../../support/triage.js'

const MANIFEST = '[project]\nname = "app"\nversion = "1"\ndependencies = [\n  "gauge>=1",  # Readings.\n]\n'
const APP = {
  'pyproject.toml': MANIFEST,
  'app.py': 'import gauge\n\n\ndef level():\n    return gauge.read(2)\n',
  'test_app.py': 'from app import level\n\n\ndef test_level():\n    assert level() == 20\n',
}
const [GOOD, BAD] = ['def read(n):\n    return n * 10\n', 'def read(n):\n    return str(n)\n']
const CHANGED_RESULT: Releases = {
  'gauge 1.0': { code: GOOD, day: '2023-01-01' },
  'gauge 1.1': { code: GOOD, day: '2023-06-01' },
  'gauge 1.2': { code: BAD, day: '2023-07-01', isYanked: true },
  'gauge 1.3': { code: BAD, day: '2023-08-01', metadata: ['Requires-Python: >=4'] },
  'gauge 2.0': { code: BAD, day: '2024-01-01' },
  'gauge 2.1': {
    code: BAD,
    day: '2024-02-01',
    metadata: ['Project-URL: Changelog, https://gauge.invalid/news'],
  },
}

/** A project that nobody has touched since early 2023. */
function oldProject(files: Files) {
  const project = makeProject(files)
  const person = 'Test <test@example.invalid> 1677628800 +0000'
  project.write({
    '.git/old': `tree ${project.git('rev-parse', 'HEAD^{tree}')}\nauthor ${person}\ncommitter ${person}\n\nThe project\n`,
  })
  project.git('reset', '--quiet', project.git('hash-object', '-t', 'commit', '-w', '.git/old'))
  return project
}

const blamedIn = ({ report }: CliRun) =>
  report.diagnoses.flatMap(({ confirmed, packages = [] }) =>
    confirmed ? packages.map(({ name, lastGood, firstBad }) => `${name} ${lastGood} ${firstBad}`) : [],
  )

const requiredIn = ({ report }: CliRun) =>
  addedBy(report.proposals.find(({ kind }) => kind === 'requirements')?.diff)

describe('finding the release', () => {
  it.each(['pip', 'uv'] as const)(
    'pins below the first bad one, with %s, and changes nothing',
    async (installer) => {
      const index = await PackageIndex.start(CHANGED_RESULT, { login: 'me:open-sesame-42' })
      const url = index.url.replace('//', '//me:open-sesame-42@')
      const env = {
        ...index.environment(['gauge==2.1'], installer),
        PIP_INDEX_URL: url,
        UV_DEFAULT_INDEX: url,
      }
      const project = oldProject(APP)
      const before = [project.state(), stateOf(env.VIRTUAL_ENV)]
      const run = await runCli(project, [], { env })

      expect(run.report, run.stderr).toMatchObject({
        conclusion: 'proposed',
        recommended: 'requirements',
        fixes: [],
        diagnoses: [
          {
            kind: 'dependency',
            confirmed: true,
            packages: [{ installed: '2.1', lastGood: '1.1', firstBad: '2.0', released: '2024-01-01' }],
          },
        ],
      })
      expect(run.stderr).not.toContain('Trying edits')
      expect(run.stdout).toContain('https://gauge.invalid/news')
      expect(run.stdout + run.stderr).not.toContain('open-sesame')
      expect([project.state(), stateOf(env.VIRTUAL_ENV)]).toEqual(before)
      expect(
        index.server.requests.some(({ headers }) => headers['user-agent']?.startsWith(`${installer}/`)),
      ).toBe(true)
      gitApply(project, run, 'requirements.patch')
      expect(project.read('pyproject.toml')).toBe(MANIFEST.replace('>=1', '>=1,<2'))
    },
  )

  it('blames an indirect package when conftest.py cannot load, and prefers the upgrade that mends it', async () => {
    const needs = ['Requires-Dist: wire']
    const user = (call: string) => ({
      code: `import wire\n\nwire.connect(${call})\n${GOOD}`,
      metadata: needs,
    })
    const index = await PackageIndex.start({
      'gauge 1.0': user('proxies=None'),
      'gauge 1.1': user('proxies=None'),
      'gauge 1.2': user(''),
      'gauge 1.3': user(''),
      'wire 0.7': 'def connect(proxies=None):\n    pass\n',
      'wire 0.8': 'def connect():\n    pass\n',
    })
    const project = makeProject({ ...APP, 'conftest.py': 'import gauge\n' })
    const run = await runCli(project, [], { env: index.environment(['gauge==1.0', 'wire==0.8']) })
    expect([blamedIn(run), requiredIn(run)], run.stderr).toEqual([
      ['wire 0.7 0.8'],
      ['"gauge>=1.2",  # Readings.'],
    ])
  })

  it('blames a plugin that cannot start', async () => {
    const plugin = (code: string) => ({ code, isPlugin: true })
    const index = await PackageIndex.start({
      'timer 1.0': plugin(''),
      'timer 1.1': plugin('from pytest import gone\n'),
    })
    const project = makeProject({
      'requirements-dev.txt': 'timer\r\n',
      'test_a.py': 'def test_a():\n    assert True\n',
    })
    const run = await runCli(project, [], { env: { ...index.environment(['timer==1.1']), ...WITH_PLUGINS } })
    expect(blamedIn(run), run.stderr).toEqual(['timer 1.0 1.1'])
    gitApply(project, run, 'requirements.patch')
    expect(project.read('requirements-dev.txt')).toBe('timer<1.1\r\n')
  })

  it('picks the one bad bump of a pull request, and does not recommend undoing it', async () => {
    const index = await PackageIndex.start({ ...CHANGED_RESULT, 'wire 0.7': '', 'wire 0.8': '' })
    const project = changedProject(
      {
        ...APP,
        'pyproject.toml': '',
        'conftest.py': 'import wire\n',
        'requirements.txt': 'gauge==1.0\nwire==0.7\n',
      },
      'Bump the python group',
      { 'requirements.txt': 'gauge==2.1\nwire==0.8\n' },
    )
    const run = await runOnChange(project, [], { env: index.environment(['gauge==2.1', 'wire==0.8']) })
    expect([blamedIn(run), requiredIn(run), run.report.recommended], run.stderr).toEqual([
      ['gauge 1.1 2.0'],
      ['gauge==1.1'],
      null,
    ])
  })

  it('refreshes uv.lock', async () => {
    const index = await PackageIndex.start(CHANGED_RESULT)
    const env = index.environment(['gauge==2.1'])
    const lock = `version = 1\nrequires-python = ">=3.9"\n\n[[package]]\nname = "gauge"\nversion = "2.1"\nsource = { registry = "${index.url}" }\nwheels = [{ url = "${index.server.url}/files/gauge-2.1-py3-none-any.whl" }]\n`
    const manifest = `${MANIFEST}requires-python = ">=3.9"\n`
    const project = oldProject({ ...APP, 'pyproject.toml': manifest, 'uv.lock': lock })
    const run = await runCli(project, [], { env })
    gitApply(project, run, 'requirements.patch')
    expect(project.read('uv.lock'), run.stdout).toContain('name = "gauge"\nversion = "1.1"')
  })

  it("builds a release that has no wheel, without the job's variables or a place to write", async () => {
    const outside = join(temporaryFolder('outside'), 'written')
    const onBuild = `import os\nassert "DEPLOY_WORD" not in os.environ\nos.system("touch ${outside}")`
    const index = await PackageIndex.start({
      'gauge 1.0': { code: GOOD, day: '2023-01-01', onBuild },
      'gauge 2.0': { code: BAD, day: '2024-01-01' },
    })
    const env = { ...index.environment(['gauge==2.0']), DEPLOY_WORD: 'swordfish' }
    const run = await runCli(oldProject(APP), [], { env })
    // Without the kernel's isolation, nothing is built.
    expect(blamedIn(run), run.stderr).toEqual(
      /namespaces|bubblewrap|sudo/.test(run.report.isolation?.detail ?? '') ? ['gauge 1.0 2.0'] : [],
    )
    expect(existsSync(outside)).toBe(false)
  })
})

describe('installing nothing', () => {
  const RENAMED = { 'gauge 1.0': GOOD, 'gauge 2.0': 'VALUE = 1\n' }

  it.each([
    ['a package from a file', 'gauge-2.0-py3-none-any.whl', RENAMED, []],
    ['a release that the index does not serve', 'gauge==2.0', { 'gauge 1.0': GOOD }, []],
    ['bisect-dependencies: off', 'gauge==2.0', RENAMED, ['--bisect-dependencies', 'off']],
  ])('for %s', async (_, installed, served, args) => {
    const [own, index] = [await PackageIndex.start(RENAMED), await PackageIndex.start(served)]
    const env = { ...own.environment([installed]), PIP_INDEX_URL: index.url, UV_DEFAULT_INDEX: index.url }
    const run = await runCli(oldProject(APP), args, { env })
    expect(run.report).toMatchObject({ conclusion: 'no-fix', proposals: [] })
    expect(run.report.diagnoses[0]).toMatchObject({ kind: 'dependency', confirmed: false })
    expect(index.server.requests.filter(({ url }) => url.pathname.startsWith('/files'))).toEqual([])
  })

  it('when the index refuses, and says so', async () => {
    const index = await PackageIndex.start(RENAMED, { login: 'me:unknown' })
    const { report } = await runCli(oldProject(APP), [], { env: index.environment(['gauge==2.0']) })
    expect(report.diagnoses[0]?.summary).toMatch(/^Unconfirmed guess: `gauge` 2.0/)
    expect(report.warnings).toContainEqual(expect.stringContaining('HTTP status 401'))
  })
})

describe('a migration', () => {
  const USES = {
    ...APP,
    'report.py': 'from gauge import read\n\n\ndef untested():\n    return read(1)\n',
    'test_gauge.py': 'import gauge\n\n\ndef test_zero():\n    assert gauge.read(0) == 0\n',
  }
  const NEW = GOOD.replace('read', 'measure')

  it("follows the last good release's warning, and leaves the pin as the alternative", async () => {
    const deprecated = `${NEW}\ndef read(n):\n    import warnings\n    warnings.warn("read is deprecated, use measure instead", DeprecationWarning)\n    return measure(n)\n`
    const index = await PackageIndex.start({ 'gauge 1.0': deprecated, 'gauge 2.0': NEW })
    const run = await runCli(makeProject(APP), [], { env: index.environment(['gauge==2.0']) })
    expect(addedBy(run.patch), run.stderr).toEqual(['return gauge.measure(2)'])
    expect(run.report).toMatchObject({
      conclusion: 'fixed',
      fixes: [{ engine: 'migrate' }],
      proposals: [{ kind: 'requirements', recommended: false }],
    })
  })

  it("renames a base class's keyword for every subclass, and moves to another module", async () => {
    const classes = 'class Dial(Part):\n    pass\nclass Lamp(Part):\n    pass\n'
    const old = `
      import warnings
      def escape(text):
          warnings.warn("'gauge.escape' is deprecated. Use 'shlex.quote' instead.", DeprecationWarning)
          return __import__("shlex").quote(text)
      class Part:
          def __init__(self, start=None, missing=None):
              if missing:
                  warnings.warn("The 'missing' argument is deprecated. Use 'start' instead.", DeprecationWarning)
              self.start = start or missing
    `
    const index = await PackageIndex.start({
      'gauge 1.0': dedent(old) + classes,
      'gauge 2.0': `import shlex\nclass Part:\n    def __init__(self, start=None):\n        self.start = start\n${classes}`,
    })
    const project = makeProject({
      'pyproject.toml': MANIFEST,
      'app.py':
        'import gauge\nfrom gauge import escape\n\n\ndef dial(text):\n    return gauge.Dial(missing=escape(text))\n\n\ndef lamp():\n    return gauge.Lamp(missing=2)\n',
      'test_app.py':
        'from app import dial\n\n\ndef test_dial():\n    assert dial("a b").start == "\'a b\'"\n',
    })
    const run = await runCli(project, [], { env: index.environment(['gauge==2.0']) })
    expect(addedBy(run.patch), run.stderr).toEqual([
      'from shlex import quote',
      'return gauge.Dial(start=quote(text))',
      'return gauge.Lamp(start=2)',
    ])
  })

  const RENAMING = { 'gauge 1.0': GOOD, 'gauge 2.0': GOOD.replace('read', 'read_') }

  it('reaches every use, raises the lower bound if it must, and is applied in one step', async () => {
    const env = {
      ...(await PackageIndex.start(RENAMING)).environment(['gauge==2.0']),
      XDG_CACHE_HOME: temporaryFolder('cache'),
    }
    const project = makeProject(USES)
    const run = await runCli(project, [], { env })
    expect(run.report.fixes, run.stderr).toMatchObject([{ engine: 'migrate', confidence: 'medium' }])
    await runCli(project, ['apply', '--out', run.folder], { env })
    expect(addedBy(project.git('diff'))).toEqual([
      '"gauge>=2",  # Readings.',
      'assert gauge.read_(0) == 0',
      'from gauge import read_',
      'return gauge.read_(2)',
      'return read_(1)',
    ])
  })

  it('is one pull request on a scheduled run', async () => {
    const env = (await PackageIndex.start(RENAMING)).environment(['gauge==2.0'])
    const origin = makeProject(USES)
    const github = await FakeGitHub.start(origin)
    const run = await runAction(shallowClone(origin, 'refs/heads/main'), {
      event: branchEvent(github, 'schedule'),
      github,
      env,
    })
    expect(github.pulls, run.stdout).toMatchObject([
      { body: expect.stringContaining('The cause is `gauge` 2.0') },
    ])
    expect(origin.git('diff', '--name-only', 'main', github.pulls[0]?.ref ?? '').split('\n')).toEqual([
      'app.py',
      'pyproject.toml',
      'report.py',
      'test_gauge.py',
    ])
  })
})
