import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { codeOf, explain, isDiskFull, UserError } from '../core/errors.js'
import { statusFields } from '../core/processes.js'
import { statOfLink } from './files.js'
import { keepBeating } from './pulse.js'

/** How long a holder that cannot be asked, as in another container, has to show that it lives. */
const WATCH_MILLISECONDS = 2000

/** Two runs may find the same dead lock, and the slower one then takes it from the faster. */
const TAKEOVER_MILLISECONDS = 100

const pause = (milliseconds: number) =>
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds)

/** Takes the lock file, from a process that has died if need be, and returns the way to release it. */
export function takeLock(file: string): () => void {
  const ours = [process.pid, hostname(), startOf(process.pid) ?? []].flat().join(' ')
  if (!create(file, ours)) {
    const theirs = read(file)
    if (isHeld(file, theirs) || read(file) !== theirs) throw refusal(file)
    rmSync(file, { force: true })
    if (!create(file, ours)) throw refusal(file)
    pause(TAKEOVER_MILLISECONDS)
    if (read(file) !== ours) throw refusal(file)
  }
  const stopBeating = keepBeating(file)
  return () => {
    stopBeating()
    rmSync(file, { force: true })
  }
}

function create(file: string, holder: string): boolean {
  try {
    writeFileSync(file, holder, { flag: 'wx' })
    return true
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false
    if (isDiskFull(error)) {
      rmSync(file, { force: true })
      throw explain(error)
    }
    throw new UserError(
      `Regreen cannot write ${file} (${codeOf(error)}).`,
      'It tries patches in the checkout, so run it as a user who may write there.',
    )
  }
}

function refusal(file: string): UserError {
  const [pid] = read(file).split(' ')
  return new UserError(
    `Another Regreen${pid ? ` (process ${pid})` : ''} is working in this checkout.`,
    `Wait for it to end, or use a second clone. If there is no such run, delete ${file}.`,
  )
}

function isHeld(file: string, holder: string): boolean {
  const [pid, host, start] = holder.split(' ')
  if (host === hostname()) return isRunning(Number(pid), start)
  const lastBeat = () => statOfLink(file)?.mtimeMs ?? 0
  const before = lastBeat()
  pause(Math.min(WATCH_MILLISECONDS, Math.max(0, before + WATCH_MILLISECONDS - Date.now())))
  return lastBeat() > before
}

function isRunning(pid: number, start: string | undefined): boolean {
  // In a container that was restarted, we may have the id of the run that was killed. So may a stranger.
  if (pid === process.pid || (start && start !== (startOf(pid) ?? start))) return false
  try {
    process.kill(pid, 0)
    // A killed process that nobody has waited for still answers.
    return statusOf(pid)[0] !== 'Z'
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}

const statusOf = (pid: number) => statusFields(read(`/proc/${pid}/stat`))

const startOf = (pid: number) => statusOf(pid)[19]

function read(file: string): string {
  try {
    return readFileSync(file, 'utf8')
  } catch {
    return ''
  }
}
