import { posix } from 'node:path'
import { groupBy } from '../../core/collections.js'
import { addedLines, hunksOf } from '../../core/patches/diff.js'
import { clip, listSome } from '../../core/text/words.js'
import type { Patch } from '../../core/types.js'
import { LINTERS, type Linter, lint, type ToolFinding } from '../../runner/python/linters/linters.js'
import type { ToolError } from '../../runner/python/linters/toolbox.js'
import { isPython, type SourceIndex } from '../../source/source-index.js'
import { type Finding, fail, type GateContext, pass } from '../stage.js'
import { builtInFindings } from './built-in.js'
import { type Configured, ProjectTools } from './project-tools.js'

const MOST_SHOWN = 5
const MOST_IMPORTERS = 30

/** The patch must add no linter or type-checker finding. Existing findings are ignored. */
export async function checkStatic(patch: Patch, context: GateContext): Promise<Finding> {
  const tools = ProjectTools.of(context)
  const edits = patch.filter(({ path, after }) => after && isPython(path))
  const builtIn = edits.flatMap((edit) => builtInFindings(edit, tools.files, context.parse))
  if (builtIn.length > 0) return fail('static', listed(builtIn))

  const ran = new Set(['the built-in checks'])
  const notRun = new Set<string>()
  for (const linter of LINTERS) {
    const placed = edits.flatMap(({ path }) => {
      const configured = tools.settingsFor(path, linter.settingsIn)
      return configured ? { path, configured } : []
    })
    for (const group of groupBy(placed, ({ configured }) => configured.folder).values()) {
      const program = tools.toolbox.find(linter.name)
      if (!program || !group[0] || tools.givenUp.has(linter.name)) {
        notRun.add(`${linter.name} ${program ? 'could not be run' : 'is not installed'}`)
        continue
      }
      const tool = { ...group[0].configured, program }
      const found = await newFindings(
        linter,
        tool,
        group.map(({ path }) => path),
        patch,
        context,
      )
      if ('toolError' in found) {
        tools.giveUp(linter.name, found)
        notRun.add(`${linter.name} could not be run`)
      } else if (found.length > 0) return fail('static', `${linter.name} finds: ${listed(found)}`)
      else ran.add(linter.name)
    }
  }
  return pass('static', [`no new finding from ${listSome([...ran], 5)}`, ...notRun].join('; '))
}

function listed(findings: ToolFinding[]): string {
  const shown = findings
    .slice(0, MOST_SHOWN)
    .map(({ file, line, message }) => `${file}:${line}: ${clip(message, 240)}`)
  const more = findings.length - shown.length
  return [...shown, ...(more > 0 ? [`and ${more} more`] : [])].join('; ')
}

async function newFindings(
  linter: Linter,
  tool: Configured & { program: string },
  patched: string[],
  patch: Patch,
  context: GateContext,
): Promise<ToolFinding[] | ToolError> {
  const tools = ProjectTools.of(context)
  const { toolbox } = tools
  const importers = linter.followsImports ? importersOf(patched, tool.folder, context) : []
  const isGone = (side: 'before' | 'after') => (path: string) =>
    patch.some((edit) => edit.path === path && !edit[side])
  const paths = [...new Set([...patched, ...importers])]
  const run = (side: 'before' | 'after') =>
    lint(
      linter,
      tool,
      paths.filter((path) => !isGone(side)(path)),
      toolbox,
      tools.allowance(),
    )

  const after = await toolbox.withPatch(patch, () => run('after'))
  if ('toolError' in after || after.length === 0) return after
  const key = [linter.name, ...paths].join('\n')
  const before = tools.unpatched.get(key) ?? (await toolbox.withPatch([], () => run('before')))
  if ('toolError' in before) return before
  tools.unpatched.set(key, before)
  return surplus(before, after, patch)
}

/** Findings move with their lines, and quote line numbers and lengths, so they are counted by kind. */
function surplus(before: ToolFinding[], after: ToolFinding[], patch: Patch): ToolFinding[] {
  const kindOf = ({ file, message }: ToolFinding) => `${file} ${message.replace(/\b\d+\b/g, '')}`
  const had = groupBy(before, kindOf)
  const added = new Set(
    patch.flatMap((edit) =>
      hunksOf(edit)
        .flatMap(addedLines)
        .map((line) => `${edit.path}:${line}`),
    ),
  )
  const isAdded = ({ file, line }: ToolFinding) => Number(added.has(`${file}:${line}`))
  return [...groupBy(after, kindOf)].flatMap(([kind, findings]) =>
    findings.toSorted((a, b) => isAdded(a) - isAdded(b)).slice(had.get(kind)?.length ?? 0),
  )
}

function importersOf(
  patched: string[],
  folder: string,
  { index, isTestCode }: { index: SourceIndex; isTestCode: (path: string) => boolean },
): string[] {
  const names = new Set(patched.map((path) => posix.basename(path.replace(/(\/__init__)?\.py$/, ''))))
  const importsOne = (path: string) =>
    index
      .outline(path)
      .imports.some(({ module, name }) => names.has(module.split('.').at(-1) ?? '') || names.has(name ?? ''))
  return index.files
    .filter(
      (path) => (folder === '.' || path.startsWith(`${folder}/`)) && !isTestCode(path) && importsOne(path),
    )
    .slice(0, MOST_IMPORTERS)
}
