import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { groupBy, sum } from '../../core/collections.js'
import { statusFields } from '../../core/system/processes.js'

/** Unique to each process that Regreen starts. A daemon leaves its parent and group, but keeps this. */
export const MARK_VARIABLE = 'REGREEN_PROCESS'

interface Process {
  pid: number
  parent: number
  group: number
  /** Lazy, since on Linux it reads a second file. */
  bytes(): number
  /** Known on Linux only. */
  isRunning?: boolean
}

const MOST_ROUNDS = 10

/** The resident memory of a process and its descendants. */
export function memoryOfTree(root: number): number {
  return sum(treeOf(root).map(({ bytes }) => bytes()))
}

/** Whether any process in the tree is using the CPU right now, rather than waiting. */
export const isTreeBusy = (root: number) => treeOf(root).some(({ isRunning }) => isRunning)

export function killTree(root: number, mark?: string): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(root), '/T', '/F'], { stdio: 'ignore', windowsHide: true })
    return
  }
  const killed = new Set<number>()
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const found = treeOf(root, mark).filter(({ pid }) => !killed.has(pid))
    for (const { pid } of [{ pid: -root }, ...found]) {
      killed.add(pid)
      try {
        process.kill(pid, 'SIGKILL')
      } catch {
        // It has ended already.
      }
    }
    // One signal kills the whole group. A process outside it may have forked since it was listed.
    if (found.every(({ group }) => group === root)) return
  }
}

function treeOf(root: number, mark?: string): Process[] {
  const all = listProcesses()
  const children = groupBy(all, ({ parent }) => parent)
  const tree = new Set(
    all.filter(({ pid, group }) => pid === root || group === root || (mark && hasMark(pid, mark))),
  )
  for (const member of tree) {
    for (const child of children.get(member.pid) ?? []) tree.add(child)
  }
  return [...tree]
}

function listProcesses(): Process[] {
  if (process.platform === 'linux') return readdirSync('/proc').flatMap(readProcess)
  const [program, ...args] =
    process.platform === 'win32'
      ? [
          'powershell',
          '-NoProfile',
          '-Command',
          'Get-CimInstance Win32_Process | % { $_.ProcessId, $_.ParentProcessId, 0, ($_.WorkingSetSize -shr 10) -join [char]32 }',
        ]
      : ['ps', '-A', '-o', 'pid=,ppid=,pgid=,rss=']
  const { stdout } = spawnSync(program ?? '', args, { encoding: 'utf8', windowsHide: true })
  return (stdout ?? '').split('\n').map((line) => {
    const [pid = 0, parent = 0, group = 0, kilobytes = 0] = line.trim().split(/\s+/).map(Number)
    return { pid, parent, group, bytes: () => kilobytes * 1024 }
  })
}

function readProcess(name: string): Process[] {
  const stat = /^\d+$/.test(name) ? readProcFile(`/proc/${name}/stat`) : ''
  if (!stat) return []
  const fields = statusFields(stat)
  return [
    {
      pid: Number(name),
      parent: Number(fields[1]),
      group: Number(fields[2]),
      bytes: () => residentBytes(readProcFile(`/proc/${name}/status`)),
      isRunning: fields[0] === 'R',
    },
  ]
}

/**
 * Reads /proc/PID/status, which counts KiB. `stat` counts pages, which can be 16 or 64 KiB on ARM or POWER.
 */
export const residentBytes = (status: string) => Number(/^VmRSS:\s*(\d+)/m.exec(status)?.[1] ?? 0) * 1024

function hasMark(pid: number, mark: string): boolean {
  return readProcFile(`/proc/${pid}/environ`).includes(`${MARK_VARIABLE}=${mark}`)
}

function readProcFile(path: string): string {
  try {
    return readFileSync(path, 'latin1')
  } catch {
    return ''
  }
}
