// Puts a real model through the whole loop on the small projects in __fixtures__/agent. Arguments go to regreen.
import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, readdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Report } from '../src/report/schema.js'

const FIXTURES = resolve('__fixtures__/agent')
const VENV = resolve('.venv')

/** Assertions on other inputs than the tests', which Regreen never sees. */
const WITHHELD = 'withheld.py'

const folder = mkdtempSync(join(tmpdir(), 'regreen-agent-'))
cpSync(process.env.REGREEN_DIST ?? 'dist', join(folder, 'dist'), { recursive: true })

function measure(name: string) {
  const [project, out] = [join(folder, name), join(folder, `${name}-result`)]
  const run = (program: string, ...args: string[]) =>
    spawnSync(program, args, {
      cwd: project,
      encoding: 'utf8',
      env: { ...process.env, VIRTUAL_ENV: VENV, PYTHONPATH: '.' },
    })
  cpSync(join(FIXTURES, name), project, { recursive: true, filter: (path) => !path.endsWith(WITHHELD) })
  run('git', 'init', '--quiet')
  run('git', 'add', '--all')
  const issue = existsSync(join(project, 'issue.md')) ? ['--issue', 'issue.md'] : []
  const options = [
    '--engines',
    'agent',
    '--apply',
    '--json',
    '--out',
    out,
    '--cache-dir',
    join(folder, 'cache'),
    ...issue,
  ]
  const report: Report = JSON.parse(
    run(process.execPath, join(folder, 'dist', 'cli.js'), ...options, ...process.argv.slice(2)).stdout,
  )
  const isOffered = report.fixes.length > 0
  const isCorrect =
    isOffered && run(join(VENV, 'bin', 'python'), '-B', join(FIXTURES, name, WITHHELD)).status === 0
  const { inputTokens, outputTokens, seconds, candidates } = report.usage
  const correct = isOffered ? (isCorrect ? 'yes' : 'no') : ''
  console.log(
    `| ${[name, report.conclusion, report.fixes[0]?.confidence ?? '', correct, candidates, inputTokens + outputTokens, Math.round(seconds)].join(' | ')} |`,
  )
  return { isOffered, isCorrect }
}

console.log(
  '| Fixture | Conclusion | Confidence | Correct | Attempts | Tokens | Seconds |\n|---|---|---|---|---|---|---|',
)
const names = process.env.REGREEN_FIXTURES?.split(',') ?? readdirSync(FIXTURES)
const results = names.map(measure)
const [offered, correct] = [
  results.filter(({ isOffered }) => isOffered),
  results.filter(({ isCorrect }) => isCorrect),
]
console.log(
  `\n${offered.length} of ${names.length} offered, ${correct.length} correct. The trajectories are under ${folder}.`,
)
