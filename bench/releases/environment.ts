// A project's sdist in a virtual environment whose packages are those of a chosen moment.
import { existsSync } from 'node:fs'
import { cp, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { emptyFolder, readJson } from '../cache.js'
import { HELPERS, release, toolsPython } from '../environment.js'
import { output, run } from '../process.js'
import type { Subject } from './manifest.js'

const LONGEST_SUITE_SECONDS = 120

/** Third-party tests may try real hosts, so they get only a loopback of their own. */
const WITHOUT_NETWORK = ['-rn', 'sh', '-c', 'ip link set lo up && exec "$@"', '-']

/** Nothing is compiled, since that takes minutes. */
const UV_VARIABLES = { UV_PYTHON_DOWNLOADS: 'never', CC: 'false', CXX: 'false' }
const COMPILED = 'numpy,scipy,pandas,lxml,pillow,aiohttp,cryptography,cffi,greenlet,pydantic-core,shapely'

export const uvFolder = async () => dirname(await toolsPython(['uv==0.14.0']))

const uv = async (args: string[], input?: string) =>
  run(join(await uvFolder(), 'uv'), [...args, '--quiet', '--no-config'], {
    input,
    seconds: 90,
    env: UV_VARIABLES,
  })

export type Pins = Map<string, string>

export interface Outcomes {
  passed: string[]
  failed: Record<string, string>
  uncollected: Record<string, string>
}

export const isGreen = (outcomes?: Outcomes) =>
  !!outcomes?.passed.length && Object.keys({ ...outcomes.failed, ...outcomes.uncollected }).length === 0

export class Environment {
  readonly dir: string
  readonly python: string

  private constructor(
    readonly subject: Subject,
    folder: string,
  ) {
    this.dir = join(folder, 'project')
    this.python = join(folder, 'venv/bin/python')
  }

  static async create(subject: Subject, folder: string): Promise<Environment> {
    const environment = new Environment(subject, await emptyFolder(folder))
    await cp(await release(subject.project, subject.version), environment.dir, { recursive: true })
    const { code, stderr } = await uv(['venv', '--python', subject.python, join(folder, 'venv')])
    if (code !== 0) throw new Error(`Python ${subject.python} must be on PATH: ${stderr}`)
    return environment
  }

  /** The newest packages of that moment that fit. `recent` may be newer. Undefined if there are none. */
  async resolve(date: string, constraints: string[] = [], recent: string[] = []): Promise<Pins | undefined> {
    const { project, version, needs } = this.subject
    const file = join(this.dir, '../constraints.txt')
    await writeFile(file, constraints.join('\n'))
    const { code, stdout } = await run(
      join(await uvFolder(), 'uv'),
      [
        ...['pip', 'compile', '-', '--no-config', '--no-annotate', '--no-header', '--python', this.python],
        ...[
          '--exclude-newer',
          date,
          '--constraints',
          file,
          '--no-emit-package',
          project,
          '--only-binary',
          COMPILED,
        ],
        ...recent.flatMap((name) => ['--exclude-newer-package', `${name}=${new Date().toISOString()}`]),
      ],
      {
        input: [`${project}[test,tests,testing]==${version}`, 'pytest>=7', ...needs].join('\n'),
        seconds: 60,
        env: UV_VARIABLES,
      },
    )
    const pins = [...stdout.matchAll(/^([\w.-]+)==(\S+)/gm)].map(
      ([, name = '', own = '']) => [name, own] as const,
    )
    return code === 0 ? new Map(pins) : undefined
  }

  /** Makes these the only packages, with the project itself as an editable one. */
  async install(pins: Pins): Promise<boolean> {
    const lines = [...[...pins].map((pin) => pin.join('==')), `-e ${this.dir}`]
    return (await uv(['pip', 'sync', '-', '--python', this.python], lines.join('\n'))).code === 0
  }

  get testCommand(): string[] {
    return [this.python, '-m', 'pytest', ...this.subject.leftOut]
  }

  /** Undefined if pytest does not start, or does not end in time. */
  async test(args: string[] = []): Promise<Outcomes | undefined> {
    const file = join(this.dir, '../outcomes.json')
    await rm(file, { force: true })
    const options = [
      '-p',
      'bench_outcomes',
      '-p',
      'no:cacheprovider',
      '--tb=line',
      '-q',
      '--continue-on-collection-errors',
    ]
    const { code } = await run('unshare', [...WITHOUT_NETWORK, ...this.testCommand, ...options, ...args], {
      cwd: this.dir,
      env: { PYTHONPATH: HELPERS, BENCH_OUTCOMES: file, PYTHONPYCACHEPREFIX: join(this.dir, '../bytecode') },
      seconds: LONGEST_SUITE_SECONDS,
    })
    return code !== null && code < 3 && existsSync(file) ? readJson<Outcomes>(file) : undefined
  }

  /** One commit, on the day of the release. */
  async commit(): Promise<void> {
    const { released } = this.subject
    const env = { GIT_AUTHOR_DATE: released, GIT_COMMITTER_DATE: released, GIT_CONFIG_GLOBAL: '/dev/null' }
    const person = ['-c', 'user.name=Benchmark', '-c', 'user.email=benchmark@example.invalid']
    for (const args of [['init'], ['add', '--all', '--force'], ['commit', '--message', 'Release']])
      await output('git', [...person, ...args], { cwd: this.dir, env })
  }
}
