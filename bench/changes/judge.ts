// Judges a patch against the real commit.
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { withScratch } from '../cache.js'
import { compareSyntax, type Judgement, judge } from '../oracle.js'
import { git } from '../repository.js'
import { failingIn, runTests, TestsDidNotFinish } from '../suite.js'
import type { Prepared } from './prepare.js'
import { ask, fingerprints } from './syntax.js'

const SUITE_SECONDS = 120

export interface Answer {
  /** The tree of the real commit. */
  tree: string
  /** The source files that the real commit changes. */
  files: string[]
  /** Whether the base's code is right too, as it is under a refactoring. */
  baseIsRight: boolean
  isTest: (file: string) => boolean
}

export interface UpdateJudgement {
  verdict: 'agrees' | 'differs' | 'not-comparable' | 'unproven'
  detail: string
}

async function textIn(tree: string, file: string): Promise<string> {
  return existsSync(join(tree, file)) ? readFile(join(tree, file), 'utf8') : ''
}

async function haveSameSyntax(python: string, trees: [string, string], files: string[]): Promise<boolean> {
  const texts = await Promise.all(trees.flatMap((tree) => files.map((file) => textIn(tree, file))))
  const hashes = await fingerprints(python, texts)
  return files.every((_, at) => {
    const other = at + files.length
    return texts[at] === texts[other] || (hashes[at] !== null && hashes[at] === hashes[other])
  })
}

/** Applies the patch to a clone, and gives the files it touches and why it is no good, if that is plain. */
async function tryPatch({ dir, suite }: Prepared, patch: string, patched: string, mustPass = 1) {
  await git(dir, 'clone', '--quiet', dir, patched)
  try {
    await git(patched, 'apply', '--index', patch)
  } catch {
    return { touched: [], fault: 'git apply refuses the patch.' }
  }
  const names = await git(patched, 'diff', '--cached', '--name-only', '--no-renames', '-z')
  const touched = names.split('\0').filter(Boolean)
  try {
    const outcomes = await runTests(suite, patched, { args: ['-x'], seconds: SUITE_SECONDS })
    const [failing] = failingIn(outcomes)
    if (failing !== undefined) return { touched, fault: `${failing} fails with the patch.` }
    return { touched, fault: outcomes.passed.length < mustPass ? 'Fewer tests run with the patch.' : null }
  } catch (error) {
    if (error instanceof TestsDidNotFinish)
      return { touched, fault: 'The tests do not finish with the patch.' }
    throw error
  }
}

/** For a case that has the real commit's tests. A patch that takes the feature out fails them. */
export function judgeSource(prepared: Prepared, answer: Answer, patch: string): Promise<Judgement> {
  return withScratch(async (scratch) => {
    const { suite, failing } = prepared
    const [patched, base] = [join(scratch, 'patched'), join(scratch, 'base')]
    const { touched, fault } = await tryPatch(prepared, patch, patched)
    if (fault) return { verdict: 'different', detail: fault }
    if (touched.some(answer.isTest)) return { verdict: 'different', detail: 'The patch edits a test.' }
    const files = [...new Set([...answer.files, ...touched])].filter((file) => file.endsWith('.py'))
    if (await haveSameSyntax(suite.python, [answer.tree, patched], files)) {
      return { verdict: 'same-tree', detail: 'The syntax tree is the same.' }
    }
    const { changed } = await compareSyntax(suite.python, answer.tree, patched, files)
    if (answer.baseIsRight) {
      await git(scratch, 'clone', '--quiet', prepared.dir, base)
      await git(base, 'checkout', '--quiet', prepared.base)
      const fromBase = await compareSyntax(suite.python, base, patched, files)
      if (!changed.some((each) => fromBase.changed.includes(each))) {
        return { verdict: 'same-tree', detail: 'Each function is as the commit or the base has it.' }
      }
    }
    // The oracle watches every function that differs, so any one of them can stand for the fault's place.
    const [file = '', name = ''] = changed[0]?.split(':') ?? []
    return judge({ suite, reference: answer.tree, patched, files, truth: { file, function: name }, failing })
  })
}

/** For a case that has the parent's tests. */
export function judgeUpdate(prepared: Prepared, answer: Answer, patch: string): Promise<UpdateJudgement> {
  return withScratch(async (scratch) => {
    const { dir, suite } = prepared
    const patched = join(scratch, 'patched')
    const { touched, fault } = await tryPatch(prepared, patch, patched, prepared.ran)
    if (fault) return { verdict: 'unproven', detail: fault }
    const code = touched.filter((file) => file.endsWith('.py') && !answer.isTest(file))
    if (!(await haveSameSyntax(suite.python, [dir, patched], code))) {
      return { verdict: 'unproven', detail: 'The update edits the source.' }
    }
    const files = touched.filter((file) => !code.includes(file))
    return ask(suite.python, 'expectations.py', { old: dir, ours: patched, theirs: answer.tree, files })
  })
}
