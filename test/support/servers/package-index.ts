import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { dedent, temporaryFolder } from '../files.js'
import { PYTHON, ROOT, VENV } from '../locations.js'
import type { Environment } from '../process.js'
import { type Loopback, serve } from './loopback.js'

export interface ReleaseSketch {
  /** Its only module, which is named after the package. */
  code: string
  /** The day of its upload. */
  day?: string
  /** Lines of its metadata, such as `Requires-Dist: other`. */
  metadata?: string[]
  isYanked?: boolean
  isPlugin?: boolean
  /** Publishes it without a wheel. This code runs while it is built. */
  onBuild?: string
}

/** By name and version: `gauge 1.0`. */
export type Releases = Record<string, ReleaseSketch | string>

export type Installer = 'pip' | 'uv'

const python = (args: string[], input?: string) => execFileSync(PYTHON, args, { input, encoding: 'utf8' })

/** A package index on loopback, which speaks PEP 691 and serves real wheels. */
export class PackageIndex {
  private constructor(
    readonly server: Loopback,
    private readonly folder: string,
  ) {}

  static async start(releases: Releases, { login = '' } = {}): Promise<PackageIndex> {
    const folder = temporaryFolder('index')
    const sketches = Object.entries(releases).map(([title, given]) => {
      const [name = '', version = ''] = title.split(' ')
      const sketch = typeof given === 'string' ? { code: given } : given
      const ending = sketch.onBuild === undefined ? '-py3-none-any.whl' : '.tar.gz'
      return { ...sketch, name, version, code: dedent(sketch.code), filename: `${name}-${version}${ending}` }
    })
    python([join(ROOT, 'test/support/servers/build_releases.py'), folder], JSON.stringify(sketches))
    const server = await serve(({ url, headers }) => {
      if (login && headers.authorization !== `Basic ${btoa(login)}`) return { status: 401 }
      const [, kind, name = ''] = url.pathname.split('/')
      if (kind === 'files') return { status: 200, body: readFileSync(join(folder, name)) }
      const files = sketches
        .filter((each) => each.name === name)
        .map(({ filename, day, isYanked = false, metadata = [] }) => ({
          filename,
          url: `/files/${filename}`,
          hashes: {},
          yanked: isYanked,
          'upload-time': day && `${day}T12:00:00Z`,
          'requires-python': /^Requires-Python: (.*)/m.exec(metadata.join('\n'))?.[1],
        }))
      const body = { meta: { 'api-version': '1.0' }, name, files }
      const type = { 'content-type': 'application/vnd.pypi.simple.v1+json' }
      return files.length > 0 ? { status: 200, headers: type, body } : { status: 404 }
    })
    return new PackageIndex(server, folder)
  }

  get url(): string {
    return `${this.server.url}/simple`
  }

  /** A virtual environment with these releases and the development environment's pytest, set to use this index. */
  environment(requirements: string[], installer: Installer = 'uv'): Environment & { VIRTUAL_ENV: string } {
    const venv = temporaryFolder('venv')
    python(['-m', 'venv', '--without-pip', venv])
    const packages = python(['-c', 'import sysconfig; print(sysconfig.get_path("purelib"))']).trim()
    const target = packages.replace(/.*(?=[\\/]lib[\\/])/i, venv)
    const wanted = ['--no-deps', '--no-index', '--find-links', this.folder, '--target', target, '--quiet']
    const files = requirements.map((each) => (each.endsWith('.whl') ? join(this.folder, each) : each))
    python(['-m', ...(installer === 'uv' ? ['uv'] : []), 'pip', 'install', ...wanted, ...files])
    writeFileSync(join(target, 'development.pth'), packages)
    return {
      VIRTUAL_ENV: venv,
      PATH: `${join(venv, 'bin')}:${join(VENV, 'bin')}:${process.env.PATH}`,
      PIP_NO_INDEX: undefined,
      UV_OFFLINE: undefined,
      PIP_INDEX_URL: this.url,
      UV_DEFAULT_INDEX: this.url,
    }
  }
}
