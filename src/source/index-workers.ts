import { once } from 'node:events'
import { readFileSync, statSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { setImmediate } from 'node:timers/promises'
import { parentPort, Worker, workerData } from 'node:worker_threads'
import { workerScript } from '../core/system/assets.js'
import { textOf } from '../core/text/text.js'
import { outlineOf } from '../python/syntax/outline.js'
import { loadParser } from '../python/syntax/parser.js'

/** A thread costs about as much to start as this many files take to parse. */
const FILES_WORTH_A_THREAD = 60

/** A larger Python file is generated data, and its tree would take gigabytes. */
const LARGEST_SOURCE = 8 * 2 ** 20

interface Job {
  files: readonly string[]
  /** The position of the next file to take, shared by all threads. */
  next: Int32Array
}

/** The outline of each file as JSON, by its position in `files`. Stops early if `signal` aborts. */
export async function outlineFiles(
  files: readonly string[],
  signal?: AbortSignal,
): Promise<Map<number, string>> {
  if (files.length === 0) return new Map()
  const job: Job = { files, next: new Int32Array(new SharedArrayBuffer(4)) }
  const helpers = Math.min(availableParallelism() - 1, Math.floor(files.length / FILES_WORTH_A_THREAD))
  const script = workerScript
  const elsewhere = script
    ? Array.from({ length: helpers }, async () => {
        const [done] = await once(new Worker(script, { workerData: job }), 'message')
        return done as [number, string][]
      })
    : []
  return new Map((await Promise.all([...elsewhere, work(job, signal)])).flat())
}

/** What a worker thread runs. */
export async function serveOutlines(): Promise<void> {
  parentPort?.postMessage(await work(workerData as Job))
}

async function work({ files, next }: Job, signal?: AbortSignal): Promise<[number, string][]> {
  const parse = await loadParser()
  const done: [number, string][] = []
  for (let at = Atomics.add(next, 0, 1); at < files.length; at = Atomics.add(next, 0, 1)) {
    const text = readSource(files[at] ?? '')
    if (text !== undefined) done.push([at, JSON.stringify(parse(text, outlineOf))])
    // Yields to the event loop, so that a cancel is noticed.
    if (done.length % 20 === 0) await setImmediate()
    if (signal?.aborted) Atomics.store(next, 0, files.length)
  }
  return done
}

function readSource(file: string): string | undefined {
  try {
    return statSync(file).size > LARGEST_SOURCE ? '' : textOf(readFileSync(file))
  } catch {
    return undefined
  }
}
