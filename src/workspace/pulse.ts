import { utimesSync } from 'node:fs'

const BEAT_MILLISECONDS = 50

/** Each beat vouches for the time until the next, and for a few that come late. */
const LEASE_MILLISECONDS = 200

export function beat(file: string): void {
  const until = new Date(Date.now() + LEASE_MILLISECONDS)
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
