import { realpathSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { pathWithin, statOfTarget } from '../core/system/paths.js'
import { GitError, git } from '../workspace/git.js'

/**
 * In a `container:` job the checkout belongs to the runner's user, so git refuses it. actions/checkout
 * trusts it only for its own step. This trusts the workspace, and nothing else, for this process and its
 * children.
 */
export async function trustWorkspace(workingDirectory: string): Promise<void> {
  const { env } = process
  const folders = foldersDownTo(workingDirectory, env.GITHUB_WORKSPACE ?? '')
  if (folders.length === 0 || !(await isRefused(workingDirectory))) return
  for (const folder of folders) {
    const at = Number(env.GIT_CONFIG_COUNT) || 0
    env[`GIT_CONFIG_KEY_${at}`] = 'safe.directory'
    env[`GIT_CONFIG_VALUE_${at}`] = folder.replaceAll('\\', '/')
    env.GIT_CONFIG_COUNT = String(at + 1)
  }
  // Git before 2.38 (Ubuntu 22.04) reads that setting only from files, but lets root act as SUDO_UID.
  if (process.geteuid?.() === 0 && (await isRefused(workingDirectory)))
    env.SUDO_UID = String(statSync(workingDirectory).uid)
}

/** The repository's root is one of these. Empty if the directory is not in the workspace. */
function foldersDownTo(directory: string, workspace: string): string[] {
  if (!statOfTarget(directory) || !statOfTarget(workspace)) return []
  const root = realpathSync.native(workspace)
  const parts = pathWithin(root, realpathSync.native(directory))?.split('/').filter(Boolean)
  return parts ? [root, ...parts.map((_, at) => join(root, ...parts.slice(0, at + 1)))] : []
}

/** Whether git refuses the folder as unsafe. Other git errors are reported when the repository is opened. */
function isRefused(directory: string): Promise<boolean> {
  return git(directory, ['rev-parse', '--git-dir']).then(
    () => false,
    (error) => error instanceof GitError && error.message.includes('safe.directory'),
  )
}
