import type { EditedCode } from '../syntax/edited-code.js'
import { closest, field, lineOf, partsOf } from '../syntax/nodes.js'
import { Scopes } from '../syntax/scopes.js'
import type { SyntaxNode } from '../syntax/syntax-node.js'
import type { NewerSyntax } from './newer-syntax.js'

/** The standard library additions that a patch is most likely to use, by Python 3 minor version. */
const ADDED_IN: Record<number, string> = {
  8: 'functools.cached_property math.prod math.isqrt math.comb statistics.fmean shlex.join typing.Literal typing.Protocol typing.TypedDict typing.Final',
  9: '.removeprefix .removesuffix .is_relative_to .with_stem zoneinfo graphlib functools.cache math.lcm asyncio.to_thread typing.Annotated',
  10: '.bit_count zip(strict) dataclasses.dataclass(slots) dataclasses.dataclass(kw_only) itertools.pairwise contextlib.aclosing typing.ParamSpec typing.TypeAlias typing.TypeGuard aiter anext',
  11: '.add_note tomllib datetime.UTC enum.StrEnum contextlib.chdir hashlib.file_digest asyncio.TaskGroup asyncio.timeout typing.Self typing.NotRequired typing.Never ExceptionGroup',
  12: 'itertools.batched math.sumprod typing.override shutil.rmtree(onexc)',
  13: 'copy.replace warnings.deprecated typing.ReadOnly typing.TypeIs os.process_cpu_count',
  14: 'annotationlib compression.zstd uuid.uuid7 map(strict)',
}

const SINCE = new Map(
  Object.entries(ADDED_IN).flatMap(([minor, names]) => names.split(' ').map((name) => [name, Number(minor)])),
)

/** The uses of the standard library that Python 3.`minor` does not have. */
export function libraryNewerThan(minor: number, { root, part }: EditedCode): NewerSyntax[] {
  const scopes = new Scopes(root)
  const fullName = (node: SyntaxNode | undefined): string | undefined => {
    if (node?.type === 'attribute')
      return `${fullName(field(node, 'object'))}.${field(node, 'attribute')?.text}`
    const origins = node?.type === 'identifier' ? scopes.originsOf(node) : undefined
    // A name with two origins has a fallback for older versions.
    return origins?.length === 0 ? node?.text : origins?.length === 1 ? origins[0]?.imported : undefined
  }
  const namesOf = (node: SyntaxNode): (string | undefined)[] => {
    if (node.type === 'dotted_name') {
      const module = field(node.parent, 'module_name')
      return [module && module.id !== node.id ? `${module.text}.${node.text}` : node.text]
    }
    if (node.type === 'attribute') return [fullName(node)]
    const callee = field(node, 'function')
    const keywords = partsOf(field(node, 'arguments')).flatMap((each) => field(each, 'name')?.text ?? [])
    const method = field(callee, 'attribute')?.text
    const own = callee?.type === 'identifier' ? fullName(callee) : `.${method}`
    const isProjects = root.text.includes(`def ${method}(`)
    return [isProjects ? undefined : own, ...keywords.map((keyword) => `${fullName(callee)}(${keyword})`)]
  }
  return part.descendantsOfType(['dotted_name', 'attribute', 'call']).flatMap((node) =>
    namesOf(node).flatMap((name = '') => {
      const since = SINCE.get(name) ?? 0
      return since > minor && !isGuarded(node) ? { what: `\`${name}\``, since, line: lineOf(node) } : []
    }),
  )
}

function isGuarded(node: SyntaxNode): boolean {
  const outer = closest(node, 'try_statement', 'if_statement')
  const asks = outer?.type === 'if_statement' ? field(outer, 'condition') : outer
  return (
    !!outer &&
    (/version_info|hasattr|TYPE_CHECKING|except \(?(Import|Module|Attribute)/.test(asks?.text ?? '') ||
      isGuarded(outer))
  )
}
