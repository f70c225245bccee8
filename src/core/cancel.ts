/**
 * A signal that aborts when the process is told to stop. The handlers stay, because the runner follows
 * SIGINT with SIGTERM, and a second Ctrl-C must not cut the restoring short.
 */
export function cancelSignal(): AbortSignal {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']) process.on(name, () => controller.abort())
  return controller.signal
}
