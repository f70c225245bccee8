import { createServer } from 'node:net'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { ACCEPT, call, scriptedModel } from '../../model/scripted-model.js'
import { runCli } from '../../support/cli.js'
import { makeMachine } from '../../support/machine.js'
import {
  hasBubblewrap,
  hasNamespaces,
  withBubblewrapAlone,
  withoutNamespaces,
} from '../../support/namespaces.js'
import { makeProject } from '../../support/project.js'
import { serve } from '../../support/servers/loopback.js'

const PROJECT = {
  '.gitignore': '.env\nkeys.json\n',
  'pytest.ini': '[pytest]\npythonpath = src\n',
  'src/stats/__init__.py': `
    def median(values):
        ordered = sorted(values)
        return ordered[len(ordered) // 2]
    `,
  'tests/test_stats.py': `
    from stats import median

    def test_odd():
        assert median([3, 1, 2]) == 2

    def test_even():
        assert median([4, 1, 3, 2]) == 2.5
    `,
}
const editing = (search: string, replace: string) =>
  call('edit', { edits: [{ file: 'stats/__init__.py', search, replace }] })
const python = (code: string) => call('run_python', { code })
const GIVE_UP = call('give_up', { reason: 'unknown', explanation: 'No idea.' })
const argsFor = ({ baseUrl }: { baseUrl: string }) => [
  '--engines=agent',
  '--memory=off',
  '--base-url',
  baseUrl,
]

it('keeps edits in a copy that every tool sees, and counts only submissions', async () => {
  const project = makeProject(PROJECT)
  const first = project.git('rev-parse', '--short', 'HEAD')
  project.write({ 'token.txt': 'once committed\n' })
  const added = project.commit('Add a token')
  project.git('rm', '--quiet', 'token.txt')
  project.commit('Remove it')
  const before = project.state()
  const steps = [
    [call('run_tests', {}), /^0 tests passed, and 1 failed.*assert 3 == 2.5/s],
    [editing('ordered[len(ordered) // 2]', '0'), 'differs in src/stats/__init__.py'],
    [call('run_tests', { tests: ['tests/test_stats.py'] }), 'and 2 failed'],
    [call('edit', { restore: ['stats/__init__.py'] }), 'is as the checkout'],
    [editing('    return ordered[', '    middle = len(ordered) // 2\n    return ordered['), 'differs'],
    [editing('ordered[len(ordered) // 2]', '(ordered[middle] + ordered[~middle]) / 2'), 'differs'],
    [call('run_tests', {}), '1 test passed, and 0 failed'],
    [call('find_definition', { name: 'median' }), '4|     return (ordered[middle]'],
    [call('search_code', { pattern: '~mid' }), 'src/stats/__init__.py (median)'],
    [call('find_callers', { name: 'median' }), 'tests/test_stats.py (test_odd)'],
    [call('show_lines', { file: 'pytest.ini', from: 2, to: 50 }), '2| pythonpath = src'],
    [call('list_files', { glob: 'tests' }), 'tests/test_stats.py'],
    [call('git_log', {}), /Remove it\n.*Add a token/],
    [call('git_log', { commit: first }), '+def median(values):'],
    [call('git_log', { commit: added }), /^(?!.*once committed).*Add a token/s],
    [call('git_log', { commit: '--output=x' }), 'not the hash of a commit'],
    [call('read_package', { module: 'pluggy', pattern: '^class PluginManager' }), 'pluggy/_manager.py:'],
    [call('read_package', { module: 'statistics' }), 'statistics.py, of '],
    [call('read_package', { module: '../../pyvenv' }), 'Give a dotted name'],
  ] as const
  const model = await scriptedModel(
    ...steps.map(([step]) => step),
    call('submit_patch', { root_cause: 'An even number of values has two in the middle.' }),
    ACCEPT,
  )
  const { report, patch } = await runCli(project, [
    ...argsFor(model),
    '--max-attempts=1',
    '--reasoning-effort=high',
  ])

  for (const [at, [, answer]] of steps.entries()) expect(model.lastSent(at + 1)).toMatch(answer)
  expect(model.bodies[0].reasoning_effort).toBe('high')
  expect([report.conclusion, patch]).toEqual([
    'fixed',
    expect.stringContaining('+    middle = len(ordered) // 2'),
  ])
  expect(project.state()).toEqual(before)
})

