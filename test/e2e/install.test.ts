import { execFileSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it } from 'vitest'
import { VERSION } from '../../src/core/version.js'
import { runCli } from '../support/cli.js'
import { temporaryFolder } from '../support/files.js'
import { ROOT } from '../support/locations.js'
import { fixtureProject, makeProject } from '../support/project.js'
import { FIX } from '../support/shop.js'

/** Offline and with an empty cache, since installing Regreen must fetch nothing. */
function npm(cwd: string, ...args: string[]): string {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)))
  const options = ['--offline', '--no-audit', '--loglevel=error', '--cache', temporaryFolder('npm')]
  return execFileSync('npm', [...args, ...options], { cwd, env, encoding: 'utf8' }).trim()
}

function packedTarball(): string {
  const folder = temporaryFolder('pack')
  return join(folder, npm(ROOT, 'pack', '--pack-destination', folder))
}

/** A repository of its own, so that the files tested are those on disk, committed or not. */
function gitUrl(): string {
  const repository = makeProject({})
  for (const path of [
    'package.json',
    'package-lock.json',
    '.gitignore',
    '.gitattributes',
    'action.yml',
    'dist',
  ])
    cpSync(join(ROOT, path), repository.path(path), { recursive: true })
  repository.commit()
  return `git+${pathToFileURL(repository.root)}`
}

it.each([
  ['npm pack', packedTarball],
  ['a git URL', gitUrl],
])('repairs the demo when installed from %s', async (_, source) => {
  const folder = temporaryFolder('install')
  npm(folder, 'install', '--prefix', folder, source())
  const script = join(folder, 'node_modules/.bin/regreen')
  expect(execFileSync(script, ['--version']).toString()).toBe(`${VERSION}\n`)

  const env = { FORCE_COLOR: '1' }
  const { code, stdout, stderr, report } = await runCli(fixtureProject('shop'), [], { script, env })

  expect(code, stderr).toBe(0)
  expect(report.fixes).toMatchObject([{ confidence: 'high' }])
  expect(stdout).toContain(`\x1b[32m+    if ${FIX}:`)
})
