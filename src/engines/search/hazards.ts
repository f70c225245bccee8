import type { Import } from '../../source/outline.js'
import type { SyntaxNode } from '../../source/parser.js'
import { closest, field } from '../../source/syntax.js'

/** Calls that delete or move files, or start or stop processes, whatever they are called on. */
const ANYWHERE =
  /(^|\.)(rmtree|unlink|rmdir|removedirs|rename|renames|Popen|check_call|check_output|kill|create_subprocess_\w+)$/

/** Names that are as harmful in these modules, and harmless on a list or a string. */
const IN_MODULES =
  /^(os\.(remove|replace|truncate|ch(mod|own)|system|popen|killpg|fork|startfile|exec\w+|(posix_)?spawn\w*)|(shutil|subprocess|pty)\..*)$/

export function isHazardous(callee: string, imports: readonly Import[]): boolean {
  const [head, ...rest] = callee.split('.')
  const origin = imports.find(({ as }) => as === head)
  const imported = origin?.name ? `${origin.module}.${origin.name}` : origin?.module.split('.', 1)[0]
  const qualified = [imported ?? head, ...rest].join('.')
  return ANYWHERE.test(qualified) || IN_MODULES.test(qualified)
}

/**
 * Whether the statement's function makes such a call. Any edit there could change what gets deleted or run,
 * by way of a variable or a condition, and candidates run for real.
 */
export function isNearHazard(statement: SyntaxNode, imports: readonly Import[]): boolean {
  const around = closest(statement, 'function_definition') ?? statement
  return around
    .descendantsOfType('call')
    .some((call) => isHazardous(field(call, 'function')?.text ?? '', imports))
}
