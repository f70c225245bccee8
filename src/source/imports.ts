import { posix } from 'node:path'
import type { SourceIndex } from './source-index.js'

/** The standard library's names that code most often uses without importing them. */
const MODULES =
  `abc argparse asyncio base64 bisect calendar codecs collections contextlib copy csv dataclasses datetime
  decimal enum errno fnmatch fractions functools glob hashlib heapq hmac html inspect io itertools json logging
  math numbers operator os pathlib pickle random re secrets shlex statistics string struct sys tempfile textwrap
  threading time types typing unicodedata uuid warnings weakref`.split(/\s+/)

const MEMBERS: Record<string, string> = {
  collections: 'Counter OrderedDict defaultdict deque namedtuple',
  'collections.abc': 'Callable Iterable Iterator Mapping MutableMapping Sequence Set Sized',
  contextlib: 'contextmanager suppress',
  copy: 'copy deepcopy',
  dataclasses: 'asdict dataclass field replace',
  datetime: 'date datetime timedelta timezone',
  decimal: 'Decimal ROUND_HALF_UP',
  enum: 'Enum',
  functools: 'cached_property lru_cache partial reduce wraps',
  itertools: 'chain count groupby islice product zip_longest',
  math: 'ceil floor inf isclose log pi sqrt',
  numbers: 'Number',
  pathlib: 'Path',
  typing: 'Any Optional Union cast',
}

/** The import statements that could provide a name, likeliest first. The project's own imports lead. */
export function importsOf(name: string, file: string, index?: SourceIndex): string[] {
  const elsewhere = (index?.files ?? []).flatMap((other) => {
    const { imports, definitions, bindings } = (index as SourceIndex).outline(other)
    const isNear = posix.dirname(other) === posix.dirname(file)
    const copied = imports
      .filter((each) => each.as === name && (isNear || !each.module.startsWith('.')))
      .map(({ module, name: taken }) => {
        const alias = (taken ?? module.split('.', 1)[0]) === name ? '' : ` as ${name}`
        return (taken ? `from ${module} import ${taken}` : `import ${module}`) + alias
      })
    const isDefined = other !== file && [...definitions, ...bindings].some((each) => each.name === name)
    return isDefined
      ? [`from ${moduleOf(other, file, index as SourceIndex)} import ${name}`, ...copied]
      : copied
  })
  const standard = Object.entries(MEMBERS).flatMap(([module, names]) =>
    names.split(' ').includes(name) ? `from ${module} import ${name}` : [],
  )
  return [...new Set([...elsewhere, ...(MODULES.includes(name) ? [`import ${name}`] : []), ...standard])]
}

/** Relative if the importer's other imports are, and the file lies in its folder. */
export function moduleOf(file: string, importer: string, index: SourceIndex): string {
  const parts = file.replace(/(\/__init__)?\.py$/, '').split('/')
  const isRelative = index.outline(importer).imports.some(({ module }) => module.startsWith('.'))
  const below = posix.relative(posix.dirname(importer), parts.join('/'))
  if (isRelative && !below.startsWith('..')) return `.${below.replaceAll('/', '.')}`
  let first = parts.length - 1
  while (first > 0 && index.has(`${parts.slice(0, first).join('/')}/__init__.py`)) first--
  return parts.slice(first).join('.')
}
