import { cpSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Budget } from '../../../core/budget.js'
import { statOfTarget } from '../../../core/system/paths.js'
import { normalName } from '../../../python/requirements/specifiers.js'
import type { Ending } from '../../process/child.js'
import type { Package } from '../launch/installed.js'
import type { PackageTools } from './tools.js'

export type Versions = Map<string, string>

/** pip or uv. Both use only wheels, so that no package's code runs, and neither changes the user's environment. */
export interface Installer {
  /** What would have to be installed beside the present packages, or how the resolver ended. */
  resolve(requirements: string[], budget: Budget): Promise<Versions | Ending>
  install(versions: Versions, target: string, budget: Budget): Promise<Ending>
}

export interface InstallerSetting {
  tools: PackageTools
  variables: NodeJS.ProcessEnv
  /** A folder of wheels that Regreen has built. */
  wheels: string
}

/** The job's own constraints would keep the very versions that are in question. */
const UNSET = [
  'CONSTRAINT',
  'OVERRIDE',
  'REQUIRE_HASHES',
  'REQUIRE_VIRTUALENV',
  'NO_BINARY',
  'USER',
  'TARGET',
]
  .concat('PREFIX', 'UPGRADE', 'NO_DEPS', 'QUIET', 'COMPILE_BYTECODE', 'NO_CACHE', 'NO_CACHE_DIR')
  .flatMap((name) => [`PIP_${name}`, `UV_${name}`])

export const asPins = (versions: Versions) => [...versions].map(([name, version]) => `${name}==${version}`)

export function installerEnvironment({
  tools,
  variables,
}: Omit<InstallerSetting, 'wheels'>): NodeJS.ProcessEnv {
  const cache = join(tools.workspace.writable, 'installer-cache')
  return {
    ...tools.environment,
    ...Object.fromEntries(UNSET.map((name) => [name, undefined])),
    ...variables,
    PIP_CACHE_DIR: cache,
    UV_CACHE_DIR: cache,
    UV_PYTHON_DOWNLOADS: 'never',
  }
}

export function pip(setting: InstallerSetting): Installer {
  const { tools, wheels } = setting
  const common = ['--only-binary=:all:', '--find-links', wheels, '--no-input', '--disable-pip-version-check']
  const run = (args: string[], budget: Budget) =>
    tools.run([tools.python, '-m', 'pip', 'install', ...common, '--retries=1', ...args], budget, {
      network: 'open',
      environment: { ...installerEnvironment(setting), PIP_BREAK_SYSTEM_PACKAGES: '1' },
    })
  return {
    async resolve(requirements, budget) {
      const report = join(tools.workspace.scratchFolder('resolution'), 'report.json')
      const ending = await run(['--dry-run', '--report', report, ...requirements], budget)
      if (ending.code !== 0) return ending
      const { install } = JSON.parse(readFileSync(report, 'utf8')) as {
        install: { metadata: { name: string; version: string } }[]
      }
      return new Map(install.map(({ metadata }) => [normalName(metadata.name), metadata.version]))
    },
    install: (versions, target, budget) =>
      run(['--no-deps', '--no-compile', '--no-user', '--target', target, ...asPins(versions)], budget),
  }
}

export function uv(program: string, packages: readonly Package[], setting: InstallerSetting): Installer {
  const { tools, wheels } = setting
  // uv looks only in one folder for what is installed, and locks it. A copy of the metadata stands in for that.
  const present = tools.workspace.scratchFolder('present')
  for (const { location } of packages) {
    for (const name of ['METADATA', 'WHEEL', 'direct_url.json']) {
      const file = join(tools.runner.site.copy.paths.publicText(location), name)
      const found = [join(location, name), file].find(statOfTarget)
      if (found) cpSync(found, join(present, basename(location), name), { dereference: true })
    }
  }
  const common = ['--python', tools.python, '--only-binary', ':all:', '--find-links', wheels]
  const run = (args: string[], budget: Budget) =>
    tools.run([program, 'pip', 'install', ...common, ...args], budget, {
      network: 'open',
      environment: installerEnvironment(setting),
      directory: tools.runner.site.command.directory,
    })
  return {
    async resolve(requirements, budget) {
      const ending = await run(['--dry-run', '--target', present, ...requirements], budget)
      const added = [...ending.output.matchAll(/^ \+ ([\w.-]+)==(\S+)/gm)]
      return ending.code === 0
        ? new Map(added.map(([, name = '', version = '']) => [normalName(name), version]))
        : ending
    },
    install: (versions, target, budget) =>
      run(['--no-deps', '--target', target, ...asPins(versions)], budget),
  }
}
