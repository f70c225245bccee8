import { cp } from 'node:fs/promises'
import { join } from 'node:path'
import { withScratch } from './cache.js'
import { swapFunction } from './environment.js'
import { goodTree } from './good-tree.js'
import type { BugCase, MutantCase } from './manifest.js'
import { compareSyntax, type Judgement, judge } from './oracle.js'
import type { PreparedCase } from './prepare.js'
import { git } from './repository.js'
import { baseline } from './suite.js'

/** A perturbed size can make an algorithm run for years, and many calls get one. */
const ALGORITHM_SECONDS = 0.1

/** Judges a patch file, which `git apply` must take, against the release. */
export function judgePatch(
  item: BugCase | MutantCase,
  prepared: PreparedCase,
  patch: string,
): Promise<Judgement> {
  return withScratch(async (scratch) => {
    const { bug } = item
    const good = await goodTree(item.package, bug.good)
    const [patched, reference] = [join(scratch, 'patched'), join(scratch, 'reference')]
    await git(scratch, 'clone', '--quiet', prepared.dir, patched)
    // The head with the bug fixed is the release, plus a pull request's harmless edits.
    await cp(patched, reference, { recursive: true })
    if ('old' in bug) await swapFunction(join(reference, bug.file), bug.function, join(good, bug.file))
    else await cp(join(good, bug.file), join(reference, bug.file))
    await git(patched, 'apply', '--index', patch)
    const touched = (await git(patched, 'diff', '--cached', '--name-only', '--no-renames')).split('\n')
    const files = [...new Set([bug.file, ...touched])].filter(Boolean)

    // A patch may undo some of the harmless edits too: each function may be as either tree has it.
    const sides = await Promise.all(
      [good, reference].map((tree) => compareSyntax(prepared.python, tree, patched, files)),
    )
    if (!sides[0]?.changed.some((each) => sides[1]?.changed.includes(each))) {
      return { verdict: 'same-tree', detail: 'The syntax tree is the same.' }
    }
    const { covered } = await baseline(item.package, bug.good)
    return judge({
      suite: prepared.suite,
      reference,
      patched,
      files,
      truth: bug,
      failing: prepared.failing,
      covered,
      referenceSeconds: item.package.folder ? ALGORITHM_SECONDS : undefined,
    })
  })
}
