import { posix } from 'node:path'
import type { Failure } from '../../core/types.js'
import { clip, firstLine } from '../../core/words.js'
import { errorTypeOf, filesBeyond, isAssertion, saidBy } from '../../evidence/traceback.js'
import { isPython } from '../../source/source-index.js'
import { isManifest } from '../file-kinds.js'
import type { Certainty, Reader, Reading } from '../reading.js'
import type { Scene } from '../scene.js'
import { misspelt } from '../spelling.js'

type Lack = Pick<Reading, 'certainty' | 'cause' | 'remedy'>
type Sign = (said: string, failure: Failure, scene: Scene) => Lack | undefined | Promise<Lack | undefined>

const PLUGINS: [fixtures: RegExp, plugin: string][] = [
  [/^(\w+_)?mocker$/, 'pytest-mock'],
  [/^(db|transactional_db|rf|settings|live_server|admin_(client|user)|django_\w+)$/, 'pytest-django'],
  [/^(event_loop|unused_tcp_port)$/, 'pytest-asyncio'],
  [/^aiohttp_\w+$/, 'pytest-aiohttp'],
  [/^\w+_regression$/, 'pytest-regressions'],
  [/^snapshot$/, 'syrupy'],
  [/^benchmark$/, 'pytest-benchmark'],
  [/^httpx_mock$/, 'pytest-httpx'],
  [/^httpserver$/, 'pytest-httpserver'],
  [/^requests_mock$/, 'requests-mock'],
  [/^freezer$/, 'pytest-freezer'],
  [/^fs$/, 'pyfakefs'],
  [/^qtbot$/, 'pytest-qt'],
]

/** Newer Pythons have dropped these, and the usual remedy is in the source. */
const ONCE_STANDARD =
  /^(aifc|asynchat|asyncore|audioop|cgi|cgitb|chunk|crypt|distutils|imghdr|imp|lib2to3|mailcap|nntplib|pipes|smtpd|sndhdr|sunau|telnetlib|uu|xdrlib)$/
const SLIP = /^(Name|UnboundLocal|Attribute|Type|Index)Error$/
const NAMED_FOR_A_LACK =
  /missing|absent|without|not_?(found|installed|set)|no_?such|refused|unreachable|unavailable|offline|fall_?back|retr(y|ies)/i
