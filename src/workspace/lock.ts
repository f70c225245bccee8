import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { codeOf, UserError } from '../core/errors.js'

/** Takes the lock file, from a process that has died if need be, and returns the way to release it. */
export function takeLock(file: string): () => void {
  for (let attempt = 0; ; attempt++) {
    try {
      writeFileSync(file, `${process.pid} ${hostname()}`, { flag: 'wx' })
      return () => rmSync(file, { force: true })
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') {
        throw new UserError(
          `Regreen cannot write ${file} (${codeOf(error)}).`,
          'It tries patches in the checkout, so run it as a user who may write there.',
        )
      }
    }
    const [pid, host] = readFileSync(file, 'utf8').split(' ')
    if (attempt > 0 || (host === hostname() && isRunning(Number(pid)))) {
      throw new UserError(
        `Another Regreen (process ${pid}) is working in this checkout.`,
        `Wait for it to end, or use a second clone. If there is no such run, delete ${file}.`,
      )
    }
    rmSync(file, { force: true })
  }
}

function isRunning(pid: number): boolean {
  // In a container that was restarted, we may have the id of the run that was killed.
  if (pid === process.pid) return false
  try {
    process.kill(pid, 0)
    // A killed process that nobody has waited for still answers.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}
