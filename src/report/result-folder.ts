import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { diffBytes } from '../core/diff.js'
import { codeOf, isDiskFull, UserError } from '../core/errors.js'
import { listFolder } from '../core/paths.js'
import type { Secrets } from '../core/secrets.js'
import type { Patch } from '../core/types.js'
import { renderMarkdown } from './markdown.js'
import type { Report } from './report.js'

const OWN_LOG = /^(\d{2,}-[a-z-]+|internal-error)\.log$/

export const ORIGIN_FILE = 'origin.json'

/** What Regreen itself wrote, and masked. The folder may hold anything else. */
export function ownFilesIn(folder: string): string[] {
  const named = (inner: string, isOwn: (name: string) => boolean) =>
    listFolder(join(folder, inner))
      .filter((entry) => entry.isFile() && isOwn(entry.name))
      .map(({ name }) => join(folder, inner, name))
  const own = ['report.json', 'report.md', 'fix.patch', 'trajectory.json', ORIGIN_FILE]
  return [...named('', (name) => own.includes(name)), ...named('logs', (name) => OWN_LOG.test(name))]
}

export interface Result {
  report: Report
  folder: string
  reportFile: string
  /** Only when a patch is offered. */
  patchFile?: string
}

/** The folder that a run's outcome is written to. It may hold other files, which are left alone. */
export class ResultFolder {
  private readonly logs = new Map<string, string>()

  constructor(
    readonly path: string,
    private readonly secrets: Secrets,
  ) {}

  /** Fails before any work is done, rather than after. */
  create(): void {
    try {
      mkdirSync(this.path, { recursive: true })
    } catch (error) {
      throw new UserError(
        `The result folder ${this.path} cannot be made (${codeOf(error)}).`,
        'Set out to a folder that can be written.',
      )
    }
  }

  /** Logs wait in memory, because the folder may lie in the checkout, which is tidied after each test run. */
  addTestLog(label: string, output: string): void {
    this.addLog(`${String(this.logs.size + 1).padStart(2, '0')}-${label}`, output)
  }

  addLog(name: string, text: string): void {
    this.logs.set(`${name}.log`, this.secrets.mask(text))
  }

  write(unmasked: Report, patch?: Patch | Buffer, trajectory: readonly unknown[] = []): Result {
    const report = this.secrets.maskAll(unmasked)
    const [reportFile, patchFile, logs] = ['report.json', 'fix.patch', 'logs'].map((name) =>
      join(this.path, name),
    ) as [string, string, string]
    this.create()
    // An earlier run's patch must not pass for this run's.
    rmSync(patchFile, { force: true })
    if (patch) writeFileSync(patchFile, Buffer.isBuffer(patch) ? patch : diffBytes(patch))
    writeFileSync(reportFile, `${JSON.stringify(report, null, 2)}\n`)
    writeFileSync(join(this.path, 'report.md'), renderMarkdown(report))
    mkdirSync(logs, { recursive: true })
    const trajectoryFile = join(this.path, 'trajectory.json')
    if (trajectory.length === 0) rmSync(trajectoryFile, { force: true })
    else writeIfRoom(trajectoryFile, `${JSON.stringify(this.secrets.maskAll(trajectory), null, 2)}\n`)
    for (const name of readdirSync(logs).filter((name) => OWN_LOG.test(name))) rmSync(join(logs, name))
    for (const [name, text] of this.logs) writeIfRoom(join(logs, name), text)
    return { report, folder: this.path, reportFile, patchFile: patch && patchFile }
  }
}

/** A full disk costs the logs, not the patch and the report that were written before them. */
function writeIfRoom(path: string, text: string): void {
  try {
    writeFileSync(path, text)
  } catch (error) {
    if (!isDiskFull(error)) throw error
    rmSync(path, { force: true })
  }
}
