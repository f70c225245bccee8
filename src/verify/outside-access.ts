import type { StageName } from '../core/checks.js'
import type { Patch, TestRun } from '../core/types.js'
import { field } from '../python/syntax/nodes.js'
import type { Parse } from '../python/syntax/parser.js'
import { forbidding, type GuardMatch, type ResolvedCode } from './guards/guard.js'
import { newMatches } from './guards/new-matches.js'
import type { Finding } from './stage.js'

const READS_SETTINGS = "reads the user's settings"
const NAMES_PATH = 'names a path outside the project'

const accessByName = forbidding(
  [/^(builtins|io|os|codecs|gzip|tokenize)\.open$|^io\.FileIO$|^os\.(listdir|scandir|walk)$/, 'reads files'],
  [/^(glob|fileinput|linecache|shutil|netrc|dotenv|keyring)\b/, 'reads files'],
  [/^os\.(environb?|getenvb?|path\.expand(user|vars))$|^pathlib\.\w+\.home$/, READS_SETTINGS],
  [/^(subprocess|pty)\b|^os\.(system|popen|\w*spawn\w*)$|^asyncio\.create_subprocess/, 'starts a program'],
  [/^builtins\.(eval|exec)$|^(ctypes|runpy)\b/, 'runs code that cannot be inspected'],
)

const READING_METHOD = /^(read_text|read_bytes|iterdir|r?glob|expanduser)$/

/** A path that leaves the project, which the project's own code could be told to read. */
const OUTSIDE_PATH = /^(~[\w-]*|\.\.|[A-Za-z]:)[/\\]|^\/(home|root|Users|etc|proc|run|var|tmp|mnt|opt|srv)\b/

function* findAccess(code: ResolvedCode): Iterable<GuardMatch> {
  yield* accessByName(code)
  for (const node of code.root.descendantsOfType('attribute')) {
    const method = field(node, 'attribute')?.text ?? ''
    if (READING_METHOD.test(method)) yield { node, does: `reads files (\`${method}\`)` }
  }
  for (const { node, text } of code.resolver.strings)
    if (OUTSIDE_PATH.test(text)) yield { node, does: `${NAMES_PATH} (\`${text}\`)` }
}

function accessesIn(patch: Patch, parse: Parse): string[] {
  return patch
    .filter(({ path }) => path.endsWith('.py'))
    .flatMap((edit) =>
      newMatches(edit, parse, findAccess).map(({ line, does }) => `at ${edit.path}:${line} it ${does}`),
    )
}

/**
 * Says where a patch adds code that can read the machine, if it does. Outside the jail, whatever such code makes a
 * test print may be a secret that masking does not know.
 */
export const outsideAccessIn = (patch: Patch, parse: Parse): string | undefined => accessesIn(patch, parse)[0]

/** The same for a new test, which may well read its own temporary files, or treat a path as mere text. */
export function outsideAccessInTest(patch: Patch, parse: Parse): string | undefined {
  const accesses = accessesIn(patch, parse)
  const paths = accesses.filter((each) => each.includes(NAMES_PATH))
  const usedPath = paths.length < accesses.length ? paths[0] : undefined
  return accesses.find((each) => each.includes(READS_SETTINGS)) ?? usedPath
}

/** The stages that only read the patch, and so cannot quote what it has read. */
const READ_ONLY: readonly StageName[] = [
  'paths',
  'size',
  'secrets',
  'compile',
  'cheats',
  'static',
  'updated-tests',
  'judge',
]

/** The finding without any text that the patched code may have produced. */
export function withoutOutput(
  finding: Finding,
  stage: StageName,
  access: string,
  baseline: TestRun,
): Finding {
  if (READ_ONLY.includes(stage)) return finding
  const withheld = `The output is withheld, because ${access}`
  // A new test id can hold text too.
  const id = finding.failure && baseline.results.has(finding.failure.id) ? finding.failure.id : 'a test'
  return {
    ...finding,
    detail: finding.passed
      ? finding.detail
      : `${finding.failure ? `${id} fails` : 'it fails this check'}. ${withheld}`,
    failure: finding.failure && { id, outcome: 'failed', seconds: 0, message: `${withheld}.` },
    doubts:
      stage === 'behaviour'
        ? finding.doubts?.map(({ code }) => ({
            code,
            detail: `The behavioural check has the doubt \`${code}\`. ${withheld}.`,
          }))
        : finding.doubts,
  }
}
