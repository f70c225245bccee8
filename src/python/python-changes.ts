import type { Replacement } from './replacements.js'

/** Something that a release of Python 3 removed or changed. Its source is that release's "What's New". */
export interface PythonChange {
  minor: number
  /** Matches the error. Its first group, if it has one, is the `$1` of the texts. */
  pattern: RegExp
  /** Completes "Python 3.12 …". */
  what: string
  remedy: string
  replacements?: Replacement[]
}

export const whatsNew = (minor: number) => `https://docs.python.org/3/whatsnew/3.${minor}.html`

const moved = (from: string, module: string, name = from.slice(from.lastIndexOf('.') + 1)): Replacement => ({
  kind: 'name',
  from,
  to: { module, name },
  isExact: true,
})

const renamed = (from: string, to: string): Replacement => ({ kind: 'member', from, to, isExact: true })

const noModule = (names: string) => new RegExp(`No module named '(${names})'`)

const noName = (module: string, names: string) =>
  new RegExp(
    `(?:module '${module}' has no attribute|cannot import name(?='? '\\w+' from '${module}')) '(${names})'`,
  )

const ABSTRACT_CLASSES =
  'Awaitable|Coroutine|AsyncIterable|AsyncIterator|AsyncGenerator|Hashable|Iterable|Iterator|Generator|Reversible|Sized|Container|Callable|Collection|Set|MutableSet|Mapping|MutableMapping|MappingView|KeysView|ItemsView|ValuesView|Sequence|MutableSequence'

export const UNITTEST_ALIASES: Record<string, string> = {
  assertEquals: 'assertEqual',
  assertNotEquals: 'assertNotEqual',
  assertAlmostEquals: 'assertAlmostEqual',
  assertNotAlmostEquals: 'assertNotAlmostEqual',
  assertRegexpMatches: 'assertRegex',
  assertNotRegexpMatches: 'assertNotRegex',
  assertRaisesRegexp: 'assertRaisesRegex',
  assert_: 'assertTrue',
  failUnless: 'assertTrue',
  failIf: 'assertFalse',
  failUnlessEqual: 'assertEqual',
  failIfEqual: 'assertNotEqual',
  failUnlessAlmostEqual: 'assertAlmostEqual',
  failIfAlmostEqual: 'assertNotAlmostEqual',
  failUnlessRaises: 'assertRaises',
}

