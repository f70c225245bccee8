import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { z } from 'zod'
import { historySchema, SPLITS } from '../manifest.js'

export const KINDS = ['outdated', 'unfinished', 'slip', 'regression'] as const
export type Kind = (typeof KINDS)[number]

const strings = z.array(z.string()).default([])

const projectSchema = historySchema.extend({
  split: z.enum(SPLITS),
  requirements: strings,
  pytestArgs: strings,
  /** The package reads its version from files that only an installation writes. */
  versionStubs: z.boolean().default(false),
  /** Model-labelled: commits that meant to change no behaviour. */
  refactorings: strings,
  /** Model-labelled: commits whose old tests fail for another reason than an intended change. */
  notOutdated: strings,
  /** Cases that are taken whatever the draw gives. */
  named: z
    .array(z.strictObject({ kind: z.enum(KINDS), commit: z.string(), hunk: z.number().optional() }))
    .default([]),
})

const recipeSchema = z.strictObject({
  kind: z.enum(KINDS),
  commit: z.string(),
  /** Which hunk is withheld, counted from 1 over all source files. */
  hunk: z.number().optional(),
  file: z.string().optional(),
  mutation: z
    .strictObject({ operator: z.string(), at: z.number(), length: z.number(), text: z.string() })
    .optional(),
})

const caseSchema = recipeSchema.extend({ id: z.string(), project: z.string(), failing: z.number() })

export type Project = z.infer<typeof projectSchema> & { name: string }
/** How a case is made from a commit. */
export type Recipe = z.infer<typeof recipeSchema>
export type Case = Recipe & { id: string; project: Project; failing: number }

const load = (file: string): unknown => parse(readFileSync(new URL(file, import.meta.url), 'utf8'))

export function loadProjects(): Project[] {
  const listed = z.record(z.string(), projectSchema).parse(load('projects.yaml'))
  return Object.entries(listed).map(([name, project]) => ({ name, ...project }))
}

export function loadCases(): Case[] {
  const projects = loadProjects()
  return z
    .array(caseSchema)
    .parse(load('cases.yaml'))
    .map((item) => {
      const project = projects.find(({ name }) => name === item.project)
      if (!project) throw new Error(`${item.id} names a project that projects.yaml lacks.`)
      return { ...item, project }
    })
}

export function selectCases(cases: Case[], subset = 'all', kinds: readonly Kind[] = KINDS): Case[] {
  const names = subset.split(',')
  const matches = ({ id, project }: Case, name: string) =>
    ['all', project.split, project.name, id].includes(name)
  const unknown = names.find((name) => !cases.some((each) => matches(each, name)))
  if (unknown !== undefined) throw new Error(`"${unknown}" is no split, project or case.`)
  return cases.filter((each) => kinds.includes(each.kind) && names.some((name) => matches(each, name)))
}
