import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Budget } from '../../../core/budget.js'
import { statOfTarget } from '../../../core/system/paths.js'
import { ProjectFiles } from '../../../python/project-files.js'
import type { Installer } from './installers.js'
import type { PackageIndex, Release } from './package-index.js'
import type { PackageTools } from './tools.js'

export interface BuildContext {
  tools: PackageTools
  index: PackageIndex
  installer: Installer
  wheels: string
}

/**
 * Builds a release that has no wheel. That runs its code, so it gets no network, none of the job's variables,
 * and no place to write but scratch. Where the kernel cannot enforce that, nothing is built.
 */
export async function buildWheel(
  { sdist }: Release,
  context: BuildContext,
  budget: Budget,
): Promise<boolean> {
  const { tools, index, installer, wheels } = context
  const { kernel } = tools.runner.site.sandbox
  const isConfined =
    kernel.method?.limitsWriting && (kernel.method.hasNetworkNamespace || kernel.filtersConnections)
  if (!sdist || !isConfined || tools.runner.site.isInPlace) return false
  const scratch = (purpose: string) => tools.workspace.scratchFolder(purpose)
  const archive = join(scratch('sdist'), basename(sdist.filename))
  if (!(await index.download(sdist, archive, budget))) return false
  const environment = tools.environmentWithoutSecrets()
  const folder = await tools.ask<string>('regreen_build.py', { archive, folder: scratch('source') }, budget, {
    environment,
  })
  if (!folder) return false

  const files = new ProjectFiles((path) => (statOfTarget(path)?.isFile() ? readFileSync(path) : null))
  const system = files.section(join(folder, 'pyproject.toml'), 'build-system') ?? {}
  const given = [system.requires ?? 'setuptools'].flat().map(String)
  // Older releases of setuptools need `wheel`, and do not say so.
  const requires = given.some((each) => each.startsWith('setuptools')) ? [...given, 'wheel'] : given
  // The installer has the job's credentials, so it may get names and versions from the release, and no URL.
  if (requires.some((each) => !/^\w[^@/\\]*$/.test(each))) return false
  const [needed, overlay] = [
    requires.length > 0 ? await installer.resolve(requires, budget) : new Map(),
    scratch('build-requirements'),
  ]
  if (!(needed instanceof Map)) return false
  if (needed.size > 0 && (await installer.install(needed, overlay, budget)).code !== 0) return false
  const request = {
    folder,
    wheels,
    backend: system['build-backend'] ?? 'setuptools.build_meta:__legacy__',
    backendPath: system['backend-path'] ?? [],
  }
  return !!(await tools.ask('regreen_build.py', request, budget, { environment, overlay: [overlay] }))
}