const NO_SERVICE =
  /^.*(ConnectionRefusedError|connection refused|actively refused|could not connect to|can't connect to|connect call failed|all connection attempts failed|failed to establish a new connection|name or service not known|nodename nor servname|temporary failure in name resolution|could not translate host name|network is unreachable|no route to host|ServerSelectionTimeoutError|NoBrokersAvailable|error while fetching server API version).*/im

const NO_TABLE =
  /no such (?:table|column): (?:\w+\.)?(\w+)|has no column named (\w+)|(?:relation|column) "?(?:\w+\.)?(\w+)"? (?:of relation \S+ )?does not exist|Table '(?:\w+\.)?(\w+)' doesn't exist|Unknown column '(?:\w+\.)?(\w+)'/

const UNSET =
  /\b([A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+)\b['"`]?(?: env\w*\.? var\w*)? (?:is |must be |was )?(?:not set|unset|not defined|not found|missing|required|set\b)|(?:[Mm]issing|[Ss]et(?:ting)?|[Ee]nv\w* var\w*)[\w :]{0,40}?['"`]?\b([A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+)\b/

const wordsOf = (text: string) => new Set(text.match(/\w+/g))
const firstGroup = (match: RegExpExecArray | null) => match?.slice(1).find(Boolean)

/** The base ran in the same environment. If it passed, the change has a new need, or a slip. */
const unlessNew = (failure: Failure, scene: Scene): Certainty =>
  scene.onBase(failure) === 'passed' ? 'possible' : 'sure'

const missingPackage: Sign = async (said, failure, scene) => {
  const library = /^(?:Import|OS)Error: (\S+): cannot open shared object file/m.exec(said)?.[1]
  if (library) {
    const cause = `The system library \`${library}\` is not installed.`
    return { certainty: unlessNew(failure, scene), cause, remedy: 'Install it before the tests.' }
  }
  // A missing part of a package that is there is no missing package.
  const name = [...said.matchAll(/^ModuleNotFoundError: No module named '([\w.]+)'/gm)].at(-1)?.[1]
  if (!name || name.includes('.')) return undefined
  const { index, trackedFiles, change } = scene.context
  const modulesOf = (files: string[]) =>
    new Set(files.filter(isPython).flatMap((file) => file.replace(/\.py$/, '').split('/')))
  const own = modulesOf(index.files)
  if (own.has(name)) {
    // Otherwise it is imported by the wrong name, as when the dot of a relative import is lost.
    const isTopLevel = index.files.some((file) => {
      const above = new RegExp(`^(|.*?/)${name}(/|\\.py$)`).exec(file)?.[1]
      return above !== undefined && !index.has(`${above}__init__.py`)
    })
    if (!isTopLevel || scene.onBase(failure) === 'passed') return undefined
    return {
      certainty: scene.origin(failure)?.isInTest ? 'sure' : 'possible',
      cause: `The project's own \`${name}\` cannot be imported.`,
      remedy: 'Install the project (pip install -e .), or give Regreen the PYTHONPATH of the test step.',
    }
  }
  if (modulesOf(change?.files ?? []).has(name)) return undefined
  const mention = new RegExp(`\\b${name.replaceAll('_', '[-_.]')}\\b`, 'i')
  const manifest = trackedFiles.find((file) => isManifest(file) && mention.test(scene.text(file)))
  const installed = manifest ? undefined : await scene.installed()
  const known = [
    ...own,
    ...(installed?.standard ?? []),
    ...(installed?.packages ?? []).flatMap((it) => it.modules),
  ]
  // Where the base passed, the change may have made an optional package a must.
  const isNewNeed = scene.onBase(failure) === 'passed' && !(manifest && change?.files.includes(manifest))
  const mayBeSlip = isNewNeed || ONCE_STANDARD.test(name) || (!manifest && misspelt(name, known))
  return {
    certainty: mayBeSlip ? 'possible' : 'sure',
    cause: `The module \`${name}\` is not installed.`,
    remedy: manifest
      ? `\`${manifest}\` names it: install that part of it before the tests, in the environment that they run in.`
      : 'Add the package that provides it to the requirements, and install it before the tests.',
  }
}

const missingPlugin: Sign = (said, failure, scene) => {
  if (/async def functions are not natively supported/.test(said)) {
    return {
      certainty: 'sure',
      cause: 'No pytest plugin runs async tests.',
      remedy: 'Install pytest-asyncio or anyio, and mark the tests as it asks.',
    }
  }
  const fixture = /^fixture '(\w+)' not found/m.exec(said)?.[1]
  if (!fixture) return undefined
  const plugin = PLUGINS.find(([fixtures]) => fixtures.test(fixture))?.[1]
  const { index, isTestCode } = scene.context
  // A project that is itself a plugin may have lost the fixture.
  const isPlugin = index.files.some(
    (file) => !isTestCode(file) && index.outline(file).imports.some(({ module }) => module === 'pytest'),
  )
  return {
    certainty: isPlugin && (!plugin || scene.onBase(failure) === 'passed') ? 'possible' : 'sure',
    cause: `No plugin or conftest.py provides the fixture \`${fixture}\`.`,
    remedy: plugin ? `Install ${plugin}.` : 'Install the pytest plugin that provides it, or define it.',
  }
}

const missingService: Sign = (said, failure, scene) => {
  const line = NO_SERVICE.exec(said)?.[0]
  if (!line) return undefined
  return {
    certainty: unlessNew(failure, scene),
    // Addresses of objects would make one cause look like many.
    cause: `A service cannot be reached: \`${clip(line.replace(/0x[\da-f]+/g, '0x…'), 200)}\`.`,
    remedy: "Start it before the tests, as under the job's services:, and check its host and port.",
  }
}

const missingSecret: Sign = (said, failure, scene) => {
  const remedy =
    "Set it in the env: of the test step, and of Regreen's. Pull requests from forks and from Dependabot get no secrets."
  if (/NoCredentialsError|DefaultCredentialsError/.test(said))
    return { certainty: unlessNew(failure, scene), cause: 'A credential is not set.', remedy }
  const fromEnviron = /(os\.py|<frozen os>)\S* in __getitem__|\benviron\[/.test(failure.traceback)
  const key = fromEnviron ? /^KeyError: '(\w+)'/.exec(failure.message)?.[1] : undefined
  const name = key ?? firstGroup(UNSET.exec(firstLine(failure.message)))
  const { environment } = scene.context.runner.toolSetting.launch
  if (!name || environment[name]) return undefined
  // A test that sets or clears the variable itself expects nothing of the job.
  const handled = scene
    .testModules(failure)
    .flatMap(
      (file) =>
        scene.text(file).match(/^.*(setenv|delenv|patch\.dict|environ\.pop|environ\[.*\] *=[^=]).*/gm) ?? [],
    )
  const known = wordsOf(handled.join('\n'))
  if (known.has(name) || /clear=True|environ\.clear\(/.test(scene.testText(failure))) return undefined
  if (process.env[name]) {
    return {
      certainty: unlessNew(failure, scene),
      cause: `Regreen keeps \`${name}\` from the tests, since it holds one of the job's own secrets.`,
      remedy: 'Give the tests a credential of their own, under another name.',
    }
  }
  if (misspelt(name, [...known, ...Object.keys(process.env)])) return undefined
  const readsIt = new RegExp(`(environ|getenv|env\\b).*\\b${name}\\b`)
  const isVariable =
    key || /\benv/i.test(failure.message) || failure.frames.some(({ file }) => readsIt.test(scene.text(file)))
  if (!isVariable) return undefined
  // Any other setting may be one that the source should have a default for.
  const isSecret = /KEY|TOKEN|SECRET|PASS|CREDENTIAL|AUTH|DSN|_UR[LI]$/i.test(name)
  return {
    certainty: isSecret || scene.origin(failure)?.isInTest ? unlessNew(failure, scene) : 'possible',
    cause: `The environment variable \`${name}\` is not set.`,
    remedy,
  }
}

const missingFile: Sign = (_, failure, scene) => {
  if (errorTypeOf(failure) !== 'FileNotFoundError') return undefined
  const path = /: '([^']+)'/.exec(failure.message)?.[1]?.replace(/\\+/g, '/')
  // In a temporary folder, it is the test or the source that should have made it.
  if (!path || /\/pytest-of-|\/regreen-run-\w+\/s\/\w+\/t\//.test(path)) return undefined
  const { trackedFiles, paths, workspace } = scene.context
  const name = posix.basename(path)
  if (filesBeyond(failure, paths).at(-1)?.endsWith('subprocess.py') && name === path) {
    const cause = `The program \`${name}\` is not on PATH.`
    return { certainty: unlessNew(failure, scene), cause, remedy: 'Install it before the tests.' }
  }
  const isInTest = scene.origin(failure)?.isInTest
  const names = trackedFiles.map((file) => posix.basename(file))
  const stem = (file: string) => posix.parse(file).name
  const isNear =
    names.some((other) => stem(other) === stem(name) && !isPython(other)) || misspelt(name, names)
  // A wrong name or folder is a bug, and so is a crash on a file that the test leaves out on purpose.
  if (isNear || (!isInTest && /missing|absent|exist|not_?found|no_?such|no_file/i.test(failure.id + name)))
    return undefined
  // Source that has run may have been meant to write it.
  const isInput = isInTest && scene.sourceRunBy(failure).length === 0
  return {
    certainty: isInput ? unlessNew(failure, scene) : 'possible',
    cause: `The file \`${path.replace(`${workspace.checkout.root}/`, '')}\` is not there.`,
    remedy:
      'Commit it, or create or download it before the tests. Check that .gitignore does not keep it out.',
  }
}

const missingMigration: Sign = (said, failure, scene) => {
  const match = NO_TABLE.exec(said)
  const name = firstGroup(match)
  if (!name) return undefined
  const { trackedFiles } = scene.context
  const migrations = trackedFiles.filter((file) => /(^|\/)(migrations?|alembic)\//.test(file))
  const schema = [
    ...[...migrations, ...trackedFiles.filter((file) => file.endsWith('.sql'))].map((file) =>
      scene.text(file),
    ),
    ...[...scene.sourceRunBy(failure), ...scene.testModules(failure)].flatMap(
      (file) => scene.text(file).match(/create table[^;]{0,1000}?\)/gi) ?? [],
    ),
  ]
  const known = wordsOf(schema.join('\n'))
  if (!known.has(name) && misspelt(name, known)) return undefined
  // A query that asks the wrong table, or has lost a join, lacks a column too.
  const isTable = !/column/i.test(match?.[0] ?? '')
  return {
    certainty: migrations.length > 0 && isTable ? unlessNew(failure, scene) : 'possible',
    cause: `The database has no table or column \`${name}\`, so a migration is missing or has not been run.`,
    remedy:
      'Run the migrations before the tests. If a model has changed, generate its migration and commit it.',
  }
}

/** Whether the lack may be one that the source is meant to cope with, and fails to. */
function mayBeForeseen(failure: Failure, scene: Scene): boolean {
  const error = errorTypeOf(failure)
  // The lack is then only what the source was handling when it crashed.
  if (SLIP.test(error) && scene.origin(failure)?.isInTest === false) return true
  if (!failure.frames.some(({ file }) => !scene.context.isTestCode(file))) return false
  const isStaged =
    scene.origin(failure)?.isInTest ||
    filesBeyond(failure, scene.context.paths).at(-1)?.endsWith('mock.py') ||
    wordsOf(scene.testText(failure)).has(error)
  return isStaged || NAMED_FOR_A_LACK.test(failure.id.split('::').slice(1).join())
}

const SIGNS = [missingPackage, missingPlugin, missingService, missingSecret, missingFile, missingMigration]

/** Something that the tests need is not there. Each sign first rules out the slips that look the same. */
export const missingFromEnvironment: Reader = async (failure, scene) => {
  // An assertion may quote any error, as what it expected.
  const signs = isAssertion(failure) ? [missingPlugin, missingSecret] : SIGNS
  const said = saidBy(failure)
  for (const sign of signs) {
    const lack = await sign(said, failure, scene)
    if (!lack) continue
    const certainty = mayBeForeseen(failure, scene) ? 'possible' : lack.certainty
    return { kind: 'environment', status: 'environment', ...lack, certainty }
  }
  return undefined
}
