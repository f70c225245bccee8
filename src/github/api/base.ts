import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { getExecOutput } from '@actions/exec'
import type { Progress } from '../../core/progress.js'
import type { Settings } from '../../core/settings.js'
import { lastLines } from '../../core/text/words.js'
import { type RunContext, repositoryUrl } from '../event/run-context.js'

export interface BaseRequest {
  run: RunContext
  settings: Pick<Settings, 'base' | 'workingDirectory'>
  token: string
  /** A folder outside the checkout. */
  temporary: string
  progress: Pick<Progress, 'warn'>
}

/** exec has no timeout, so git itself gives up on a transfer that stalls. */
const GIVE_UP_WHEN_STALLED = {
  GIT_HTTP_LOW_SPEED_LIMIT: '1000',
  GIT_HTTP_LOW_SPEED_TIME: '20',
  GIT_TERMINAL_PROMPT: '0',
}

async function git(cwd: string, args: string[], env: Record<string, string> = {}) {
  const options = {
    cwd,
    silent: true,
    ignoreReturnCode: true,
    env: { ...(process.env as Record<string, string>), ...env },
  }
  const { exitCode, stdout, stderr } = await getExecOutput('git', args, options).catch((error) => ({
    exitCode: 1,
    stdout: '',
    stderr: String(error),
  }))
  return { output: exitCode === 0 ? stdout.trim() : undefined, stderr }
}

/** The base of the run's change. A checkout of depth 1 lacks it, so it is fetched into a separate store. */
export async function provideBase({
  run,
  settings,
  token,
  temporary,
  progress,
}: BaseRequest): Promise<Pick<Settings, 'base' | 'baseObjects'>> {
  const checkout = settings.workingDirectory
  const head = (await git(checkout, ['cat-file', 'commit', 'HEAD'])).output
  const wanted = settings.base ?? baseOfEvent(run, head ?? '')
  // If there is no repository, the pipeline reports that with a better message.
  if (!wanted || head === undefined) return { base: settings.base }
  const isHere = (await git(checkout, ['rev-parse', '--verify', '--end-of-options', `${wanted}^{commit}`]))
    .output
  if (isHere) return { base: wanted }

  const store = mkdtempSync(join(temporary, 'regreen-base-'))
  await git(store, ['init', '--bare', '--quiet'])
  const origin = (await git(checkout, ['remote', 'get-url', 'origin'])).output
  const url = origin ?? repositoryUrl(run)
  const fetched = await git(
    store,
    ['fetch', '--quiet', '--depth=1', '--no-tags', '--', url, wanted.replace(/^origin\//, '')],
    {
      ...GIVE_UP_WHEN_STALLED,
      ...authorization(run.serverUrl, token),
    },
  )
  const commit =
    fetched.output === undefined ? undefined : (await git(store, ['rev-parse', 'FETCH_HEAD^{commit}'])).output
  if (commit) return { base: commit, baseObjects: join(store, 'objects') }
  if (!settings.base) {
    progress.warn(
      `The base ${wanted.slice(0, 7)} could not be fetched (${/^fatal: (.*)/m.exec(fetched.stderr)?.[1] ?? lastLines(fetched.stderr, 1)}). Give the token contents: read, or check out with fetch-depth: 2.`,
    )
  }
  return { base: settings.base }
}

/** Prefers the merge commit's first parent, since the base in the event's payload may be out of date. */
function baseOfEvent({ pullRequest, previousCommit }: RunContext, headCommit: string): string | undefined {
  if (!pullRequest) return previousCommit
  const header = headCommit.split('\n\n', 1)[0] ?? ''
  const [first, second] = [...header.matchAll(/^parent (\w+)$/gm)].map((match) => match[1])
  return second === pullRequest.head && first ? first : pullRequest.base
}

/** Passes the token in the environment, so that it is in no file or command line. It goes only to GitHub. */
function authorization(serverUrl: string, token: string): Record<string, string> {
  if (!token) return {}
  const at = Number(process.env.GIT_CONFIG_COUNT ?? 0)
  return {
    GIT_CONFIG_COUNT: String(at + 1),
    [`GIT_CONFIG_KEY_${at}`]: `http.${serverUrl.replace(/\/$/, '')}/.extraheader`,
    [`GIT_CONFIG_VALUE_${at}`]: `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`,
  }
}
