// Builds dist/, action.yml and docs/reference/options.md. With --check, says whether the committed ones are fresh.
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { globSync } from 'tinyglobby'
import { VENDORED, vendoredPath } from '../src/core/system/assets.js'
import { completeLicences } from './licences.js'
import { actionYaml, optionsPage } from './reference.js'

const PRODUCTS = ['dist', 'action.yml', 'docs/reference/options.md']

const node = (...args: string[]) => execFileSync(process.execPath, args, { stdio: 'inherit' })

function build(target: string): void {
  const dist = join(target, 'dist')
  // ncc's loader cannot run TypeScript 7, so it gets the compiled JavaScript.
  rmSync('lib', { recursive: true, force: true })
  node('node_modules/typescript/bin/tsc')
  leaveOutDownloads()
  node(
    'node_modules/@vercel/ncc/dist/ncc/cli.js',
    'build',
    'lib/main.js',
    '-o',
    dist,
    '--no-cache',
    '--quiet',
    '--license',
    'licenses.txt',
  )

  for (const mode of ['action', 'cli', 'worker']) {
    const stub = `import { main } from './index.js'\n\nawait main('${mode}')\n`
    writeFileSync(join(dist, `${mode}.js`), mode === 'cli' ? `#!/usr/bin/env node\n${stub}` : stub, {
      mode: mode === 'cli' ? 0o755 : 0o644,
    })
  }
  for (const name of Object.keys(VENDORED) as (keyof typeof VENDORED)[])
    cpSync(vendoredPath(name), join(dist, 'vendor', name))
  finishLicences(join(dist, 'licenses.txt'))
  for (const file of globSync('**/*.py', { cwd: 'src/runner/python/probe' }))
    cpSync(join('src/runner/python/probe', file), join(dist, 'probe', file))

  mkdirSync(join(target, 'docs/reference'), { recursive: true })
  writeFileSync(join(target, 'action.yml'), actionYaml())
  writeFileSync(join(target, 'docs/reference/options.md'), optionsPage())
}

/** The artifact client's downloads need `buffers`, which has no licence, and the package exports no upload alone. */
function leaveOutDownloads(): void {
  const user = 'lib/github/api/artifact.js'
  writeFileSync(user, readFileSync(user, 'utf8').replace("'@actions/artifact'", "'./upload-only.js'"))
  writeFileSync(
    'lib/github/api/upload-only.js',
    `import { uploadArtifact } from '../../../node_modules/@actions/artifact/lib/internal/upload/upload-artifact.js'
export class DefaultArtifactClient { uploadArtifact = uploadArtifact }`,
  )
}

function finishLicences(file: string): void {
  const vendored = [...new Set(Object.values(VENDORED).map(([owner]) => owner))].map(
    (name) => `${name}\n${readFileSync(join('node_modules', name, 'LICENSE'), 'utf8')}`,
  )
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'))
  const names = new Set(Object.keys(packages).map((path) => path.replace(/.*node_modules\//, '')))
  writeFileSync(file, completeLicences([readFileSync(file, 'utf8'), ...vendored].join('\n\n'), names))
}

function staleFiles(target: string): string[] {
  const listed = ['.', target].flatMap((cwd) => globSync(PRODUCTS, { cwd, ignore: ['**/__pycache__/**'] }))
  const isSame = (a: string, b: string) =>
    existsSync(a) && existsSync(b) && readFileSync(a).equals(readFileSync(b))
  return [...new Set(listed)].filter((file) => !isSame(file, join(target, file)))
}

const target = mkdtempSync(join(tmpdir(), 'regreen-bundle-'))
try {
  build(target)
  if (process.argv.includes('--check')) {
    const stale = staleFiles(target)
    console.log(
      stale.length > 0
        ? `Out of date: ${stale.join(', ')}. Run npm run bundle and commit the result.`
        : 'dist/ is fresh.',
    )
    process.exitCode = stale.length > 0 ? 1 : 0
  } else {
    rmSync('dist', { recursive: true, force: true })
    for (const product of PRODUCTS) cpSync(join(target, product), product, { recursive: true })
  }
} finally {
  rmSync(target, { recursive: true, force: true })
}
