// Repairs a copy of the broken project in __fixtures__/shop. Arguments are passed on to regreen.
import { cpSync, mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ensurePytest, root, run } from './setup.mjs'

ensurePytest()
const folder = mkdtempSync(join(tmpdir(), 'regreen-demo-'))

const project = join(folder, 'shop')
cpSync(join(root, '__fixtures__', 'shop'), project, { recursive: true })
const identity = [
  '-c',
  'user.name=demo',
  '-c',
  'user.email=demo@example.invalid',
  '-c',
  'commit.gpgsign=false',
]
run('git', ['init', '--quiet'], { cwd: project })
run('git', ['add', '--all'], { cwd: project })
run('git', [...identity, 'commit', '--quiet', '--no-verify', '--message', 'A shop with a bug'], {
  cwd: project,
})

// The copy stays, so that the printed `git apply` command can be tried on it.
console.error(`The demo project is in ${project}`)
run(
  process.execPath,
  [join(root, 'dist', 'cli.js'), '--cache-dir', join(folder, 'cache'), ...process.argv.slice(2)],
  {
    cwd: project,
    env: { ...process.env, VIRTUAL_ENV: join(root, '.venv') },
  },
)