export const PYTHON_CHANGES: PythonChange[] = [
  {
    minor: 10,
    pattern: noName('collections', ABSTRACT_CLASSES),
    what: 'removed the alias `collections.$1`',
    remedy: 'Use `collections.abc.$1`.',
    replacements: ABSTRACT_CLASSES.split('|').map((name) => moved(`collections.${name}`, 'collections.abc')),
  },
  {
    minor: 11,
    pattern: noName('inspect', 'getargspec|formatargspec|ArgSpec'),
    what: 'removed `inspect.$1`',
    remedy: 'Use `inspect.signature` or `inspect.getfullargspec`, whose results have other fields.',
  },
  {
    minor: 11,
    pattern: noName('asyncio', 'coroutine'),
    what: 'removed `asyncio.coroutine`',
    remedy: 'Write the function with `async def` and `await`.',
  },
  {
    minor: 11,
    pattern: /ValueError: invalid mode: '\w*U/,
    what: 'removed the mode `U` of `open`',
    remedy: 'Leave it out: text files translate line endings anyway.',
  },
  {
    minor: 11,
    pattern: /global flags not at the start of the expression/,
    what: 'allows a flag such as `(?i)` only at the start of a regular expression',
    remedy: 'Move the flag to the start.',
  },
  {
    minor: 12,
    pattern: noModule('distutils'),
    what: 'removed the module `distutils`',
    remedy:
      'Use `packaging.version`, `shutil` or `sysconfig` instead (see PEP 632), or require `setuptools`, which has a copy.',
  },
  {
    minor: 12,
    pattern: noModule('imp'),
    what: 'removed the module `imp`',
    remedy: 'Use `importlib`.',
    replacements: [moved('imp.reload', 'importlib'), moved('imp.new_module', 'types', 'ModuleType')],
  },
  {
    minor: 12,
    pattern: noModule('asyncore|asynchat|smtpd'),
    what: 'removed the module `$1`',
    remedy: 'Use `asyncio`, or `aiosmtpd` for a mail server.',
  },
  {
    minor: 12,
    pattern: new RegExp(`object has no attribute '(${Object.keys(UNITTEST_ALIASES).join('|')})'`),
    what: "removed unittest's alias `$1`",
    remedy: 'Use the current name of the method, such as `assertEqual` for `assertEquals`.',
    replacements: Object.entries(UNITTEST_ALIASES).map(([from, to]) => renamed(from, to)),
  },
  {
    minor: 12,
    pattern: /(?:no attribute|import name) '(SafeConfigParser|readfp)'/,
    what: "removed configparser's `$1`",
    remedy: 'Use `ConfigParser` and its method `read_file`.',
    replacements: [
      moved('configparser.SafeConfigParser', 'configparser', 'ConfigParser'),
      renamed('readfp', 'read_file'),
    ],
  },
  {
    minor: 12,
    pattern: noName('ssl', 'wrap_socket|match_hostname'),
    what: 'removed `ssl.$1`',
    remedy: 'Use an `ssl.SSLContext`, which checks host names itself.',
  },
  {
    minor: 12,
    pattern: noName('pkgutil', 'ImpImporter|ImpLoader'),
    what: 'removed `pkgutil.$1`',
    remedy: 'Upgrade the package that uses it, which is usually `setuptools`.',
  },
  {
    minor: 12,
    pattern: /DeprecationWarning: datetime\.(?:datetime\.)?(utcnow|utcfromtimestamp)\(\) is deprecated/,
    what: 'deprecated `datetime.$1`, and the tests treat warnings as errors',
    remedy: 'Pass `timezone.utc` to `now` or `fromtimestamp`. Without it they give local time.',
    replacements: ['now', 'fromtimestamp'].map((to) => ({
      kind: 'naive-utc',
      from: `datetime.datetime.utc${to}`,
      to,
      isExact: true,
    })),
  },
  {
    minor: 12,
    pattern: /'((?:called|any_call|has_calls|not_called)\w*)' is not a valid assertion/,
    what: "refuses a mock's `$1`, which never checked anything",
    remedy: 'Use `assert_$1`.',
  },
  {
    minor: 13,
    pattern: noModule(
      'aifc|audioop|cgi|cgitb|chunk|crypt|imghdr|lib2to3|mailcap|msilib|nis|nntplib|ossaudiodev|pipes|sndhdr|spwd|sunau|telnetlib|uu|xdrlib',
    ),
    what: 'removed the module `$1`',
    remedy: 'PEP 594 names a replacement for each such module.',
    replacements: [moved('pipes.quote', 'shlex')],
  },
  {
    minor: 13,
    pattern: noName('unittest', 'makeSuite|findTestCases|getTestCaseNames'),
    what: 'removed `unittest.$1`',
    remedy: 'Use a method of `unittest.TestLoader`.',
  },
  {
    minor: 14,
    pattern: noName('ast', 'Num|Str|Bytes|NameConstant|Ellipsis'),
    what: 'removed `ast.$1`',
    remedy: 'Use `ast.Constant`, and check the type of its value.',
  },
  {
    minor: 14,
    pattern: noName('pkgutil', 'find_loader|get_loader'),
    what: 'removed `pkgutil.$1`',
    remedy: 'Use `importlib.util.find_spec`.',
  },
]

/** No message names this change. It shows as two texts that differ only in their indentation. */
export const DEDENTED_DOCSTRINGS: Omit<PythonChange, 'pattern'> = {
  minor: 13,
  what: 'strips the indentation from docstrings, so `__doc__` depends on the version',
  remedy: 'Pass the docstring through `inspect.cleandoc` before it is used or compared.',
}
