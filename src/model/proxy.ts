import type { Progress } from '../core/progress.js'
import { isListed, isLocal } from './addresses.js'

/**
 * The proxy that the environment names for a server. A local server gets none, since a proxy may not reach
 * it.
 */
export function proxyFor(
  server: URL,
  progress?: Pick<Progress, 'warn'>,
  env: NodeJS.ProcessEnv = process.env,
): URL | undefined {
  const lower = `${server.protocol.slice(0, -1)}_proxy`
  const name = env[lower] ? lower : lower.toUpperCase()
  const value = env[name]?.trim()
  if (!value || isLocal(server) || isListed(server, env.no_proxy || env.NO_PROXY || '')) return undefined
  const address = value.includes('://') ? value : `http://${value}`
  if (/^https?:/i.test(address) && URL.canParse(address)) return new URL(address)
  // The value is not quoted, because it may hold a password.
  progress?.warn(
    `${name} is not the address of an HTTP proxy, so Regreen connects to ${server.host} without one. Give it as http://HOST:PORT, or add ${server.hostname} to no_proxy.`,
  )
  return undefined
}
