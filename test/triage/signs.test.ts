import { describe, expect, it } from 'vitest'
import { misspelt, resembles } from '../../src/core/text/spelling.js'
import { askedVersions, manifestRequiring } from '../../src/python/requirements/manifests.js'
import { variablesSetIn } from '../../src/python/variables.js'
import { ordinaryDayAfter, pastMoments } from '../../src/triage/diagnosers/dates.js'

describe('past dates', () => {
  const claims = Buffer.from('{"sub":"ada","exp":1619740800}').toString('base64url')
  const daysIn = (text: string) =>
    pastMoments(text, Date.UTC(2025, 0)).map((moment) => new Date(moment).toISOString().slice(0, 10))

  it.each([
    '"2021-04-30T12:00:00Z"',
    'datetime(2021, 4, 30, tzinfo=UTC)',
    'Expires: Fri, 30 Apr 2021 00:00:00 GMT',
    '{"exp": 1_619_740_800}',
    '1619740800000',
    `eyJhbGciOiJIUzI1NiJ9.${claims}.signature`,
  ])('are found in %s', (text) => {
    expect(daysIn(text)).toEqual(['2021-04-30'])
  })

  it('are neither future dates nor any long number', () => {
    expect(daysIn('2031-04-30 4242424242424242 size = 2021')).toEqual([])
  })
})

it.each([
  ['requirements.txt', 'left-pad-extra==9\nLeft_Pad[fast] == 1.2.0 ; python_version > "3"', '==1.2.0'],
  ['requirements.txt', 'left-pad==1.2 \\\n    --hash=sha256:ab', '==1.2'],
  ['pyproject.toml', '[project]\ndependencies = ["left-pad>=1, <2"]', '>=1,<2'],
  ['pyproject.toml', '[tool.poetry.dependencies]\nleft-pad = { version = "1.2" }', '==1.2'],
  ['uv.lock', "[[package]]\nversion = '1.2'\nname = 'left-pad'", '==1.2'],
  ['Pipfile.lock', '{"default": {"left-pad": {"hashes": [], "version": "==1.2"}}}', '==1.2'],
  ['requirements.txt', 'my-left-pad==3\nleft-pad\n# left-pad==1', undefined],
])('reads what %s asks of a package with %j', (file, text, asked) => {
  expect(askedVersions(file, text).get('left-pad')).toBe(asked)
})

it('knows a slip of the pen from another word', () => {
  expect(['jsno', 'jason', 'yaml', 'json', 'ox'].map((name) => misspelt(name, ['json', 'os']))).toEqual([
    'json',
    'json',
    undefined,
    undefined,
    undefined,
  ])
})

it.each([
  ['gti', 'git', true],
  ['ree', 're', true],
  ['DB_URL', 'DATABASE_URL', true],
  ['helper', 'helper_funcs', true],
  ['PIL', 'pip', false],
  ['redis', 're', false],
  ['API_KEY', 'API_TOKEN', false],
])('says whether %s may have been written for %s', (name, other, expected) => {
  expect(resembles(name, other)).toBe(expected)
})

it.each([
  ['requirements-dev.txt', '-r base.txt\nPyYAML>=6  # for the settings', true],
  ['requirements.txt', '# yaml is optional\nyaml-tools', false],
  ['setup.cfg', '[options]\ninstall_requires =\n    click\n    pyyaml', true],
  ['setup.cfg', '[options.extras_require]\nall = pyyaml', true],
  [
    'setup.cfg',
    '[isort]\nknown_third_party =\n    yaml\n[mypy-yaml.*]\nignore_missing_imports = true',
    false,
  ],
  ['tox.ini', '[testenv]\ndeps =\n    py{39,310}: pyyaml', true],
  ['pyproject.toml', '[project.optional-dependencies]\nall = ["pyyaml>=6"]', true],
  ['pyproject.toml', '[dependency-groups]\ntest = ["pyyaml"]', true],
  ['pyproject.toml', '[tool.poetry.group.dev.dependencies]\nPyYAML = { version = "^6" }', true],
  ['pyproject.toml', '[project]\nkeywords = ["yaml"]\n[tool.isort]\nknown_third_party = ["yaml"]', false],
  ['setup.py', 'setup(install_requires=["click[a]", "PyYAML>=6"])', true],
  ['setup.py', 'setup(keywords=["yaml"], description="yaml")', false],
  ['Pipfile', '[dev-packages]\npyyaml = "*"', true],
  ['uv.lock', '[[package]]\nname = "pyyaml"', true],
  ['environment.yml', 'dependencies:\n  - pyyaml=6', true],
])('says whether %s requires `yaml` with %j', (file, text, expected) => {
  expect(manifestRequiring('yaml', [file], () => text) === file).toBe(expected)
})

it('finds the variables that test code sets, and not those that it reads', () => {
  const code = `
    monkeypatch.setenv("A", "x")
    os.environ["B"] = os.environ["READ"]
    with patch.dict(os.environ, {"C": "VALUE"}, D="x"): assert os.environ["COMPARED"] == "x"
  `
  expect(variablesSetIn(code)).toEqual(['A', 'B', 'C', 'D'])
})

it('moves the clock to a later day that has no month, weekday or hour in common with any day of a year', () => {
  for (let day = 1; day <= 366; day++) {
    const now = new Date(2028, 0, day, day % 24)
    const later = new Date(ordinaryDayAfter(now.getTime()))
    const shared = (['getMonth', 'getDay', 'getHours'] as const).filter(
      (part) => later[part]() === now[part](),
    )
    expect([later > now, shared]).toEqual([true, []])
  }
})
