// What the private copy costs: the bundle beside the last one that ran in the checkout, turn by turn.
import { cp, mkdir, open, readdir, readFile, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { withScratch } from './cache.js'
import { release, testPython } from './environment.js'
import { LARGE_PROJECTS } from './large-projects.js'
import { commitAll, git } from './repository.js'
import { type Bundles, bundlesIn, compare, FIRST_RELEASE, printRow } from './turns.js'

const { values } = parseArgs({
  options: {
    before: { type: 'string', default: FIRST_RELEASE },
    rounds: { type: 'string', default: '3' },
  },
})

const DATA_BYTES = 5 * 2 ** 30

/** Proves the true fix on the one part of the suite that it bears on, so that little but the copy differs. */
async function django(bundles: Bundles, scratch: string): Promise<void> {
  const { version, requirements, fault, tests } = LARGE_PROJECTS.django
  const [name, root] = ['django', join(scratch, 'django')]
  const python = await testPython({ name, source: name, split: 'tuning', requirements, pytestArgs: [] })
  await cp(await release(name, version), root, { recursive: true })
  const [file, patch] = [join(root, fault.file), join(scratch, 'fix.patch')]
  const right = await readFile(file, 'utf8')
  await writeFile(file, right.replace(fault.right, fault.wrong))
  await writeFile(join(root, '.gitignore'), '/data/\n')
  await commitAll(root, 'The project')
  await writeFile(file, right)
  await git(root, 'diff', `--output=${patch}`)
  await git(root, 'checkout', '.')
  const args = ['verify', '--patch', patch, '--test-command', `${python} ${tests} pagination`]
  const job = { cwd: root, args, env: { PYTHONPATH: root } }
  const measure = async (label: string) => {
    const pair = await compare(bundles, job, Number(values.rounds))
    if (!pair) throw new Error(`${label}: the true fix was not accepted.`)
    printRow(label, pair)
  }
  await measure(`Django ${version}`)

  await mkdir(join(root, 'data'))
  const block = Buffer.alloc(DATA_BYTES / 100, 'row\n')
  for (let at = 0; at < 100; at++) {
    const part = await open(join(root, 'data', `${at}.csv`), 'w')
    await part
      .writeFile(block)
      .then(() => part.sync())
      .finally(() => part.close())
  }
  const stamps = async () => {
    const names = await readdir(join(root, 'data'))
    return (await Promise.all(names.map((each) => stat(join(root, 'data', each)))))
      .map((it) => it.ctimeMs)
      .join()
  }
  const before = await stamps()
  await measure('The same, with 5 GB of ignored data')
  if ((await stamps()) !== before) throw new Error('The data has changed.')
}

await withScratch(async (scratch) => {
  const bundles = await bundlesIn(scratch, values.before)
  console.log('| Case | Seconds in the checkout | Seconds in the copy | Ratio |\n|---|---|---|---|')
  await django(bundles, scratch)
})
