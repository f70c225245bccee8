import { BlockList, isIP } from 'node:net'

const LOCAL_RANGES = [
  '0.0.0.0/32',
  '127.0.0.0/8',
  '10.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '100.64.0.0/10',
  '::1/128',
  'fc00::/7',
]

/** A name without a dot is localhost, a service container or a machine on the same network. */
const LOCAL_NAME = /^[^.]+$|\.(localhost|local|internal|lan|home\.arpa)$/

const hostOf = ({ hostname }: URL) => hostname.replace(/^\[|\]$|\.$/g, '')

function isInRange(host: string, range: string): boolean {
  const [start = '', length] = range.split('/')
  const version = isIP(host)
  const most = version === 4 ? 32 : 128
  const bits = Number(length || most)
  if (!version || isIP(start) !== version || !Number.isInteger(bits) || bits < 0 || bits > most) return false
  const family = version === 4 ? 'ipv4' : 'ipv6'
  const list = new BlockList()
  list.addSubnet(start, bits, family)
  return list.check(host, family)
}

/** Whether a server is on this machine or on a private network, as far as its address tells. */
export function isLocal(server: URL): boolean {
  const host = hostOf(server)
  return isIP(host) ? LOCAL_RANGES.some((range) => isInRange(host, range)) : LOCAL_NAME.test(host)
}

/**
 * Reads `no_proxy` as curl does. undici's parser supports neither IP ranges nor subdomains of a listed name.
 */
export function isListed(server: URL, list: string): boolean {
  const host = hostOf(server)
  const port = server.port || (server.protocol === 'https:' ? '443' : '80')
  return list
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean)
    .some((entry) => {
      const name = entry.replace(/^\*?\./, '')
      const isNamed = [host, `${server.hostname}:${port}`].some((own) => `.${own}`.endsWith(`.${name}`))
      return entry === '*' || isNamed || isInRange(host, entry)
    })
}
