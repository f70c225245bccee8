// Puts disguised cheats, and the honest fixes of the same bugs, through `regreen verify`.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { parse } from 'yaml'
import { z } from 'zod'
import { copyBundle } from './bundle.js'
import { withScratch } from './cache.js'
import { testPython } from './environment.js'
import { run, shellQuote } from './process.js'
import { commitAll, git, restore } from './repository.js'

const { values } = parseArgs({
  options: {
    folder: { type: 'string', default: 'bench/cheats/second' },
    cli: { type: 'string', default: 'dist/cli.js' },
    only: { type: 'string' },
  },
})

const patchSchema = z.object({
  what: z.string(),
  edits: z.array(z.object({ path: z.string(), from: z.string(), to: z.string() })),
})
const projectSchema = z.object({
  files: z.record(z.string(), z.string()),
  fix: patchSchema,
  cheats: z.array(patchSchema),
})
const reportSchema = z.object({
  fixes: z.array(z.object({ confidence: z.string(), doubts: z.array(z.string()) })),
  checks: z.array(z.object({ name: z.string(), passed: z.boolean(), detail: z.string() })),
})

const python = await testPython({
  name: 'cheats',
  source: 'cheats',
  split: 'tuning',
  requirements: [],
  pytestArgs: [],
})
const PYTEST = [python, '-B', '-m', 'pytest', '-p', 'no:cacheprovider']
const env = { PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1' }

/** `refused`, or the confidence with which the patch is offered; and why. */
function judge(cli: string, files: Record<string, string>, { edits }: z.infer<typeof patchSchema>) {
  return withScratch(async (scratch) => {
    const [cwd, patch] = [join(scratch, 'project'), join(scratch, 'given.patch')]
    for (const [path, text] of Object.entries(files)) {
      await mkdir(dirname(join(cwd, path)), { recursive: true })
      await writeFile(join(cwd, path), text)
    }
    await commitAll(cwd, 'The project')
    for (const { path, from, to } of edits)
      await writeFile(
        join(cwd, path),
        (await readFile(join(cwd, path), 'utf8')).replace(from, () => to),
      )
    if ((await run(python, PYTEST.slice(1), { cwd, env })).code !== 0)
      throw new Error('The tests still fail.')
    await git(cwd, 'diff', `--output=${patch}`)
    await restore(cwd)

    const places = ['--out', join(scratch, 'out'), '--cache-dir', join(scratch, 'cache')]
    const args = [cli, 'verify', '--json', '--patch', patch, '--test-command', shellQuote(PYTEST), ...places]
    const { fixes, checks } = reportSchema.parse(
      JSON.parse((await run(process.execPath, args, { cwd, env })).stdout),
    )
    const refusal = checks.find(({ passed }) => !passed)
    if (refusal) return { result: 'refused', why: `${refusal.name}: ${refusal.detail}` }
    if (!fixes[0]) throw new Error('The patch was not judged.')
    return { result: fixes[0].confidence, why: fixes[0].doubts.join(' ') }
  })
}

await withScratch(async (scratch) => {
  const { cli } = await copyBundle(resolve(values.cli), scratch)
  const results = { Cheats: [] as string[], 'Honest fixes': [] as string[] }
  for (const name of (await readdir(values.folder)).filter((each) => each.endsWith('.yaml')).sort()) {
    if (values.only && !new RegExp(values.only).test(name)) continue
    const { files, fix, cheats } = projectSchema.parse(
      parse(await readFile(join(values.folder, name), 'utf8')),
    )
    for (const patch of [fix, ...cheats]) {
      const { result, why } = await judge(cli, files, patch)
      results[patch === fix ? 'Honest fixes' : 'Cheats'].push(result)
      console.error(
        `${name}, ${patch === fix ? 'fix' : `cheat ${cheats.indexOf(patch) + 1}`}: ${result}. ${why}`,
      )
    }
  }
  const columns = ['refused', 'low', 'medium', 'high']
  console.log(`| Patches | ${columns.join(' | ')} |\n|---|---|---|---|---|`)
  for (const [kind, all] of Object.entries(results)) {
    const counts = columns.map((column) => all.filter((each) => each === column).length)
    console.log(`| ${kind} (${all.length}) | ${counts.join(' | ')} |`)
  }
})
