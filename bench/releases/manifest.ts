import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { z } from 'zod'

export const CASES_FILE = new URL('cases.yaml', import.meta.url)

const subjectSchema = z.object({
  project: z.string(),
  version: z.string(),
  /** When its sdist was uploaded. The case's only commit gets this date. */
  released: z.string(),
  python: z.string(),
  /** What its tests need, beside its own requirements and test extras. */
  needs: z.array(z.string()),
  /** Arguments that leave out the tests which failed from the start. */
  leftOut: z.array(z.string()),
})

const caseSchema = subjectSchema.extend({
  /** The packages are the newest of this moment. */
  date: z.string(),
  package: z.string(),
  firstBad: z.string(),
})

export type Subject = z.infer<typeof subjectSchema>
export type Case = z.infer<typeof caseSchema>

export const idOf = ({ project, version }: Subject) => `${project}-${version}`

const byteOf = (text: string, at: number) => createHash('sha256').update(text).digest()[at] ?? 0

export const isHeldOut = ({ project }: Subject) => byteOf(project, 0) % 3 === 0

/** The others get an environment with pip, and no uv on their PATH. */
export const usesUv = ({ project }: Subject) => byteOf(project, 1) % 2 === 0

export function loadCases(subset = 'all'): Case[] {
  const names = subset.split(',')
  return z
    .array(caseSchema)
    .parse(parse(readFileSync(CASES_FILE, 'utf8')))
    .filter((item) =>
      ['all', isHeldOut(item) ? 'held-out' : 'tuning', item.project, idOf(item)].some((name) =>
        names.includes(name),
      ),
    )
}
