// Prints the manifest of seeded faults: for each package with real bugs, the first mutants drawn that its tests catch.
import { cp } from 'node:fs/promises'
import { join } from 'node:path'
import { Document, isMap, isSeq } from 'yaml'
import { withScratch } from './cache.js'
import { applyMutation, COSMIC_RAY, HELPERS, release, toolsPython } from './environment.js'
import { loadManifest, type Mutant, type Package } from './manifest.js'
import { output } from './process.js'
import { baseline, failingIn, runTests, type Suite, TestsDidNotFinish } from './suite.js'

const FOR_EACH_PACKAGE = 5
const DRAWN = 25
const SECONDS = 60

type Drawn = Pick<Mutant, 'file' | 'function' | 'mutation'>

function isCaught(root: string, suite: Suite, { file, mutation }: Drawn): Promise<boolean> {
  return withScratch(async (dir) => {
    await cp(root, dir, { recursive: true })
    await applyMutation(join(dir, file), mutation)
    try {
      return failingIn(await runTests(suite, dir, { seconds: SECONDS, args: ['--tb=no'] })).length > 0
    } catch (error) {
      // A job that never ends, or that cannot start, leaves no report to hand over.
      if (error instanceof TestsDidNotFinish) return false
      throw error
    }
  })
}

async function mutantsOf(subject: Package, good: string): Promise<Mutant[]> {
  const root = await release(subject.name, good)
  const { suite, covered } = await baseline(subject, good)
  const input = JSON.stringify({ root, covered, seed: subject.name, count: DRAWN })
  const drawn: Drawn[] = JSON.parse(
    await output(await toolsPython([COSMIC_RAY]), [join(HELPERS, 'mutations.py')], { input }),
  )
  const kept: Mutant[] = []
  for (const each of drawn) {
    if (kept.length < FOR_EACH_PACKAGE && (await isCaught(root, suite, each)))
      kept.push({ id: `${subject.name}-m${kept.length + 1}`, package: subject.name, good, ...each })
  }
  return kept
}

const { cases } = loadManifest()
const mutants: Mutant[] = []
for (const subject of new Set(cases.flatMap((each) => (each.setting === 'no-history' ? each.package : []))))
  mutants.push(...(await mutantsOf(subject, subject.release ?? '')))

const manifest = new Document({ mutants })
manifest.commentBefore = ` Written by npm run bench:mutate, with ${COSMIC_RAY}.`
const listed = manifest.get('mutants')
for (const item of isSeq(listed) ? listed.items : []) {
  if (isMap(item)) item.flow = true
}
console.log(manifest.toString({ lineWidth: 0 }).trimEnd())
