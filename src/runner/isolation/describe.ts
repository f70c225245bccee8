import { count } from '../../core/text/words.js'
import type { LeftOut } from './left-out.js'
import type { Network, Sandbox } from './sandbox.js'

/** `network` and `files` are true if the kernel blocks patched code's access to them. */
export interface IsolationState {
  network: boolean
  files: boolean
  detail: string
}

export function describeIsolation(
  { kernel, settings }: Sandbox,
  network: Network,
  { tests }: LeftOut,
  hasUsedNetwork: boolean,
): IsolationState {
  const place = settings.workspace === 'copy' ? 'a private copy' : 'the checkout itself'
  if (settings.isolate === 'off')
    return {
      network: false,
      files: false,
      detail: `Tests ran without isolation, in ${place}: isolate is off.`,
    }
  const { method, filtersConnections, problem } = kernel
  const reach = network === 'none' ? 'had no network' : "had no network except the job's own services"
  const how = method?.limitsWriting
    ? method.name
    : `${method ? `${method.name} and ` : ''}an audit hook, which restricts Python but not other programs; ${problem}`
  return {
    network: network === 'none' && (!!method?.hasNetworkNamespace || filtersConnections),
    files: !!method?.limitsWriting,
    detail: [
      `Tests ran in ${place}, could not write outside it, and ${reach} (${how}).`,
      hasUsedNetwork && 'Only the unpatched code also ran with the network.',
      tests.length > 0 && `${count(tests.length, 'test')} cannot run in the sandbox, and had to be left out.`,
    ]
      .filter(Boolean)
      .join(' '),
  }
}
