import { type Import, lastName, type Outline } from '../../../python/syntax/outline.js'

/** Calls that delete or move files, or start or stop processes, whatever they are called on. */
const ANYWHERE =
  /(^|\.)(rmtree|unlink|rmdir|removedirs|rename|renames|Popen|check_call|check_output|kill|create_subprocess_\w+)$/

/** Dangerous only in these modules: `remove` and `replace` are harmless on a list or a string. */
const IN_MODULES =
  /^(os\.(remove|replace|truncate|ch(mod|own)|system|popen|killpg|fork|startfile|exec\w+|(posix_)?spawn\w*)|(shutil|subprocess|pty)\..*)$/

export function isHazardous(callee: string, imports: readonly Import[]): boolean {
  const [head, ...rest] = callee.split('.')
  const origin = imports.find(({ as }) => as === head)
  const imported = origin?.name ? `${origin.module}.${origin.name}` : origin?.module.split('.', 1)[0]
  const qualified = [imported ?? head, ...rest].join('.')
  return ANYWHERE.test(qualified) || IN_MODULES.test(qualified)
}

/** A file that imports none of these is assumed not to handle paths or processes. */
const SYSTEM_MODULES = /^(os|pathlib|shutil|subprocess|tempfile|asyncio|multiprocessing|psutil|anyio|trio)\b/
const TABLE_MODULES = /^(pandas|polars|xarray)\b/

interface Lines {
  line: number
  endLine: number
}

/**
 * Whether the function around these lines, or else the lines themselves, makes a hazardous call. Candidates
 * really run, and any edit there could change what is deleted or started, through a variable or a condition.
 */
export function isNearHazard(outline: Outline, lines: Lines): boolean {
  const around = outline.definitions.findLast(
    ({ kind, line, endLine }) => kind !== 'class' && line <= lines.line && lines.endLine <= endLine,
  )
  return hazardsIn(outline, around ?? lines).some((callee) => !onlySharesName(callee, outline))
}

function hazardsIn({ calls, imports }: Outline, { line, endLine }: Lines): string[] {
  return calls.flatMap(([callee, lines]) =>
    lines.some((at) => line <= at && at <= endLine) && isHazardous(callee, imports) ? callee : [],
  )
}

/** Whether a call only shares its name with a hazard, like a linked list's `unlink` or a table's `rename`. */
function onlySharesName(callee: string, outline: Outline): boolean {
  const imports = (modules: RegExp) => outline.imports.some(({ module }) => modules.test(module))
  const name = lastName(callee)
  const own = outline.definitions.filter((each) => each.kind === 'method' && lastName(each.name) === name)
  if (imports(SYSTEM_MODULES) || name === callee) return false
  return own.length > 0
    ? own.every((method) => hazardsIn(outline, method).length === 0)
    : name === 'rename' && imports(TABLE_MODULES)
}
