import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { networkInterfaces } from 'node:os'

/** Local services in CI were started by the job. On a developer's machine they may hold real data. */
export const isCi = () => !/^(|0|false)$/i.test(process.env.CI ?? '') || process.env.GITHUB_ACTIONS === 'true'

/** The TCP ports that something on this machine listens on. */
export function listeningPorts(): number[] {
  if (process.platform === 'linux') {
    const tables = ['/proc/net/tcp', '/proc/net/tcp6']
      .filter(existsSync)
      .map((it) => readFileSync(it, 'latin1'))
    const rows = tables.join('').matchAll(/^ *\d+: \w+:(\w+) \w+:\w+ 0A /gm)
    return [...new Set([...rows].map(([, port = '']) => Number.parseInt(port, 16)))]
  }
  const { stdout } = spawnSync('netstat', ['-an'], { encoding: 'utf8', windowsHide: true })
  // Matches on the empty peer address, since Windows translates the word "LISTENING".
  const rows = (stdout ?? '').matchAll(/^\s*tcp.*[.:](\d+)\s+(?:\*\.\*|\S+:0)\s/gim)
  return [...new Set([...rows].map(([, port]) => Number(port)))]
}

/** The networks of a job's service containers: the job container's own, or Docker's bridges. */
export function serviceNetworks(): string[] {
  const isInContainer = existsSync('/.dockerenv')
  return Object.entries(networkInterfaces())
    .filter(([name]) => isInContainer || /^(docker\d|br-)/.test(name))
    .flatMap(([, addresses = []]) => addresses.flatMap(({ cidr }) => cidr ?? []))
}

export function proxyPorts(): number[] {
  return Object.entries(process.env).flatMap(([name, value = '']) =>
    /^(https?|all)_proxy$/i.test(name) ? Number(/:(\d+)\/?$/.exec(value)?.[1] ?? 80) : [],
  )
}
