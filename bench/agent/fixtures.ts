// The small projects in __fixtures__/agent, which only a model can repair.
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { stopwatch } from '../../src/core/budget.js'
import type { Bundle } from '../bundle.js'
import { cachePath, emptyFolder, withScratch } from '../cache.js'
import { run } from '../process.js'
import { git } from '../repository.js'
import type { ModelAccess } from './trial.js'

const FIXTURES = resolve('__fixtures__/agent')
const VENV = resolve('.venv')

/** Assertions on other inputs than the tests', which Regreen never sees. */
const WITHHELD = 'withheld.py'

export const fixtureNames = () => readdirSync(FIXTURES)

export function measureFixture(name: string, bundle: Bundle, minutes: number, model: ModelAccess) {
  return withScratch(async (scratch) => {
    const [cwd, out] = [join(scratch, name), await emptyFolder(cachePath('results', bundle.hash, name))]
    cpSync(join(FIXTURES, name), cwd, { recursive: true, filter: (path) => !path.endsWith(WITHHELD) })
    await git(cwd, 'init', '--quiet')
    await git(cwd, 'add', '--all')
    const args = [
      ...[bundle.cli, '--engines', 'agent', '--apply', '--max-minutes', String(minutes), ...model.flags],
      ...['--out', out, '--cache-dir', join(scratch, 'cache')],
      ...(existsSync(join(cwd, 'issue.md')) ? ['--issue', 'issue.md'] : []),
    ]
    const env = { VIRTUAL_ENV: VENV, PYTHONPATH: '.' }
    const elapsed = stopwatch()
    await run(process.execPath, args, { cwd, env: { ...env, OPENAI_API_KEY: model.apiKey } })
    const seconds = elapsed()
    const isOffered = existsSync(join(out, 'fix.patch'))
    // As a script, it would import the unpatched modules beside it.
    const input = readFileSync(join(FIXTURES, name, WITHHELD), 'utf8')
    const check = () => run(join(VENV, 'bin', 'python'), ['-B', '-'], { cwd, env, input })
    return { out, seconds, isOffered, isCorrect: isOffered && (await check()).code === 0 }
  })
}
