import { posix } from 'node:path'
import { misspelt } from '../../core/text/spelling.js'
import { clip } from '../../core/text/words.js'
import type { Failure } from '../../core/types.js'
import { programNotFound, saidBy } from '../../python/tracebacks.js'
import { isPython } from '../../source/source-index.js'
import type { Diagnoser } from '../diagnoser.js'
import type { DiagnosisContext } from '../diagnosis-context.js'
import { type EnvironmentSign, firstGroup, unlessNew, wordsOf } from './lack.js'
import { missingModule } from './missing-module.js'
import { missingVariable } from './missing-variable.js'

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

const CODING_ERROR = /^(Name|UnboundLocal|Attribute|Type|Index)Error$/
const TESTS_MISSING_CASE =
  /missing|absent|without|not_?(found|installed|set)|no_?such|refused|unreachable|unavailable|offline|fall_?back|retr(y|ies)/i
const NO_SERVICE =
  /^.*(ConnectionRefusedError|connection refused|actively refused|could not connect to|can't connect to|connect call failed|all connection attempts failed|failed to establish a new connection|name or service not known|nodename nor servname|temporary failure in name resolution|could not translate host name|network is unreachable|no route to host|ServerSelectionTimeoutError|NoBrokersAvailable|error while fetching server API version).*/im

const STARTS_SERVER = /\.listen\(|\w*Server\(|\b(create|start|make)_server\(|\b(httpserver|live_server)\b/

const NO_TABLE =
  /no such (?:table|column): (?:\w+\.)?(\w+)|has no column named (\w+)|(?:relation|column) "?(?:\w+\.)?(\w+)"? (?:of relation \S+ )?does not exist|Table '(?:\w+\.)?(\w+)' doesn't exist|Unknown column '(?:\w+\.)?(\w+)'/

const missingPlugin: EnvironmentSign = (said, failure, context) => {
  if (/async def functions are not natively supported/.test(said)) {
    return {
      certainty: 'strong',
      cause: 'No pytest plugin runs async tests.',
      remedy: 'Install pytest-asyncio or anyio, and mark the tests as that plugin requires.',
    }
  }
  const fixture = /^fixture '(\w+)' not found/m.exec(said)?.[1]
  if (!fixture) return undefined
  const plugin = PLUGINS.find(([fixtures]) => fixtures.test(fixture))?.[1]
  const { index, isTestCode } = context.inputs
  // A project that is itself a plugin may have lost the fixture.
  const isPlugin = index.files.some(
    (file) => !isTestCode(file) && index.outline(file).imports.some(({ module }) => module === 'pytest'),
  )
  return {
    certainty: isPlugin && (!plugin || context.onBase(failure) === 'passed') ? 'possible' : 'strong',
    cause: `No plugin or conftest.py provides the fixture \`${fixture}\`.`,
    remedy: plugin ? `Install ${plugin}.` : 'Install the pytest plugin that provides it, or define it.',
  }
}

const missingService: EnvironmentSign = (said, failure, context) => {
  const line = NO_SERVICE.exec(said)?.[0]
  if (!line) return undefined
  const hasOwnServer = context.codeUsedBy(failure).some(({ text }) => STARTS_SERVER.test(text))
  return {
    certainty: unlessNew(failure, context),
    missing: { kind: 'service' },
    // Addresses of objects would make one cause look like many.
    cause: `A service cannot be reached: \`${clip(line.replace(/0x[\da-f]+/g, '0x…'), 200)}\`.`,
    remedy: hasOwnServer
      ? 'The test starts a server of its own. Check that the source connects to its host and port.'
      : "Start it before the tests, for example in the job's services: section, and check its host and port.",
  }
}

const missingProgram: EnvironmentSign = (_, failure, context) => {
  const name = programNotFound(failure)
  if (!name) return undefined
  return {
    certainty: unlessNew(failure, context),
    missing: { kind: 'program', name },
    cause: `The program \`${name}\` is not on PATH.`,
    remedy: 'Check its name, and install it before the tests.',
  }
}

const missingFile: EnvironmentSign = (_, failure, context) => {
  if (failure.error.type !== 'FileNotFoundError') return undefined
  const path = /: '([^']+)'/.exec(failure.message)?.[1]?.replace(/\\+/g, '/')
  // In a temporary folder, it is the test or the source that should have made it.
  if (!path || /\/pytest-of-|\/regreen-run-\w+\/s\/\w+\/t\//.test(path)) return undefined
  const { trackedFiles, workspace } = context.inputs
  const name = posix.basename(path)
  const isInTest = context.origin(failure)?.isInTest
  const names = trackedFiles.map((file) => posix.basename(file))
  const stem = (file: string) => posix.parse(file).name
  const isNear =
    names.some((other) => stem(other) === stem(name) && !isPython(other)) || misspelt(name, names)
  // A wrong name or folder is a bug, and so is a crash on a file that the test omits on purpose.
  if (isNear || (!isInTest && /missing|absent|exist|not_?found|no_?such|no_file/i.test(failure.id + name)))
    return undefined
  // If any source ran, it may have been meant to write the file.
  const isInput = isInTest && context.sourceRunBy(failure).length === 0
  return {
    certainty: isInput ? unlessNew(failure, context) : 'possible',
    cause: `The file \`${path.replace(`${workspace.checkout.root}/`, '')}\` is not there.`,
    remedy:
      'Commit it, or create or download it before the tests. Check that .gitignore does not keep it out.',
  }
}

const missingMigration: EnvironmentSign = (said, failure, context) => {
  const match = NO_TABLE.exec(said)
  const name = firstGroup(match)
  if (!name) return undefined
  const { trackedFiles } = context.inputs
  const migrations = trackedFiles.filter((file) => /(^|\/)(migrations?|alembic)\//.test(file))
  const schema = [
    ...[...migrations, ...trackedFiles.filter((file) => file.endsWith('.sql'))].map((file) =>
      context.text(file),
    ),
    ...[...context.sourceRunBy(failure), ...context.testModules(failure)].flatMap(
      (file) => context.text(file).match(/create table[^;]{0,1000}?\)/gi) ?? [],
    ),
  ]
  const known = wordsOf(schema.join('\n'))
  if (!known.has(name) && misspelt(name, known)) return undefined
  // A query on the wrong table, or one that lost a join, also reports a missing column.
  const isTable = !/column/i.test(match?.[0] ?? '')
  return {
    certainty: migrations.length > 0 && isTable ? unlessNew(failure, context) : 'possible',
    cause: `The database has no table or column \`${name}\`, so a migration is missing or has not been run.`,
    remedy:
      'Run the migrations before the tests. If a model has changed, generate its migration and commit it.',
  }
}

/** Whether the source may be meant to handle the missing thing, so that the failure is a bug. */
function shouldSourceHandleIt(failure: Failure, context: DiagnosisContext): boolean {
  const error = failure.error.type
  // The source crashed with a bug of its own while it handled the missing thing.
  if (CODING_ERROR.test(error) && context.origin(failure)?.isInTest === false) return true
  if (!failure.frames.some(({ file }) => !context.inputs.isTestCode(file))) return false
  const isStaged =
    context.origin(failure)?.isInTest ||
    failure.externalFrames.at(-1)?.file.endsWith('mock.py') ||
    wordsOf(context.testText(failure)).has(error)
  return isStaged || TESTS_MISSING_CASE.test(failure.id.split('::').slice(1).join())
}

const SIGNS = [
  missingModule,
  missingPlugin,
  missingService,
  missingVariable,
  missingProgram,
  missingFile,
  missingMigration,
]

/** Diagnoses something missing from the environment. Each sign first rules out bugs that look the same. */
export const missingFromEnvironment: Diagnoser = async (failure, context) => {
  // An assertion may quote any error, as what it expected.
  const signs = failure.error.isAssertion ? [missingPlugin, missingVariable] : SIGNS
  const said = saidBy(failure)
  for (const sign of signs) {
    const lack = await sign(said, failure, context)
    if (!lack) continue
    const certainty = shouldSourceHandleIt(failure, context) ? 'possible' : lack.certainty
    return { kind: 'environment', status: 'environment', ...lack, certainty }
  }
  return undefined
}
