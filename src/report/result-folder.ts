import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { codeOf, isDiskFull, UserError } from '../core/errors.js'
import { FIX_KINDS, FIX_POLICY, type FixKind } from '../core/fix-policy.js'
import { diffBytes } from '../core/patches/diff.js'
import type { Secrets } from '../core/secrets/secrets.js'
import type { Patch } from '../core/types.js'
import { CONTENTS_FILE, earlierResultIn, hashOf, resultNamesIn } from './earlier-result.js'
import type { Report } from './schema.js'
import { renderMarkdown } from './views/markdown.js'

/** The files that Regreen wrote and masked. The folder may hold other files too. */
export function ownFilesIn(folder: string): string[] {
  return resultNamesIn(folder)
    .map((name) => join(folder, name))
    .filter((file) => lstatSync(file).isFile())
}

export interface Result {
  report: Report
  folder: string
  reportFile: string
  patchFiles: Partial<Record<FixKind, string>>
}

export const readPatches = (files: Result['patchFiles']): Partial<Record<FixKind, Buffer>> =>
  Object.fromEntries(Object.entries(files).map(([kind, file]) => [kind, readFileSync(file)]))

/** The folder that a run's outcome is written to. It may hold other files, which are left alone. */
export class ResultFolder {
  private readonly logs = new Map<string, string>()

  constructor(
    readonly path: string,
    private readonly secrets: Secrets,
  ) {}

  /** Fails before any work is done, rather than after. */
  create(): void {
    earlierResultIn(this.path)
    try {
      mkdirSync(this.path, { recursive: true })
    } catch (error) {
      throw new UserError(
        `The result folder ${this.path} cannot be made (${codeOf(error)}).`,
        'Set out to a folder that can be written.',
      )
    }
  }

  /** Logs stay in memory until `write`, when all the secrets to mask are known. */
  addTestLog(label: string, output: string): void {
    this.addLog(`${String(this.logs.size + 1).padStart(2, '0')}-${label}`, output)
  }

  addLog(name: string, text: string): void {
    this.logs.set(`logs/${name}.log`, text)
  }

  write(
    unmasked: Report,
    patches: Partial<Record<FixKind, Patch | Buffer>> = {},
    trajectory: readonly unknown[] = [],
  ): Result {
    const { path, secrets } = this
    // Mask the logs first: they may reveal a whole key of which the report has only a part.
    const extras = new Map([...this.logs].map(([name, text]) => [name, secrets.mask(text)]))
    if (trajectory.length > 0) extras.set('trajectory.json', asJson(secrets.maskAll(trajectory)))
    const report = secrets.maskAll(unmasked)
    this.create()
    // An earlier run's patch must not be mistaken for this run's.
    for (const name of earlierResultIn(path)) rmSync(join(path, name), { force: true })

    const files: Record<string, string> = {}
    const patchFiles: Result['patchFiles'] = {}
    const save = (name: string, content: Buffer | string) => {
      writeNew(join(path, name), content)
      files[name] = hashOf(content)
    }
    try {
      for (const kind of FIX_KINDS) {
        const patch = patches[kind]
        if (!patch) continue
        save(FIX_POLICY[kind].file, secrets.narrowPatch(Buffer.isBuffer(patch) ? patch : diffBytes(patch)))
        patchFiles[kind] = join(path, FIX_POLICY[kind].file)
      }
      save('report.json', asJson(report))
      save('report.md', renderMarkdown(report))
      mkdirSync(join(path, 'logs'), { recursive: true })
      for (const [name, text] of extras) ifRoom(() => save(name, text))
    } finally {
      ifRoom(() => writeNew(join(path, CONTENTS_FILE), asJson({ files })))
    }
    return { report, folder: path, reportFile: join(path, 'report.json'), patchFiles }
  }
}

const asJson = (data: unknown) => `${JSON.stringify(data, null, 2)}\n`

/** Never follows a symlink, overwrites a file or leaves a partial one. */
function writeNew(file: string, content: Buffer | string): void {
  try {
    writeFileSync(file, content, { flag: 'wx' })
  } catch (error) {
    if (isDiskFull(error)) rmSync(file, { force: true })
    throw error
  }
}

/** Ignores a full disk, so that it loses only the logs and not the patch and report written before them. */
function ifRoom(write: () => void): void {
  try {
    write()
  } catch (error) {
    if (!isDiskFull(error)) throw error
  }
}
