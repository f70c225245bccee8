import { readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, posix, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Budget } from '../../../core/budget.js'
import { statOfTarget } from '../../../core/system/paths.js'
import { foldersUpFrom, ProjectFiles, type Section } from '../../../python/project-files.js'
import { normalName } from '../../../python/requirements/specifiers.js'
import type { PackageTools } from './tools.js'

const PYPI = 'https://pypi.org/simple'

/** Where the project's installer looks for packages. A URL may hold a password. */
export interface IndexSettings {
  /** In the order of their priority. A flat one is a single list of files, as for `--find-links`. */
  sources: { url: string; isFlat?: boolean }[]
  certificates?: string
  /** Variables that make the installer use the sources that it would not find by itself. */
  variables: NodeJS.ProcessEnv
  /** Packages that the project takes from a source of their own. */
  routed: string[]
}

interface Places {
  index?: string
  extra: string[]
  links: string[]
}

const words = (value: unknown) =>
  [value ?? []]
    .flat()
    .flatMap((each) => String(each).split(/\s+/))
    .filter(Boolean)

const isOn = (value: unknown) => /^(1|true|yes|on)$/i.test(String(value))

export async function readIndexSettings(
  installer: 'pip' | 'uv',
  manifests: ReadonlyMap<string, string>,
  tools: PackageTools,
  budget: Budget,
): Promise<IndexSettings> {
  const { repository, checkout } = tools.workspace
  const files = new ProjectFiles((path) => repository.read(path))
  const folders = foldersUpFrom(posix.join(repository.project, 'any'))
  const sections = (name: string): Section[] =>
    folders.flatMap((folder) => files.section(posix.join(folder, 'pyproject.toml'), name) ?? []) as Section[]
  const own = installer === 'pip' ? await ofPip(tools, budget) : ofUv(tools.environment, files, folders)
  const declared = ofManifests([...manifests.values()].join('\n'), sections('tool.poetry.source'))
  const index = declared.index ?? own.index ?? PYPI
  const extra = [...own.extra, ...declared.extra]
  const links = [...own.links, ...declared.links].map((link) =>
    link.includes('://') ? link : pathToFileURL(resolve(checkout.projectDirectory, link)).href,
  )
  const prefix = installer.toUpperCase()
  const poetryTables = [
    ...sections('tool.poetry.dependencies'),
    ...sections('tool.poetry.group').flatMap((groups) =>
      Object.values(groups).map((group) => (group as Section).dependencies ?? {}),
    ),
  ]
  return {
    sources: [
      ...(own.hasNoIndex ? [] : [...extra, index].map((url) => ({ url }))),
      ...links.map((url) => ({ url, isFlat: true })),
    ],
    certificates: own.certificates,
    variables: {
      ...(declared.index && { [installer === 'pip' ? 'PIP_INDEX_URL' : 'UV_DEFAULT_INDEX']: index }),
      ...(declared.extra.length > 0 && { [`${prefix}_EXTRA_INDEX_URL`]: extra.join(' ') }),
      ...(declared.links.length > 0 && {
        [`${prefix}_FIND_LINKS`]: links.join(installer === 'pip' ? ' ' : ','),
      }),
    },
    routed: [
      ...sections('tool.uv.sources').flatMap(Object.keys),
      ...poetryTables.flatMap(Object.entries).flatMap(([name, value]) => (value?.source ? name : [])),
    ].map(normalName),
  }
}

type OwnSettings = Places & { hasNoIndex: boolean; certificates?: string }

async function ofPip(tools: PackageTools, budget: Budget): Promise<OwnSettings> {
  const { output } = await tools.run([tools.python, '-m', 'pip', 'config', 'list'], budget)
  const value = (key: string) =>
    [':env:', 'install', 'global']
      .map((section) => new RegExp(`^${section}\\.${key}=['"](.*)['"]\r?$`, 'm').exec(output)?.[1])
      .find(Boolean)
      ?.replaceAll('\\n', ' ')
      .replaceAll('\\\\', '\\')
  return {
    index: value('index-url'),
    extra: words(value('extra-index-url')),
    links: words(value('find-links')),
    hasNoIndex: isOn(value('no-index')),
    certificates: value('cert') ?? tools.environment.REQUESTS_CA_BUNDLE,
  }
}

function ofUv(environment: NodeJS.ProcessEnv, files: ProjectFiles, folders: string[]): OwnSettings {
  const machine = new ProjectFiles((path) => (statOfTarget(path) ? readFileSync(path) : null))
  const home = process.env.XDG_CONFIG_HOME || process.env.APPDATA || join(homedir(), '.config')
  const tables = [
    ...folders.map(
      (folder) =>
        files.section(posix.join(folder, 'uv.toml'), '') ??
        files.section(posix.join(folder, 'pyproject.toml'), 'tool.uv'),
    ),
    ...[process.env.UV_CONFIG_FILE ?? join(home, 'uv', 'uv.toml'), '/etc/uv/uv.toml'].map((path) =>
      machine.section(path, ''),
    ),
  ].flatMap((table) => (table ? [(table.pip ?? {}) as Section, table] : []))
  const setting = (key: string) => tables.flatMap((table) => words(table[key]))
  const withLogin = ({ name = '', url }: Section) => {
    const prefix = `UV_INDEX_${String(name).toUpperCase().replace(/\W/g, '_')}_`
    const login = ['USERNAME', 'PASSWORD'].map((part) => encodeURIComponent(environment[prefix + part] ?? ''))
    return login.some(Boolean) ? String(url).replace('://', `://${login.join(':')}@`) : String(url)
  }
  const given = (name: string) =>
    words(environment[name]).map((each) =>
      withLogin(/^((?<name>[\w.-]+)=)?(?<url>.*)/.exec(each)?.groups ?? {}),
    )
  const indexes = tables
    .flatMap((table) => (table.index ?? []) as Section[])
    .filter(({ explicit }) => !explicit)
  const configured = (isDefault: boolean) =>
    indexes.filter((each) => !!each.default === isDefault).map(withLogin)
  return {
    index: [
      ...given('UV_DEFAULT_INDEX'),
      ...given('UV_INDEX_URL'),
      ...configured(true),
      ...setting('index-url'),
    ][0],
    extra: [
      ...given('UV_INDEX'),
      ...given('UV_EXTRA_INDEX_URL'),
      ...configured(false),
      ...setting('extra-index-url'),
    ],
    links: [...words(environment.UV_FIND_LINKS?.split(',')), ...setting('find-links')],
    hasNoIndex: [environment.UV_OFFLINE, ...setting('offline'), ...setting('no-index')].some(isOn),
  }
}

/** The options in requirements files, and Poetry's sources. */
function ofManifests(text: string, sources: Section[]): Places {
  const option = (names: string) =>
    [...text.matchAll(new RegExp(`^\\s*(?:${names})[ =]+(\\S+)`, 'gm'))].map(([, url = '']) =>
      url.replace(/\$\{(\w+)\}/g, (_, name) => process.env[name] ?? ''),
    )
  const urlsOf = (priority: RegExp) =>
    sources.flatMap((each) =>
      each.url && priority.test(String(each.priority ?? 'primary')) ? `${each.url}` : [],
    )
  const [index, ...others] = [...option('-i|--index-url'), ...urlsOf(/^(primary|default)$/)]
  return {
    index,
    extra: [...others, ...option('--extra-index-url'), ...urlsOf(/^(supplemental|secondary)$/)],
    links: option('-f|--find-links'),
  }
}
