import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'

/**
 * The cache client finds an entry only under the same spelling of its path and the same compression, and stores paths
 * from the workspace. All three differ between a hosted runner, a container and a machine of one's own. It has no
 * options for them, so `work` runs in an empty folder that stands for the workspace, and with gzip, which all have.
 * Nothing else may run meanwhile, since this changes the directory and the environment of the whole process.
 */
export async function inCacheFolder<T>(work: () => Promise<T>): Promise<T> {
  const { env } = process
  const before = { directory: process.cwd(), GITHUB_WORKSPACE: env.GITHUB_WORKSPACE, PATH: env.PATH }
  const folder = realpathSync(mkdtempSync(join(env.RUNNER_TEMP || tmpdir(), 'regreen-transfer-')))
  try {
    const programs = join(folder, 'bin')
    mkdirSync(programs)
    // The client takes a zstd that prints no version for none.
    if (process.platform === 'win32') writeFileSync(join(programs, 'zstd.cmd'), '@exit /b 0\r\n')
    else writeFileSync(join(programs, 'zstd'), '#!/bin/sh\n', { mode: 0o755 })
    env.PATH = [programs, before.PATH].filter(Boolean).join(delimiter)
    env.GITHUB_WORKSPACE = folder
    process.chdir(folder)
    return await work()
  } finally {
    process.chdir(before.directory)
    for (const name of ['GITHUB_WORKSPACE', 'PATH'] as const) {
      if (before[name] === undefined) delete env[name]
      else env[name] = before[name]
    }
    rmSync(folder, { recursive: true, force: true })
  }
}