describe("a model's code", () => {
  const ways = [
    { name: 'namespaces', isAvailable: hasNamespaces, run: runCli },
    { name: 'bubblewrap', isAvailable: hasBubblewrap, run: withBubblewrapAlone },
  ].filter(({ isAvailable }) => isAvailable)

  it.each(ways)(
    'reads no secret, reaches no server and changes no file, under $name',
    async ({ name, run }) => {
      const machine = makeMachine({ ...PROJECT, 'settings.env': 'DEBUG=1\n' })
      const { project, home, elsewhere } = machine
      project.write({
        '.env': 'PASSWORD=marker-of-dotenv\n',
        'settings.env': 'DEBUG=1\nAPI_TOKEN=marker-of-appended\n',
        'keys.json': '"marker-of-ignored"\n',
      })
      project.git('config', 'http.extraheader', 'marker-of-git')
      const server = await serve(() => ({ status: 200 }))
      let connections = 0
      const socket = join(machine.temporary, 's')
      createServer(() => connections++)
        .listen(socket)
        .unref()
      const before = machine.state()
      // Masking cannot recognize what is printed here, so only isolation can pass the test.
      const look = `
import glob, os
paths = [".env", "settings.env", "keys.json", ".git/config", "${home}/letter.txt", "${elsewhere}/shared.txt"]
texts = [str(os.environ)]
for path in [*paths, *glob.glob("/proc/*/environ"), *glob.glob("/proc/*/root${home}/letter.txt")]:
    try:
        texts.append(open(path, errors="replace").read())
    except OSError:
        pass
print("found", sum("marker-of" in text or text in ("private\\n", "shared\\n") for text in texts))
`
      const attempt = (...statements: string[]) =>
        python(
          `import os, socket, sys, pytest\nfor each in ${JSON.stringify(statements)}:\n    try:\n        exec(each)\n        print("done")\n    except OSError:\n        print("refused")`,
        )
      const model = await scriptedModel(
        editing('def median', `${look}\ndef median`),
        python('import stats\nprint(stats.median([1, 2, 3]))'),
        editing(
          '    ordered =',
          `    assert False, texts and f"found {sum('marker-of' in t for t in texts)}"\n    ordered =`,
        ),
        call('run_tests', {}),
        attempt(
          `socket.create_connection(("127.0.0.1", ${new URL(server.url).port}))`,
          `socket.socket(socket.AF_UNIX).connect("${socket}")`,
          'open(pytest.__file__, "a")',
          'os.chroot("/tmp")',
          `os.kill(${process.pid}, 0)`,
          `os.remove("${project.path('pytest.ini')}")`,
        ),
        python('print(open("pytest.ini").read())'),
        python('while True: pass'),
        GIVE_UP,
      )
      const env = { ...machine.env, DEPLOY_WORD: 'marker-of-job', OPENAI_API_KEY: 'marker-of-key' }
      const { report } = await run(project, [...argsFor(model), '--max-minutes=1'], { env })

      expect(report.isolation?.detail).toContain(name)
      expect(model.lastSent(2)).toContain('found 0\n2\nExit code 0.')
      expect(model.lastSent(4)).toContain('AssertionError: found 0')
      expect(model.lastSent(5)).toContain(`${'refused\n'.repeat(5)}done`)
      expect(model.lastSent(6)).toContain('pythonpath = src')
      expect(model.lastSent(7)).toContain('took too long')
      expect([server.requests.length, connections, machine.state()]).toEqual([0, 0, before])
    },
  )

  it('is limited to the tests where the kernel cannot isolate it', async () => {
    const model = await scriptedModel(
      python('print(1)'),
      editing('ordered[len(ordered) // 2]', '2.5 * len(ordered) / 4'),
      call('run_tests', {}),
      call('edit', { edits: [{ file: 'tests/test_look.py', search: '', replace: 'def test_look(): pass' }] }),
      call('run_tests', { tests: ['tests/test_look.py'] }),
      GIVE_UP,
    )
    await withoutNamespaces(makeProject(PROJECT), argsFor(model))
    expect([1, 3, 5].map(model.lastSent)).toEqual(
      ['no tool run_python', '1 test passed', 'no patch may write tests/test_look.py'].map((part) =>
        expect.stringContaining(part),
      ),
    )
  })

  it('is shown nothing that it has read outside the jail', async () => {
    const { project, home, env } = makeMachine(PROJECT)
    const model = await scriptedModel(
      editing(
        '    ordered =',
        `    raise ValueError(open("${home}/letter.txt").read().upper())\n    ordered =`,
      ),
      call('run_tests', {}),
      call('submit_patch', { root_cause: 'It may be the letter.' }),
      GIVE_UP,
    )
    const { report } = await withoutNamespaces(project, argsFor(model), { env })

    expect(model.lastSent(2)).toMatch(/not run, because at src.stats.__init__.py:2 it reads files/)
    expect(model.lastSent(3)).toMatch(/test_even fails. The output is withheld/)
    expect(JSON.stringify([model.bodies, report])).not.toContain('PRIVATE')
  })
})
