import { existsSync, readlinkSync } from 'node:fs'
import { homedir } from 'node:os'
import type { Budget } from '../../core/budget.js'
import { pathWithin } from '../../core/system/paths.js'
import { clip, lastLines } from '../../core/text/words.js'
import { type Launch, runToEnd } from '../process/child.js'
import { bubblewrap, landlock, type Method, namespaces, networkNamespace, throughSudo } from './methods.js'

export interface MethodSearch {
  /** The command that runs the tests. */
  launch: Launch
  /** A scratch folder that must be writable in the sandbox. Its parent, also Regreen's, must not be. */
  scratch: string
  maySudo: boolean
}

export interface FoundMethod {
  method?: Method
  filtersConnections: boolean
  /** Why there is no method with namespaces. */
  problem?: string
}

const SECONDS_FOR_EACH = 20

const CAN_LAUNCH = 'import ctypes, sys; print(sys.executable); sys.exit(sys.version_info < (3, 9))'

/**
 * Prints its network namespace, and "unlimited" if it can write outside the folder $0. It fails if it cannot
 * write inside that folder.
 */
const CHECK_SANDBOX =
  'readlink /proc/self/ns/net; (: > "$0/../outside") 2>/dev/null && echo unlimited; : > "$0/inside"'

/** Tries each sandbox method, since what works depends on the kernel, container and security modules. */
export async function findMethod(search: MethodSearch, budget: Budget): Promise<FoundMethod> {
  if (process.platform !== 'linux') return { filtersConnections: false, problem: 'only Linux has namespaces' }
  const { launch, scratch, maySudo } = search
  const python = await pythonForLauncher(launch, budget)
  const theirs = [launch.directory, scratch, homedir()]
  const isShmFree = existsSync('/dev/shm') && theirs.every((it) => pathWithin('/dev/shm', it) === undefined)
  const methods = python
    ? [
        namespaces(python),
        bubblewrap(python),
        ...(maySudo ? [throughSudo(python, scratch)] : []),
        networkNamespace(python),
        landlock(python, isShmFree ? ['/dev/shm'] : []),
      ]
    : [bubblewrap(undefined)]
  const problems = new Map(python ? [] : [['namespaces', 'there is no Python 3.9 or later with ctypes']])
  const allProblems = () => [...problems].map(([name, problem]) => `${name}: ${problem}`).join('; ')
  for (const method of methods) {
    let filtersConnections = !!python
    let problem = await whyUnusable(method, filtersConnections, search, budget)
    if (problem && /filter\w* (of )?connections/.test(problem)) {
      filtersConnections = false
      problem = await whyUnusable(method, filtersConnections, search, budget)
    }
    if (!problem) return { method, filtersConnections, problem: method.hasMounts ? undefined : allProblems() }
    problems.set(method.name, problem)
  }
  return { filtersConnections: false, problem: allProblems() }
}

/** Prefers the system's Python: the project cannot modify it, and it needs no variable that sudo drops. */
async function pythonForLauncher(launch: Launch, budget: Budget): Promise<string | undefined> {
  const projects = typeof launch.command === 'string' ? [] : launch.command.slice(0, 1)
  for (const python of ['/usr/bin/python3', ...projects, 'python3', 'python']) {
    const command = [python, '-I', '-S', '-B', '-c', CAN_LAUNCH]
    const { code, output } = await runToEnd({ ...launch, command }, budget.atMost(SECONDS_FOR_EACH))
    if (code === 0) return lastLines(output, 1)
  }
  return undefined
}

async function whyUnusable(
  method: Method,
  filtersConnections: boolean,
  { launch, scratch }: MethodSearch,
  budget: Budget,
): Promise<string | undefined> {
  const enclose = method.enclosure({
    hasOwnNetwork: true,
    filtersConnections,
    writable: [scratch],
    mounts: [],
  })
  const { code, output, killed } = await runToEnd(
    { ...launch, command: ['/bin/sh', '-c', CHECK_SANDBOX, scratch], enclose },
    budget.atMost(SECONDS_FOR_EACH),
  )
  if (killed) return 'timed out'
  if (code === 127) return 'not installed'
  if (code !== 0) return clip(lastLines(output, 1), 120) || `exit code ${code}`
  if (method.limitsWriting && output.includes('unlimited')) return 'it did not limit writing'
  const isOurs = output.includes(readlinkSync('/proc/self/ns/net'))
  return method.hasNetworkNamespace && isOurs ? 'it made no namespace' : undefined
}
