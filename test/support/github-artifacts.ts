import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { RUNTIME_TOKEN } from './cache-service.js'
import { temporaryFolder } from './files.js'
import { PYTHON } from './locations.js'
import type { Reply, Request } from './loopback.js'

const SERVICE = '/twirp/github.actions.results.api.v1.ArtifactService/'
const BLOBS = '/account/artifacts/'

interface Artifact {
  name: string
  blocks: Buffer[]
  isFinal: boolean
}

/** The upload side of the artifact service, and the block store behind it. */
export class ArtifactService {
  readonly uploaded: Artifact[] = []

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
    const known = this.uploaded.find((artifact) => artifact.name === name)
    if (url.pathname.endsWith('/CreateArtifact')) {
      if (known)
        return { status: 409, body: { msg: 'an artifact with this name already exists on the workflow run' } }
      const at = this.uploaded.push({ name, blocks: [], isFinal: false }) - 1
      return { status: 200, body: { ok: true, signed_upload_url: `${url.origin}${BLOBS}${at}` } }
    }
    if (known) known.isFinal = Buffer.concat(known.blocks).length === Number(size)
    return { status: 200, body: { ok: !!known?.isFinal, artifact_id: String(this.uploaded.length) } }
  }

  /** What actions/download-artifact leaves: a folder for each artifact. */
  download(): string {
    const folder = temporaryFolder('artifacts')
    for (const { name, blocks } of this.uploaded.filter(({ isFinal }) => isFinal)) {
      const archive = join(temporaryFolder('zip'), 'artifact.zip')
      writeFileSync(archive, Buffer.concat(blocks))
      execFileSync(PYTHON, ['-m', 'zipfile', '--extract', archive, join(folder, name)])
    }
    return folder
  }
}
