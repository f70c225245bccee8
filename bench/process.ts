import { spawn } from 'node:child_process'
import { text } from 'node:stream/consumers'

export interface RunOptions {
  cwd?: string
  env?: Record<string, string | undefined>
  input?: string
  seconds?: number
  /** Called with all of the standard error so far, whenever more arrives. */
  onStderr?: (soFar: string) => void
}

export interface Finished {
  /** Null when it was killed, which includes running out of time. */
  code: number | null
  stdout: string
  stderr: string
}

// npm's variables quote the command line, and so the manifest. The rest would change what tests do,
// or turn a model on unasked.
const WITHHELD = /^(npm_|INIT_CWD$|OLDPWD$|PWD$|REGREEN_BENCH_|OPENAI_|PYTHON|PYTEST_|COV|GIT_|GITHUB_|CI$)/

const GRACE_SECONDS = 10

export async function run(command: string, args: string[], options: RunOptions = {}): Promise<Finished> {
  const inherited = Object.entries(process.env).filter(([name]) => !WITHHELD.test(name))
  const child = spawn(command, args, {
    cwd: options.cwd,
    env: { ...Object.fromEntries(inherited), TZ: 'UTC', ...options.env },
  })
  child.stdin.on('error', () => {}).end(options.input)
  // SIGTERM first: Regreen writes its report and removes its copy on it.
  const timers = options.seconds
    ? [
        setTimeout(() => child.kill('SIGTERM'), options.seconds * 1000),
        setTimeout(() => child.kill('SIGKILL'), (options.seconds + GRACE_SECONDS) * 1000),
      ]
    : []
  const closed = new Promise<number | null>((resolve, reject) =>
    child.on('close', resolve).on('error', reject),
  )
  let stderr = ''
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
    stderr += chunk
    options.onStderr?.(stderr)
  })
  try {
    const [code, stdout] = await Promise.all([closed, text(child.stdout)])
    return { code, stdout, stderr }
  } finally {
    timers.forEach(clearTimeout)
  }
}

/** The standard output of a command that has to succeed. */
export async function output(command: string, args: string[], options: RunOptions = {}): Promise<string> {
  const { code, stdout, stderr } = await run(command, args, options)
  if (code === 0) return stdout
  throw new Error(`${[command, ...args].join(' ')} ended with ${code}:\n${(stderr || stdout).slice(-2000)}`)
}

export function shellQuote(args: string[]): string {
  return args
    .map((arg) => (/^[\w@%+=:,./-]+$/.test(arg) ? arg : `'${arg.replaceAll("'", "'\\''")}'`))
    .join(' ')
}
