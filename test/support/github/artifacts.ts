import { execFileSync } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { temporaryFolder } from '../files.js'
import { PYTHON } from '../locations.js'
import type { Reply, Request } from '../servers/loopback.js'
import { RUNTIME_TOKEN } from './cache-service.js'

const SERVICE = '/twirp/github.actions.results.api.v1.ArtifactService/'
const BLOBS = '/account/artifacts/'

interface Artifact {
  name: string
  attempt: number
  blocks: Buffer[]
  isFinal: boolean
}

/** The upload side of the artifact service, and the block store behind it. */
export class ArtifactService {
  readonly uploaded: Artifact[] = []
  /** The run's. A name has to be new only within one attempt. */
  attempt = 1

  /** Undefined if the request is for another service. */
  answer({ url, headers, body }: Request): Reply | undefined {
    if (url.pathname.startsWith(BLOBS)) {
      if (url.searchParams.get('comp') === 'block')
        this.uploaded[Number(url.pathname.slice(BLOBS.length))]?.blocks.push(body)
      return { status: 201 }
    }
    if (!url.pathname.startsWith(SERVICE)) return undefined
    if (headers.authorization !== `Bearer ${RUNTIME_TOKEN}`)
      return { status: 401, body: { msg: 'bad token' } }
    const { name, size } = JSON.parse(body.toString())
    const known = this.uploaded.find(
      (artifact) => artifact.name === name && artifact.attempt === this.attempt,
    )
    if (url.pathname.endsWith('/CreateArtifact')) {
      if (known)
        return { status: 409, body: { msg: 'an artifact with this name already exists on the workflow run' } }
      const at = this.uploaded.push({ name, attempt: this.attempt, blocks: [], isFinal: false }) - 1
      return { status: 200, body: { ok: true, signed_upload_url: `${url.origin}${BLOBS}${at}` } }
    }
    if (known) known.isFinal = Buffer.concat(known.blocks).length === Number(size)
    return { status: 200, body: { ok: !!known?.isFinal, artifact_id: String(this.uploaded.length) } }
  }

  /** What actions/download-artifact leaves: a folder for each name. It takes the highest id, here the oldest. */
  download(): string {
    const folder = temporaryFolder('artifacts')
    for (const { name, blocks } of this.uploaded.filter(({ isFinal }) => isFinal)) {
      if (existsSync(join(folder, name))) continue
      const archive = join(temporaryFolder('zip'), 'artifact.zip')
      writeFileSync(archive, Buffer.concat(blocks))
      execFileSync(PYTHON, ['-m', 'zipfile', '--extract', archive, join(folder, name)])
    }
    return folder
  }
}
