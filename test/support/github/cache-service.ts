import type { Reply, Request } from '../servers/loopback.js'

const claims = Buffer.from(JSON.stringify({ scp: 'Actions.Results:run:job' })).toString('base64url')

/** The artifact client reads the run's and the job's ids from it. */
export const RUNTIME_TOKEN = `header.${claims}.signature`

const SERVICE = '/twirp/github.actions.results.api.v1.CacheService/'
const BLOBS = '/account/container/'

interface Entry {
  key: string
  version: string
  archive?: Buffer
  isFinal: boolean
}

/** Version 2 of the Actions cache protocol, and the blob store behind it. */
export class CacheService {
  readonly entries: Entry[] = []

  /** Undefined if the request is for another service. */
  answer(request: Request): Reply | undefined {
    if (request.url.pathname.startsWith(BLOBS)) return this.transfer(request)
    if (!request.url.pathname.startsWith(SERVICE)) return undefined
    if (request.headers.authorization !== `Bearer ${RUNTIME_TOKEN}`)
      return { status: 401, body: { code: 'unauthenticated', msg: 'bad token' } }
    return this.call(request)
  }

  private call({ url, body }: Request): Reply {
    const { key, version, restore_keys = [], size_bytes } = JSON.parse(body.toString())
    const addressOf = (entry: Entry) => `${url.origin}${BLOBS}${this.entries.indexOf(entry)}`
    const exact = this.entries.find((entry) => entry.key === key && entry.version === version)
    switch (url.pathname.slice(SERVICE.length)) {
      case 'CreateCacheEntry': {
        if (exact) return { status: 409, body: { code: 'already_exists', msg: 'cache entry exists' } }
        const entry = { key, version, isFinal: false }
        this.entries.push(entry)
        return { status: 200, body: { ok: true, signed_upload_url: addressOf(entry) } }
      }
      case 'FinalizeCacheEntryUpload':
        if (exact) exact.isFinal = exact.archive?.length === Number(size_bytes)
        return { status: 200, body: { ok: !!exact?.isFinal, entry_id: String(this.entries.length) } }
      case 'GetCacheEntryDownloadURL': {
        const usable = this.entries.filter((entry) => entry.isFinal && entry.version === version)
        const [match] = [key, ...restore_keys].flatMap(
          (prefix) => usable.findLast((entry) => entry.key.startsWith(prefix)) ?? [],
        )
        const found = match && { signed_download_url: addressOf(match), matched_key: match.key }
        return { status: 200, body: { ok: !!match, ...found } }
      }
      default:
        return { status: 404, body: { code: 'bad_route', msg: 'no such method' } }
    }
  }

  private transfer({ method, url, body }: Request): Reply {
    const entry = this.entries[Number(url.pathname.slice(BLOBS.length))]
    if (!entry) return { status: 404 }
    if (method !== 'PUT') return { status: 200, body: entry.archive }
    entry.archive = body
    return { status: 201 }
  }
}
