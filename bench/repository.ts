import { output } from './process.js'

// Fixed, so that a case has the same commits on every machine.
export const IDENTITY = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'Developer',
  GIT_AUTHOR_EMAIL: 'developer@example.com',
  GIT_AUTHOR_DATE: '2025-01-01T00:00:00Z',
  GIT_COMMITTER_NAME: 'Developer',
  GIT_COMMITTER_EMAIL: 'developer@example.com',
  GIT_COMMITTER_DATE: '2025-01-01T00:00:00Z',
}

export async function git(dir: string, ...args: string[]): Promise<string> {
  return (await output('git', args, { cwd: dir, env: IDENTITY })).trim()
}

/** Commits the whole folder, files that an sdist's own .gitignore names included, and gives the commit. */
export async function commitAll(dir: string, message: string): Promise<string> {
  await git(dir, 'init', '--quiet', '--initial-branch=main')
  await git(dir, 'add', '--all', '--force')
  await git(dir, 'commit', '--quiet', '--message', message)
  return git(dir, 'rev-parse', 'HEAD')
}

export async function restore(dir: string): Promise<void> {
  await git(dir, 'reset', '--quiet', '--hard')
  await git(dir, 'clean', '-qfdx')
}
