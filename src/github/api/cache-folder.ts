import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'

/**
 * Runs `work` in an empty folder that acts as the workspace, with gzip as the only compression. The cache
 * client finds an entry only with the same path spelling and compression, and stores paths relative to the
 * workspace. All three differ between hosted runners, containers and self-hosted runners, and the client has
 * no options for them. Nothing else may run meanwhile: this changes the directory and environment of the
 * whole process.
 */
export async function inCacheFolder<T>(work: () => Promise<T>): Promise<T> {
  const { env } = process
  const before = { directory: process.cwd(), GITHUB_WORKSPACE: env.GITHUB_WORKSPACE, PATH: env.PATH }
  const folder = realpathSync(mkdtempSync(join(env.RUNNER_TEMP || tmpdir(), 'regreen-transfer-')))
  try {
    const programs = join(folder, 'bin')
    mkdirSync(programs)
    // The client treats a zstd that prints no version as not installed.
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
