import { mkdirSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { Budget } from '../../core/budget.js'
import { UserError } from '../../core/errors.js'
import type { Settings } from '../../core/settings.js'
import { probeFolder } from '../../core/system/assets.js'
import { pathWithin, statOfTarget } from '../../core/system/paths.js'
import { link } from '../../workspace/copy/managed-folder.js'
import { PrivatePaths } from '../../workspace/copy/private-paths.js'
import { pythonString } from '../../workspace/copy/thin-environment.js'
import type { Workspace } from '../../workspace/workspace.js'
import type { Launch } from '../process/child.js'
import { userFolders } from '../python/launch/private-launch.js'
import { type FoundMethod, findMethod } from './find-method.js'
import type { Mount } from './methods.js'
import { isCi, listeningPorts, proxyPorts, serviceNetworks } from './services.js'

/** What a test may connect to: only its own servers, also the CI job's services, or anything. */
export type Network = 'none' | 'services' | 'open'

/** Mirrors `Policy` in python/probe/regreen_sandbox/policy.py. */
interface Policy {
  checkout: string
  scratch: string
  tree: string
  original: string
  privateFolders: string[]
  mounted: boolean
  inPlace: boolean
  writable: string[] | null
  readOnly: string[]
  kernel: { files: boolean; connections: boolean; namespace: boolean }
  network: Network
  servicePorts: number[]
  serviceNetworks: string[]
  proxyPorts: number[]
  writeLog: string
  networkLog: string
}

export type SandboxSettings = Pick<Settings, 'isolate' | 'workspace'>

export const OR_SET_AUTO = 'Or set isolate to auto, so that full isolation is not required.'

/** Restricts a process with a Python audit hook and, where possible, through the kernel. */
export class Sandbox {
  readonly paths: PrivatePaths
  readonly writeLog: string
  private readonly networkLog: string
  private readonly isMounted: boolean

  private constructor(
    private readonly workspace: Workspace,
    readonly settings: SandboxSettings,
    readonly kernel: FoundMethod,
    /** HOME and similar folders of the user's. */
    private readonly privateFolders: string[],
  ) {
    const { checkout, scratch, writable } = workspace
    this.paths = new PrivatePaths(checkout.root, scratch)
    this.writeLog = join(writable, 'writes')
    this.networkLog = join(writable, 'refused')
    // Mounting over the checkout would hide a scratch folder inside it.
    const isApart = pathWithin(checkout.root, scratch) === undefined
    this.isMounted = !!kernel.method?.hasMounts && settings.workspace === 'copy' && isApart
    if (this.isMounted) mkdirSync(this.paths.original)
    else link(checkout.root, this.paths.original)
    writeFileSync(this.policyFile, JSON.stringify(this.policy(settings.isolate === 'off' ? 'open' : 'none')))
  }

  static async create(workspace: Workspace, settings: SandboxSettings, launch: Launch, budget: Budget) {
    const { isolate } = settings
    // On a developer's machine, nobody expects a test tool to call sudo unasked.
    const search = { launch, scratch: workspace.writable, maySudo: isolate === 'required' || isCi() }
    const kernel = isolate === 'off' ? { filtersConnections: false } : await findMethod(search, budget)
    if (isolate === 'required' && !kernel.method?.hasNetworkNamespace) {
      throw new UserError(
        `isolate is required, but the tests cannot be isolated: there is no network namespace (${kernel.problem}).`,
        `Use Linux with unprivileged user namespaces, bubblewrap or passwordless sudo; a container must be allowed to make namespaces. ${OR_SET_AUTO}`,
      )
    }
    return new Sandbox(workspace, settings, kernel, Object.values(userFolders(launch.environment)))
  }

  /** A line of Python that installs the audit hook even if a test has cleared the environment variables. */
  get startUp(): string {
    const [folder, policy] = [probeFolder, this.policyFile].map(pythonString)
    return [
      `import sys; sys.path.append(${folder}); before = sys.dont_write_bytecode; sys.dont_write_bytecode = True`,
      `sys.version_info < (3, 9) or __import__("regreen_sandbox").install(${policy})`,
      `sys.dont_write_bytecode = before; sys.path.pop()`,
    ].join('; ')
  }

  /** A number that grows with each refused connection. Undefined if refusals cannot be observed. */
  get refusedConnections(): number | undefined {
    if (this.kernel.method?.hasNetworkNamespace && !this.kernel.filtersConnections) return undefined
    return statOfTarget(this.networkLog)?.size ?? 0
  }

  around(launch: Launch, network: Network): Launch {
    const { method, filtersConnections } = this.kernel
    const { PYTHONPATH = '' } = launch.environment
    const path = [probeFolder, ...PYTHONPATH.split(delimiter).filter((it) => it && it !== probeFolder)]
    const environment = {
      ...launch.environment,
      PYTHONPATH: path.join(delimiter),
      REGREEN_SANDBOX: JSON.stringify(this.policy(network)),
    }
    const enclose = method?.enclosure({
      hasOwnNetwork: network === 'none',
      filtersConnections: filtersConnections && network !== 'open',
      writable: this.writable,
      mounts: this.mounts,
    })
    return { ...launch, environment, enclose }
  }

  private get policyFile(): string {
    return join(this.workspace.scratch, 'policy.json')
  }

  private get isInPlace(): boolean {
    return this.settings.workspace === 'in-place'
  }

  private get writable(): string[] {
    return [...(this.isInPlace ? [this.paths.checkout] : []), this.paths.tree, this.workspace.writable]
  }

  /** A test that changed git's configuration could affect commands outside the sandbox. */
  private get readOnly(): string[] {
    return this.isInPlace ? [this.workspace.checkout.gitDir] : []
  }

  /** Mounts the copy over the checkout, so that absolute paths in scripts and settings reach the copy too. */
  private get mounts(): Mount[] {
    const { checkout, original, root } = this.paths
    if (!this.isMounted) return this.readOnly.map((it) => ({ source: it, target: it, isWritable: false }))
    return [
      { source: checkout, target: original, isWritable: false },
      { source: root, target: checkout, isWritable: true },
    ]
  }

  private policy(network: Network): Policy {
    const { method, filtersConnections } = this.kernel
    const { checkout, tree, original } = this.paths
    return {
      checkout,
      tree,
      original,
      scratch: this.workspace.scratch,
      privateFolders: this.settings.isolate === 'off' ? [] : this.privateFolders,
      mounted: this.isMounted,
      inPlace: this.isInPlace,
      writable: this.settings.isolate === 'off' ? null : this.writable,
      readOnly: this.readOnly,
      kernel: {
        files: !!method?.limitsWriting,
        connections: filtersConnections,
        namespace: !!method?.hasNetworkNamespace && network === 'none',
      },
      network,
      servicePorts: network === 'none' ? listeningPorts() : [],
      serviceNetworks: network === 'services' ? serviceNetworks() : [],
      proxyPorts: network === 'services' ? proxyPorts() : [],
      writeLog: this.writeLog,
      networkLog: this.networkLog,
    }
  }
}
