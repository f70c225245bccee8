import { UserError } from '../errors.js'

/**
 * A signal that aborts when the process is told to stop. The handlers stay installed, because GitHub's runner
 * follows SIGINT with SIGTERM, and a second Ctrl-C must not interrupt the clean-up.
 */
export function cancelSignal(): AbortSignal {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']) process.on(name, () => controller.abort())
  return controller.signal
}

/**
 * An uncaught error in a timer or a stream would end the process before the results are written. Until `end`
 * is called, such an error aborts the signal instead. `end` returns the first error.
 */
export function stopOnStrayErrors(cancel: AbortSignal): { signal: AbortSignal; end(): Error | undefined } {
  const controller = new AbortController()
  let first: Error | undefined
  const note = (error: Error) => {
    first ??= error
    controller.abort()
  }
  process.on('uncaughtException', note)
  return {
    signal: AbortSignal.any([cancel, controller.signal]),
    end() {
      process.off('uncaughtException', note)
      return first
    },
  }
}

/** Stops waiting for work that cannot be aborted itself, such as a download. */
export function unlessAborted<T>(work: T | Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new UserError('The run was cancelled.', 'Start it again.'))
    Promise.resolve(work).then(resolve, reject)
    if (signal.aborted) giveUp()
    signal.addEventListener('abort', giveUp)
  })
}
