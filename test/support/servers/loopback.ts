import { createServer, type IncomingHttpHeaders } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'

export interface Request {
  method: string
  url: URL
  headers: IncomingHttpHeaders
  body: Buffer
}

export interface Reply {
  status: number
  headers?: Record<string, string>
  /** Bytes are sent as they are, anything else as JSON. */
  body?: unknown
}

export interface Loopback {
  url: string
  requests: Request[]
}

/** An HTTP server on a free port. It needs no closing, because it does not keep the process alive. */
export async function serve(answer: (request: Request) => Reply | Promise<Reply>): Promise<Loopback> {
  const requests: Request[] = []
  const server = createServer(async (incoming, outgoing) => {
    const request = {
      method: incoming.method ?? '',
      url: new URL(incoming.url ?? '', `http://${incoming.headers.host}`),
      headers: incoming.headers,
      body: await buffer(incoming),
    }
    requests.push(request)
    const { status, headers, body = Buffer.alloc(0) } = await answer(request)
    const bytes = Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body))
    const type = Buffer.isBuffer(body) ? 'application/octet-stream' : 'application/json'
    outgoing
      .writeHead(status, { 'content-type': type, 'content-length': bytes.length, ...headers })
      .end(bytes)
  })
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening).unref())
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests }
}
