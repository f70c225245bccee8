import { join, posix } from 'node:path'
import type { Budget } from '../../../core/budget.js'
import { textOf } from '../../../core/text/text.js'
import type { FileEdit, Patch } from '../../../core/types.js'
import { Toolbox } from '../linters/toolbox.js'
import type { Overlays } from './overlays.js'

/** Each variant keeps the other packages' versions, and builds nothing. */
const COMMANDS: Record<string, [tool: string, ...variants: string[][]]> = {
  'uv.lock': ['uv', ['lock', '--no-build']],
  // Poetry 2 dropped the option, and behaves so without it.
  'poetry.lock': ['poetry', ['lock', '--no-update'], ['lock']],
}

const hostsIn = (bytes: Buffer | null) => new Set(textOf(bytes).match(/(?<=:\/\/)[^/"'\s]+/g))

/** The lock file as its own tool writes it for the patched manifests. Undefined if that cannot be done here. */
export async function refreshLock(
  path: string,
  patch: Patch,
  { tools, environment }: Overlays,
  budget: Budget,
): Promise<FileEdit | undefined> {
  const [tool = '', ...variants] = COMMANDS[posix.basename(path)] ?? []
  const { runner, workspace } = tools
  const program = tool && new Toolbox(workspace, runner).find(tool)
  if (!program) return undefined
  const options = {
    network: 'open' as const,
    directory: join(runner.site.root, posix.dirname(path)),
    // Poetry may run a source distribution's code to learn its requirements.
    environment:
      tool === 'uv'
        ? { ...environment, UV_FROZEN: undefined, UV_LOCKED: undefined, UV_PYTHON: tools.python }
        : {
            ...tools.environmentWithoutSecrets(),
            ...certificatesIn(environment),
            POETRY_VIRTUALENVS_CREATE: 'false',
          },
  }
  const after = await runner.site.withPatch(patch, async () => {
    for (const args of variants) {
      const { code } = await tools.runInCopy([program, ...args], budget, options)
      if (code === 0) return runner.site.read([path]).get(path)
    }
    return undefined
  })
  const before = workspace.repository.read(path)
  // The job's mirror of the index must not get into the project's lock file.
  const known = hostsIn(before)
  return after && [...hostsIn(after)].every((host) => known.has(host)) ? { path, before, after } : undefined
}

const certificatesIn = ({ SSL_CERT_FILE, REQUESTS_CA_BUNDLE }: NodeJS.ProcessEnv) => ({
  SSL_CERT_FILE,
  REQUESTS_CA_BUNDLE,
})
