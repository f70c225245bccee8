import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { type AddressInfo, connect } from 'node:net'
import { join } from 'node:path'
import { TLSSocket } from 'node:tls'
import { temporaryFolder, writeFiles } from '../files.js'
import type { Environment } from '../process.js'
import type { Loopback } from './loopback.js'

/** A name that looks like a hosted server's. In the environment below, it stands for the loopback address. */
export const HOSTED = 'models.regreen.test'

const RESOLVER = `
  const dns = require('node:dns')
  const { lookup } = dns
  dns.lookup = (name, ...rest) => lookup(name === '${HOSTED}' ? '127.0.0.1' : name, ...rest)
`

/** A proxy whose every tunnel ends at `server`, which it gives a certificate. Returns the tunnels that were asked for. */
export async function proxyTo(server: Loopback): Promise<{ env: Environment; tunnels: string[] }> {
  const folder = temporaryFolder('proxy')
  writeFiles(folder, { 'resolver.cjs': RESOLVER })
  const request = `req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=${HOSTED}`
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'pipe' })
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(folder, name)))
  const tunnels: string[] = []
  const proxy = createServer().on('connect', ({ url = '' }, socket) => {
    tunnels.push(url)
    socket.write('HTTP/1.1 200 Connection established\r\n\r\n')
    const near = new TLSSocket(socket, { isServer: true, key, cert })
    const far = connect(Number(new URL(server.url).port), '127.0.0.1')
    near.on('error', () => far.destroy())
    far.on('error', () => near.destroy())
    near.pipe(far).pipe(near)
  })
  await new Promise<void>((listening) => proxy.listen(0, '127.0.0.1', listening).unref())
  const env = {
    https_proxy: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    NODE_EXTRA_CA_CERTS: join(folder, 'cert.pem'),
    NODE_OPTIONS: `--require ${JSON.stringify(join(folder, 'resolver.cjs'))}`,
  }
  return { env, tunnels }
}
