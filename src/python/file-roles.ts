import { posix } from 'node:path'
import picomatch from 'picomatch'
import { getOrAdd } from '../core/collections.js'
import { type FileRole, type RoleOf, TEST_ROLES } from '../core/fix-policy.js'

/** What is known of a commit's files. Paths start at the repository's root. */
export interface FileListing {
  /** Undefined where the files cannot be listed. Every folder with a name for tests then counts as the tests'. */
  paths?: readonly string[]
  /** The modules that a file imports, where its content is at hand. */
  importsOf?(path: string): string[]
  /** The files in which a run has found tests, doctests aside. */
  modulesWithTests?: readonly string[]
}

const TEST_MODULE = /^(test_.*|.*_test)\.py$/i
const TEST_FOLDER = /^(tests?|testing|testsuite|.*_tests|tests_.*|unittests?|specs?)$/i
const TEST_FRAMEWORK = /^(pytest|unittest|nose2?|django\.test|rest_framework\.test)(\.|$)/

// Without regard to case, as macOS and Windows open files.
function matching(...globs: string[]): (path: string) => boolean {
  const matches = picomatch(
    globs.map((glob) => `**/${glob}`),
    { dot: true, nocase: true },
  )
  return (path) => matches(path)
}

/** Whether a file is compiled code, or its source. */
export const isNative = matching(
  '*.{c,cc,cpp,cxx,h,hh,hpp,cu,pyx,pxd,pxi,rs,f,f90,zig,so,pyd,dylib,dll}',
  'Cargo.{toml,lock}',
)

const listsPackages = matching(
  '{pyproject.toml,setup.py,setup.cfg,tox.ini,Pipfile,*.lock,pylock*.toml,environment.yml,environment.yaml}',
  '*{requirements,constraints}*.{txt,in}',
  'requirements/*.{txt,in}',
)

/** Whether a file says which packages to install. */
export const isManifest = (path: string) => listsPackages(path) && !isNative(path)

const isProse = matching(
  '*.{md,rst,adoc}',
  '{doc,docs,changelog.d,news,newsfragments}/**',
  '{changes,changelog,history,news,readme}{,.txt}',
)

/** Whether a file is written for people, as documentation and changelogs are. */
export const isDocs = (path: string) => isProse(path) && !path.endsWith('.py')

const isSnapshot = matching('{__snapshots__,snapshots,golden}/**/!(*.py)', '*.{ambr,snap,golden}')
const isTestData = matching('{testdata,test_data,cassettes,__fixtures__}/**/!(*.py)', 'conftest.py')
const isWorkflow = matching('{.github,.circleci,.ci}/**', '.git*', 'CODEOWNERS')
const isConfig = matching(
  '*.{toml,ini,cfg,lock,pth}',
  '.*',
  '{noxfile,toxfile,sitecustomize,usercustomize,runtests,run_tests,manage}.py',
  '{Makefile,GNUmakefile,justfile,Dockerfile,MANIFEST.in}',
)

const foldersAbove = (path: string) => [...path.matchAll(/\//g)].map((slash) => path.slice(0, slash.index))

/**
 * Gives any path its role, also one that does not exist yet. Names alone would mislead: some libraries ship a
 * `testing` package or a `tests.py` module as part of the product.
 */
export function fileRoles({ paths, importsOf, modulesWithTests = [] }: FileListing): RoleOf {
  const importsFramework = (path: string) => importsOf?.(path).some((module) => TEST_FRAMEWORK.test(module))
  const modules = new Set([
    ...modulesWithTests,
    ...(paths ?? []).filter((path) => /(^|\/)tests?\.py$/.test(path) && importsFramework(path)),
  ])
  const isTestModule = (path: string) => modules.has(path) || TEST_MODULE.test(posix.basename(path))
  const foldersWithTests = new Set(
    [...modules, ...(paths ?? [])]
      .filter((path) => isTestModule(path) || posix.basename(path) === 'conftest.py')
      .flatMap(foldersAbove),
  )
  const isTestFolder = (folder: string) => {
    const name = posix.basename(folder)
    return /^tests$/i.test(name) || (TEST_FOLDER.test(name) && (!paths || foldersWithTests.has(folder)))
  }
  const roleOf = (path: string): FileRole => {
    if (isTestModule(path)) return 'test'
    const isOfTests = isTestData(path) || foldersAbove(path).some(isTestFolder)
    if (isOfTests && path.endsWith('.py')) return 'test-support'
    if (isWorkflow(path)) return 'workflow'
    if (isManifest(path)) return 'manifest'
    if (isSnapshot(path)) return 'snapshot'
    if (isOfTests) return 'test-support'
    if (isConfig(path)) return 'config'
    return isDocs(path) ? 'docs' : 'source'
  }
  // Ranking asks about the same few files for every frame of every failure.
  const known = new Map<string, FileRole>()
  return (path) => getOrAdd(known, path, () => roleOf(path))
}

/** Whether a file is a test, or anything that the tests own. */
export const testCodeBy = (roleOf: RoleOf) => (path: string) => TEST_ROLES.includes(roleOf(path))
