// One seeded fault in each of two large projects, repaired within the default time limit. Arguments name projects.
import { cp, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { withScratch } from './cache.js'
import { release, testPython } from './environment.js'
import { LARGE_PROJECTS, type LargeProject } from './large-projects.js'
import { runMetered } from './metered.js'
import { run } from './process.js'
import { commitAll, git } from './repository.js'

async function repair(name: string, project: LargeProject, root: string): Promise<(string | number)[]> {
  const { version, requirements, fault, files = {}, tests, job } = project
  const python = await testPython({ name, source: name, split: 'tuning', requirements, pytestArgs: [] })
  await cp(await release(name, version), root, { recursive: true })
  const right = await readFile(join(root, fault.file), 'utf8')
  const added = { ...files, [fault.file]: right.replace(fault.right, fault.wrong) }
  for (const [path, text] of Object.entries(added)) await writeFile(join(root, path), text)
  await commitAll(root, 'The project')

  const env = { PYTHONPATH: root }
  const red = await run(python, `${tests} ${job}`.split(' '), { cwd: root, env })
  if (red.code !== 1)
    throw new Error(`The job of ${name} ended with ${red.code}:\n${red.stdout}${red.stderr}`)
  const { report, megabytes } = await runMetered(
    root,
    ['--test-command', `${python} ${tests}`, '--apply'],
    env,
  )
  const changed = await git(root, 'diff', '--name-only')
  const isRight = changed === fault.file && (await readFile(join(root, fault.file), 'utf8')) === right
  const { conclusion, fixes, tested, usage } = report
  return [
    `${name} ${version}`,
    conclusion,
    isRight ? 'yes' : 'no',
    fixes[0]?.confidence ?? '',
    `${tested.ran} of ${tested.total}`,
    Math.round(usage.seconds),
    Math.round(megabytes),
  ]
}

const named = process.argv.slice(2)
console.log(
  '| Project | Conclusion | The original line | Confidence | Tests run with it | Seconds | Own peak MB |',
)
console.log('|---|---|---|---|---|---|---|')
for (const [name, project] of Object.entries(LARGE_PROJECTS)) {
  if (named.length > 0 && !named.includes(name)) continue
  const cells = await withScratch((scratch) => repair(name, project, join(scratch, name)))
  console.log(`| ${cells.join(' | ')} |`)
}
