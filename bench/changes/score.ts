import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { cached, cachePath, digest, withScratch } from '../cache.js'
import { isCorrect, type Judgement } from '../oracle.js'
import { type Advice, NO_ADVICE, readAdvice } from './advice.js'
import { changedFiles, isSource, isTest } from './history.js'
import { type Answer, judgeSource, judgeUpdate, type UpdateJudgement } from './judge.js'
import type { Case } from './manifest.js'
import type { Run } from './measure.js'
import { caseKey, type Prepared, prepareCase } from './prepare.js'
import { commitTree } from './trees.js'

/** Raise it when the judging changes, so that kept patches are judged again. */
const JUDGE = 1

export interface Score extends Run, Advice {
  item: Case
  /** Of the recommended patch, where it edits the source and the case calls for that. */
  source: Judgement | null
  /** Of tests.patch, where the tests are outdated. */
  tests: UpdateJudgement | null
}

export function recommendsSource({ recommended }: Advice): boolean {
  return recommended?.kind === 'source' || recommended?.kind === 'revert'
}

export function isRight({ item, recommended, source, tests }: Score): boolean {
  if (item.kind === 'outdated') return recommended?.kind === 'tests' && tests?.verdict === 'agrees'
  return source !== null && isCorrect(source)
}

type Judge<T> = (prepared: Prepared, answer: Answer, patch: string) => Promise<T>

async function judged<T>(item: Case, patch: string | null | undefined, judge: Judge<T>): Promise<T | null> {
  if (!patch || !existsSync(patch)) return null
  const { project, commit, kind } = item
  const key = digest([JUDGE, caseKey(item), await readFile(patch, 'utf8')])
  return cached(cachePath('judgements', `${key}.json`), () =>
    withScratch(async (tree) => {
      await commitTree(project, commit, tree)
      const answer: Answer = {
        tree,
        files: (await changedFiles(project, commit)).filter((file) => isSource(project, file)),
        baseIsRight: kind === 'regression',
        isTest: (file) => isTest(project, file),
      }
      return judge(await prepareCase(item), answer, patch)
    }),
  )
}

export async function score(item: Case, run: Run): Promise<Score> {
  const advice = run.error ? NO_ADVICE : await readAdvice(run.out)
  const isOutdated = item.kind === 'outdated'
  const fix = !isOutdated && recommendsSource(advice) ? advice.recommended?.file : null
  const source = await judged(item, fix, judgeSource)
  return {
    item,
    ...run,
    ...advice,
    source,
    tests: await judged(item, isOutdated ? advice.update : null, judgeUpdate),
  }
}
