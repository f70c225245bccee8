// Kills runs at random moments, and checks that each leaves the checkout whole and nothing running.
import { execFileSync, spawn } from 'node:child_process'
import { createHash, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout as delay } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { listFolder } from '../src/core/system/paths.js'

const COMMITTED = {
  'rules.py': 'def is_adult(age):\n    return agee >= 18\n',
  'data/clean.txt': 'clean\n',
  'data/doomed.txt': 'doomed\n',
  'edited.txt': 'committed\n',
  'test_rules.py': `from rules import is_adult
def test_adult(): assert [is_adult(n) for n in (3, 17, 18, 40)] == [False, False, True, True]
`,
  'conftest.py': `import os, shutil, subprocess, time
from pathlib import Path
import pytest

@pytest.fixture(autouse=True)
def make_a_mess():
    subprocess.Popen(["sleep", "600"], start_new_session=True)
    Path("out/deep").mkdir(parents=True, exist_ok=True)
    Path("data/doomed.txt").unlink(missing_ok=True)
    shutil.rmtree("notes", ignore_errors=True)
    for name in ("data/clean.txt", "edited.txt", f"out/deep/{os.getpid()}.txt"):
        with open(name, "a") as file:
            file.write("by a test")
        time.sleep(0.02)
    os.chmod("data/clean.txt", 0o755)
    subprocess.run(["git", "rm", "--quiet", "--force", "--cached", "--ignore-unmatch", "edited.txt"])
`,
}

const UNCOMMITTED = { 'edited.txt': 'uncommitted\n', 'notes/todo.txt': 'untracked\n' }

/** The last is what a runner does when the grace time is over, and takes the processes that tidy up as well. */
const BLOWS = ['SIGINT', 'SIGKILL', 'SIGTERM', 'SIGKILL of all'] as const
type Blow = (typeof BLOWS)[number]

const MARK = 'REGREEN_KILL_ROUND'

export interface KillOptions {
  cli: string
  /** A virtual environment with pytest. */
  venv: string
  node?: string
  seed: number
  rounds: number
}

export interface Round {
  blow: Blow
  isolate: string
  /** Seconds from the start to the blow. */
  after: number
  /** Seconds from the blow to the end of the process. */
  took: number
  /** Whether the run had a private copy just before the blow. */
  hadCopy: boolean
  problems: string[]
}

/** A checkout with uncommitted work, and folders of its own for all that a run writes. */
class Arena {
  private readonly folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'kills-')))
  private readonly root = join(this.folder, 'project')
  private readonly temporary = join(this.folder, 'tmp')
  private readonly out = join(this.folder, 'out')
  private readonly mark = randomUUID()
  private readonly first: Map<string, string>

  constructor(private readonly options: KillOptions) {
    fs.mkdirSync(this.temporary)
    this.write(COMMITTED)
    const author = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.invalid']
    for (const args of [
      ['init', '--template='],
      ['add', '.'],
      [...author, 'commit', '--no-gpg-sign', '-m', 'Start'],
    ])
      execFileSync('git', args, { cwd: this.root, stdio: 'ignore' })
    this.write(UNCOMMITTED)
    this.first = this.state()
  }

  start(...args: string[]) {
    const { cli, venv, node = process.execPath } = this.options
    const env = {
      PATH: process.env.PATH,
      VIRTUAL_ENV: venv,
      TMPDIR: this.temporary,
      XDG_CACHE_HOME: join(this.folder, 'cache'),
      PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1',
      [MARK]: this.mark,
    }
    const child = spawn(node, [cli, '--out', this.out, ...args], {
      cwd: this.root,
      env,
      stdio: ['ignore', 'ignore', 'pipe'],
    })
    return { child, said: text(child.stderr), ended: once(child, 'exit') }
  }

  get report(): { conclusion: string; stopped: string | null } | undefined {
    const file = join(this.out, 'report.json')
    return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : undefined
  }

  changes(): string[] {
    const now = this.state()
    return [...new Set([...this.first.keys(), ...now.keys()])].filter(
      (path) => now.get(path) !== this.first.get(path),
    )
  }

  scratchFolders(): string[] {
    return fs.readdirSync(this.temporary).filter((name) => listFolder(join(this.temporary, name)).length > 0)
  }

  /** The processes that descend from this arena's runs. Only Linux tells. */
  processes(): number[] {
    const bearsMark = (pid: string) => readOrEmpty(`/proc/${pid}/environ`).includes(`${MARK}=${this.mark}`)
    return listFolder('/proc').flatMap(({ name }) =>
      /^\d+$/.test(name) && bearsMark(name) ? Number(name) : [],
    )
  }

  killAll(): void {
    for (let left = this.processes(); left.length > 0; left = this.processes()) {
      for (const pid of left) {
        try {
          process.kill(pid, 'SIGKILL')
        } catch {
          // It has ended already.
        }
      }
    }
  }

  remove(): void {
    this.killAll()
    fs.rmSync(this.folder, { recursive: true, force: true })
  }

  private write(files: Record<string, string>): void {
    for (const [path, content] of Object.entries(files)) {
      fs.mkdirSync(dirname(join(this.root, path)), { recursive: true })
      fs.writeFileSync(join(this.root, path), content)
    }
  }

  /** The mode and content of every file and folder, git's own too. A run may be changing them. */
  private state(folder = '', into = new Map<string, string>()): Map<string, string> {
    for (const entry of listFolder(join(this.root, folder))) {
      const [path, absolute] = [join(folder, entry.name), join(this.root, folder, entry.name)]
      into.set(path, `${fs.lstatSync(absolute, { throwIfNoEntry: false })?.mode} ${readOrEmpty(absolute)}`)
      if (entry.isDirectory()) this.state(path, into)
    }
    return into
  }
}

