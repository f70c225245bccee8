import { readlinkSync } from 'node:fs'
import type { Budget } from '../../core/budget.js'
import { clip, lastLines } from '../../core/words.js'
import { type Launch, runToEnd } from '../child.js'
import { bubblewrap, type Folders, type Method, namespaces, throughSudo } from './methods.js'
import type { Walls } from './walls.js'

export interface Search {
  /** The command that runs the tests. */
  launch: Launch
  folders: Folders
  maySudo: boolean
}

export type Found =
  { method: Method; walls: Walls; trouble?: string } | { method?: undefined; trouble: string }

const SECONDS_FOR_EACH = 20

const CAN_LAUNCH = 'import ctypes, sys; print(sys.executable); sys.exit(sys.version_info < (3, 9))'

/** Says where it finds itself, and fails unless it may write to its argument. */
const LOOK_ROUND = 'readlink /proc/self/ns/net /proc/self/ns/mnt && test -w "$0"'

/** Tries the methods out: what a system allows depends on its kernel, its container and its security modules. */
export async function findMethod(search: Search, budget: Budget): Promise<Found> {
  if (process.platform !== 'linux') return { trouble: 'only Linux has the namespaces that it takes' }
  const python = await pythonForLauncher(search.launch, budget)
  const methods = [
    ...(python ? [namespaces(python)] : []),
    bubblewrap,
    ...(python && search.maySudo ? [throughSudo(python)] : []),
  ]
  const troubles = new Map(python ? [] : [['namespaces', 'there is no Python 3.9 or later with ctypes']])
  for (const files of [true, false]) {
    for (const method of methods) {
      const walls = { network: true, files }
      const trouble = await troubleWith(method, walls, search, budget)
      if (!trouble) return { method, walls, trouble: files ? undefined : troubles.get(method.name) }
      troubles.set(method.name, trouble)
    }
  }
  const said = [...troubles].map(([name, trouble]) => `${name}: ${trouble}`)
  return { trouble: `this system does not allow it (${said.join('; ')})` }
}

/** The system's own comes first: it is not the project's to change, and needs no variable that sudo drops. */
async function pythonForLauncher(launch: Launch, budget: Budget): Promise<string | undefined> {
  const projects = typeof launch.command === 'string' ? [] : launch.command.slice(0, 1)
  for (const python of ['/usr/bin/python3', ...projects, 'python3', 'python']) {
    const command = [python, '-I', '-S', '-c', CAN_LAUNCH]
    const { code, output } = await runToEnd({ ...launch, command }, budget.atMost(SECONDS_FOR_EACH))
    if (code === 0) return lastLines(output, 1)
  }
  return undefined
}

async function troubleWith(
  method: Method,
  walls: Walls,
  { launch, folders }: Search,
  budget: Budget,
): Promise<string | undefined> {
  const command = ['/bin/sh', '-c', LOOK_ROUND, folders.scratch]
  const { code, output, killed } = await runToEnd(
    { ...launch, command, enclose: method.enclosure(walls, folders) },
    budget.atMost(SECONDS_FOR_EACH),
  )
  if (killed) return 'no answer in time'
  if (code === 127) return 'not installed'
  if (code !== 0) return clip(lastLines(output, 1), 120) || `exit code ${code}`
  const isOurs = (kind: string) => output.includes(readlinkSync(`/proc/self/ns/${kind}`))
  return isOurs('net') || (walls.files && isOurs('mnt')) ? 'it made no namespace' : undefined
}
