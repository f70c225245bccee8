import { writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import type { Report } from '../src/report/schema.js'
import { readJson, withScratch } from './cache.js'
import { run } from './process.js'

const CLI = resolve(process.env.REGREEN_DIST ?? 'dist', 'cli.js')

// The system's own account would add the test processes, whose size is the project's doing.
const METER = `if (require('node:worker_threads').isMainThread) process.on('exit', () =>
  require('node:fs').writeFileSync(__dirname + '/usage.json', JSON.stringify(process.resourceUsage())))`

export interface Metered {
  report: Report
  /** Of Regreen's own process, with its threads. */
  cpuSeconds: number
  megabytes: number
}

/** Runs the bundle in a folder, with an empty cache. Its progress goes to stderr once it has ended. */
export function runMetered(cwd: string, args: string[], env?: Record<string, string>): Promise<Metered> {
  return withScratch(async (scratch) => {
    await writeFile(join(scratch, 'meter.cjs'), METER)
    const own = ['--json', '--out', join(scratch, 'out'), '--cache-dir', join(scratch, 'cache')]
    const command = ['--require', join(scratch, 'meter.cjs'), CLI, ...args, ...own]
    const { stdout, stderr } = await run(process.execPath, command, { cwd, env })
    console.error(stderr)
    const { userCPUTime, systemCPUTime, maxRSS } = await readJson<NodeJS.ResourceUsage>(
      join(scratch, 'usage.json'),
    )
    return {
      report: JSON.parse(stdout),
      cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
      megabytes: maxRSS / 1024,
    }
  })
}
