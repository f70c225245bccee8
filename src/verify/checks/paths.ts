import { posix } from 'node:path'
import { FIX_POLICY, type FileRole, type FixKind, TEST_ROLES } from '../../core/fix-policy.js'
import { pathMatcher } from '../../core/system/path-patterns.js'
import { listSome } from '../../core/text/words.js'
import type { Patch } from '../../core/types.js'
import { editsOnlyExamples } from '../../python/doctests.js'
import type { Parse } from '../../python/syntax/parser.js'
import { type Finding, fail, type GateContext, pass } from '../stage.js'

const ROLE_NAMES: Record<FileRole, string> = {
  source: 'source code',
  test: 'test code',
  'test-support': 'test code or test data',
  snapshot: 'test data',
  manifest: 'configuration',
  config: 'configuration',
  workflow: 'a workflow or CI file',
  docs: 'documentation',
}

interface PathRules extends Pick<GateContext, 'roleOf' | 'project'> {
  settings: Pick<GateContext['settings'], 'protectedFiles'>
  index?: GateContext['index']
}

/** Returns the reason if a path may not be edited. */
export type Protection = (path: string) => string | undefined

/** A data file that only the tests mention is test data, wherever it is. */
function isNamedOnlyByTests(path: string, { index, roleOf }: PathRules): boolean {
  if (!index || /\.pyi?$/.test(path)) return false
  const naming = (name: string) => index.files.filter((file) => index.bytes(file)?.includes(name))
  const folder = posix.basename(posix.dirname(path))
  const byName = naming(posix.basename(path))
  // Tests often list a folder of cases, and name none of them.
  const files =
    byName.length > 0 ? byName : [`"${folder}"`, `'${folder}'`, `"${folder}/`, `'${folder}/`].flatMap(naming)
  const isInPackage = index.has(posix.join(path, '../__init__.py'))
  const areTests = files.every((file) => TEST_ROLES.includes(roleOf(file)))
  return files.length > 0 && areTests && (byName.length > 0 || !isInPackage)
}

/** Like `roleOf`, but also searches the code for the file's name, which is too slow to do for every file. */
export function roleByUse(path: string, rules: PathRules): FileRole {
  const role = rules.roleOf(path)
  return (role === 'source' || role === 'docs') && isNamedOnlyByTests(path, rules) ? 'test-support' : role
}

/** For a kind that may edit doctests, a path that passes may still need `editsMoreThanExamples`. */
export function protectionOf(kind: FixKind, rules: PathRules): Protection {
  const isListed = pathMatcher(rules.settings.protectedFiles, [rules.project, ''])
  return (path) => {
    const role = roleByUse(path, rules)
    const { mayEdit, mayEditExamples = [] } = FIX_POLICY[kind]
    if (![...mayEdit, ...mayEditExamples].includes(role)) return ROLE_NAMES[role]
    return isListed(path) ? 'listed in protected-files' : undefined
  }
}

/** The first file of which the patch changes more than its kind may: anything but the doctest examples. */
export function editsMoreThanExamples(
  patch: Patch,
  kind: FixKind,
  rules: PathRules,
  parse: Parse,
): string | undefined {
  const edit = patch.find(
    (each) =>
      !FIX_POLICY[kind].mayEdit.includes(roleByUse(each.path, rules)) && !editsOnlyExamples(each, parse),
  )
  return (
    edit &&
    `${edit.path} is ${ROLE_NAMES[roleByUse(edit.path, rules)]}, of which this patch may change only the doctest examples`
  )
}

export function checkPaths(patch: Patch, protection: Protection): Finding {
  for (const { path } of patch) {
    const reason = protection(path)
    if (reason) return fail('paths', `${path} is ${reason}, which this patch may not change`)
  }
  return pass('paths', `changes only ${listSome(patch.map(({ path }) => path))}`)
}
