import type { FixKind } from '../core/fix-policy.js'
import type { Patch } from '../core/types.js'
import { fileRoles } from '../python/file-roles.js'
import { loadParser } from '../python/syntax/parser.js'
import { checkPaths, editsMoreThanExamples, protectionOf } from '../verify/checks/paths.js'
import type { Step } from './step.js'

/** The gate's rules on paths, for a commit on GitHub. `directory` comes from an untrusted result or comment. */
export async function pathRulesAt(
  commit: string | null,
  directory: string,
  { settings, options, files }: Step,
) {
  // Without the list, more files count as test files.
  const paths = commit ? await files.list(commit).catch(() => undefined) : undefined
  const roleOf = fileRoles({ paths })
  const protection = (kind: FixKind, path: string) =>
    [options.directory, directory]
      .map((project) => protectionOf(kind, { settings, project, roleOf })(path))
      .find(Boolean)
  return { roleOf, protection }
}

/** Why a patch of this kind may not make these edits, if it may not. */
export async function objectionTo(
  patch: Patch,
  kind: FixKind,
  commit: string | null,
  directory: string,
  step: Step,
) {
  const { roleOf, protection } = await pathRulesAt(commit, directory, step)
  const finding = checkPaths(patch, (path) => protection(kind, path))
  const rules = { settings: step.settings, project: directory, roleOf }
  return finding.passed ? editsMoreThanExamples(patch, kind, rules, await loadParser()) : finding.detail
}