function readOrEmpty(path: string): string {
  try {
    return fs.readFileSync(path, 'latin1')
  } catch {
    return ''
  }
}

const now = () => performance.now() / 1000

/** A number from 0 to 1 that depends on its arguments alone. */
const draw = (...keys: unknown[]) =>
  createHash('sha256').update(keys.join()).digest().readUInt32BE() / 2 ** 32

async function lengthOfWholeRun(options: KillOptions): Promise<number> {
  const arena = new Arena(options)
  try {
    const started = now()
    const said = await arena.start().said
    if (arena.report?.conclusion !== 'fixed' || arena.changes().length > 0)
      throw new Error(`A run that was left alone did not end as it should: ${arena.changes()}\n${said}`)
    return now() - started
  } finally {
    arena.remove()
  }
}

/** Undefined if the run ended before the blow. `second` is when the run after a SIGKILL is killed in its turn. */
async function playRound(
  arena: Arena,
  { blow, isolate, after }: Pick<Round, 'blow' | 'isolate' | 'after'>,
  second: number,
): Promise<Round | undefined> {
  const { child, said, ended } = arena.start('--isolate', isolate)
  if (await Promise.race([ended, delay(after * 1000, undefined, { ref: false })])) return undefined
  const hadCopy = arena.scratchFolders().length > 0
  const problems = arena.changes().map((path) => `${path} differed during the run`)
  const struck = now()
  if (blow === 'SIGKILL of all') arena.killAll()
  child.kill(blow === 'SIGKILL of all' ? 'SIGKILL' : blow)
  const [, signal] = await ended
  const took = now() - struck

  problems.push(...arena.changes().map((path) => `${path} differs`))
  for (let tries = 0; tries < 300 && arena.processes().length > 0; tries++) await delay(100)
  problems.push(...arena.processes().map((pid) => `${readOrEmpty(`/proc/${pid}/cmdline`)} still runs`))
  if (signal === 'SIGKILL') {
    // The checkout has been judged already. The next run only has to remove the private copy.
    const startNext = () => arena.start('--isolate', 'off', '--test-command', 'exit 1')
    const next = startNext()
    await Promise.race([next.ended, delay(second * 1000)])
    if (next.child.kill('SIGKILL')) await next.ended.then(() => startNext().ended)
  } else if (arena.report?.conclusion === 'error') {
    problems.push(`an error: ${await said}`)
  } else if (!arena.report && (await said) !== '') {
    // A signal that comes while Node is starting ends it before Regreen has said or done anything.
    problems.push('no report')
  }
  problems.push(...arena.scratchFolders().map((name) => `${name} is left`))
  return { blow, isolate, after, took, hadCopy, problems }
}

export async function* killRounds(options: KillOptions): AsyncGenerator<Round> {
  const length = await lengthOfWholeRun(options)
  for (let played = 0, tries = 0; played < options.rounds; tries++) {
    const random = (what: string) => draw(options.seed, tries, what)
    const blow = BLOWS[played % BLOWS.length] as Blow
    const plan = { blow, isolate: random('isolate') < 0.5 ? 'auto' : 'off', after: length * random('after') }
    const arena = new Arena(options)
    const round = await playRound(arena, plan, (length / 5) * random('second')).finally(() => arena.remove())
    if (!round) continue
    played++
    yield round
  }
}

async function main(): Promise<void> {
  const option = (value: string) => ({ type: 'string', default: value }) as const
  const { values } = parseArgs({
    options: { cli: option('dist/cli.js'), venv: option('.venv'), seed: option('1'), rounds: option('50') },
  })
  const [seed, count] = [Number(values.seed), Number(values.rounds)]
  const rounds: Round[] = []
  for await (const round of killRounds({
    cli: resolve(values.cli),
    venv: resolve(values.venv),
    seed,
    rounds: count,
  })) {
    const { blow, isolate, after, problems } = round
    console.log(
      `${rounds.push(round)}. ${blow} at ${after.toFixed(2)} s, isolate ${isolate}: ${problems.join('; ') || 'whole'}`,
    )
  }
  const counted = (holds: (round: Round) => boolean) => rounds.filter(holds).length
  const whole = counted(({ problems }) => problems.length === 0)
  console.log(
    `${whole} of ${count} rounds left the checkout whole (seed ${seed}). ${counted(({ hadCopy }) => hadCopy)} blows struck a run that had made its copy. The slowest stop took ${Math.max(...rounds.map(({ took }) => took)).toFixed(2)} s.`,
  )
  process.exitCode = whole === count ? 0 : 1
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await main()
