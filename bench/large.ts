// One seeded fault in each of two large projects, repaired within the default time limit. Arguments name projects.
import { cp, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { withScratch } from './cache.js'
import { release, testPython } from './environment.js'
import { runMetered } from './metered.js'
import { run } from './process.js'
import { commitAll, git } from './repository.js'

interface Project {
  version: string
  requirements: string[]
  fault: { file: string; right: string; wrong: string }
  files?: Record<string, string>
  /** Arguments to Python that run the whole suite. */
  tests: string
  /** What the job adds to them, to run the part of the suite that fails and write junit into reports/. */
  job: string
}

const PROJECTS: Record<string, Project> = {
  networkx: {
    version: '3.5',
    requirements: [],
    fault: {
      file: 'networkx/algorithms/tree/recognition.py',
      right: 'return all(len(c) - 1 == c.number_of_edges() for c in components)',
      wrong: 'return any(len(c) - 1 == c.number_of_edges() for c in components)',
    },
    tests: '-m pytest',
    job: 'networkx/algorithms/tree --junitxml=reports/junit.xml',
  },
  django: {
    version: '5.2.7',
    requirements: ['asgiref==3.14.0', 'sqlparse==0.6.1', 'unittest-xml-reporting==4.0.0', 'lxml==6.2.1'],
    fault: {
      file: 'django/core/paginator.py',
      right: 'return self.number < self.paginator.num_pages',
      wrong: 'return self.number <= self.paginator.num_pages',
    },
    files: {
      'tests/with_junit.py': `from test_sqlite import *

TEST_RUNNER = "xmlrunner.extra.djangotestrunner.XMLTestRunner"
TEST_OUTPUT_DIR = "reports"
`,
    },
    tests: 'tests/runtests.py --parallel 1',
    job: 'pagination --settings with_junit',
  },
}

async function repair(name: string, project: Project, root: string): Promise<(string | number)[]> {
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
for (const [name, project] of Object.entries(PROJECTS)) {
  if (named.length > 0 && !named.includes(name)) continue
  const cells = await withScratch((scratch) => repair(name, project, join(scratch, name)))
  console.log(`| ${cells.join(' | ')} |`)
}
