import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { cp, readFile, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { glob } from 'tinyglobby'

export interface Bundle {
  cli: string
  hash: string
}

/** Copies the folder of `cli` into `scratch`, so that a rebuild cannot change a run half-way. */
export async function copyBundle(cli: string, scratch: string): Promise<Bundle> {
  if (!existsSync(cli)) throw new Error(`${cli} does not exist. Run \`npm run bundle\`, or pass --cli.`)
  const folder = join(scratch, 'dist')
  await cp(dirname(cli), folder, { recursive: true })
  await writeFile(join(scratch, 'package.json'), '{ "type": "module" }')
  const hash = createHash('sha256')
  for (const file of (await glob('**', { cwd: folder, ignore: ['**/__pycache__/**'] })).sort()) {
    hash.update(file).update(await readFile(join(folder, file)))
  }
  return { cli: join(folder, basename(cli)), hash: hash.digest('hex').slice(0, 12) }
}
