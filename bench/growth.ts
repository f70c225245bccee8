// Regreen's own time and memory on a generated project, and on one ten times its size. Arguments name the commands.
import { join, resolve } from 'node:path'
import { withScratch } from './cache.js'
import { helper } from './environment.js'
import { type Metered, runMetered } from './metered.js'
import { commitAll } from './repository.js'

const MODULES = [2000, 20_000]
const COMMANDS = process.argv.length > 2 ? process.argv.slice(2) : ['locate', 'repair']

/** Enough for pytest to get through 100,000 tests twice, so that both sizes do the same work. */
const MINUTES = '30'

const usual = new Map<string, Metered>()
const beside = (value: number, first = value) =>
  `${value.toFixed(0)}${first === value ? '' : ` (×${(value / first).toFixed(1)})`}`

console.log(
  '| Command | Tests | Failing | Result | Wall s | Own CPU s | Own peak MB |\n|---|---|---|---|---|---|---|',
)
for (const modules of MODULES) {
  await withScratch(async (scratch) => {
    const root = join(scratch, 'project')
    await helper('generate.py', [root, scratch, String(modules)])
    await commitAll(root, 'The project')
    const artifacts = [
      '--junit-path',
      join(scratch, 'junit.xml'),
      '--coverage-path',
      join(scratch, '.coverage'),
    ]
    for (const command of COMMANDS) {
      const env = { VIRTUAL_ENV: resolve('.venv'), PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1' }
      const metered = await runMetered(root, [command, ...artifacts, '--max-minutes', MINUTES], env)
      const { report, cpuSeconds, megabytes } = metered
      const first = usual.get(command)
      usual.set(command, metered)
      const cells = [
        `\`${command}\``,
        report.tested.total,
        report.failures.length,
        command === 'locate'
          ? `\`${report.suspects[0]?.function}\` first`
          : `${report.conclusion}, ${report.tested.ran} run`,
        beside(report.usage.seconds, first?.report.usage.seconds),
        beside(cpuSeconds, first?.cpuSeconds),
        beside(megabytes, first?.megabytes),
      ]
      console.log(`| ${cells.join(' | ')} |`)
    }
  })
}
