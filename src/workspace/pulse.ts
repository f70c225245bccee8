import { utimesSync } from 'node:fs'

const BEAT_MILLISECONDS = 50

/** Each beat vouches for the time until the next, and for a few that come late. */
const LEASE_MILLISECONDS = 200

/** Another process goes on writing while this one is too busy to beat. */
const SHARED_LEASE_MILLISECONDS = 3000

const sharers = new Map<string, number>()

function beat(file: string): void {
  const until = new Date(Date.now() + (sharers.get(file) ? SHARED_LEASE_MILLISECONDS : LEASE_MILLISECONDS))
  try {
    utimesSync(file, until, until)
  } catch {
    // The file has been taken away, and nobody will ask.
  }
}

/** Has a file's time tell until when this process lived. Returns the way to stop. */
export function keepBeating(file: string): () => void {
  beat(file)
  const timer = setInterval(beat, BEAT_MILLISECONDS, file).unref()
  return () => clearInterval(timer)
}

/** Has the file vouch for another process too. Returns the way to say that it has ended. */
export function sharePulse(file: string): () => void {
  const change = (by: number) => {
    sharers.set(file, (sharers.get(file) ?? 0) + by)
    beat(file)
  }
  change(1)
  return () => change(-1)
}
