import { posix } from 'node:path'
import picomatch from 'picomatch'
import { getOrAdd } from '../core/collections.js'
import { type FileRole, type RoleOf, TEST_ROLES } from '../core/fix-policy.js'

/** What is known of a commit's files. Paths start at the repository's root. */
export interface FileListing {
  /** Undefined if the files cannot be listed. Every folder named like a test folder then counts as one. */
  paths?: readonly string[]
  /** The modules that a file imports, if its content is available. */
  importsOf?(path: string): string[]
  /** The files in which a run has found tests other than doctests. */
  modulesWithTests?: readonly string[]
}

const TEST_MODULE = /^(test_.*|.*_test)\.py$/i
const TEST_FOLDER = /^(tests?|testing|testsuite|.*_tests|tests_.*|unittests?|specs?)$/i
const TEST_FRAMEWORK = /^(pytest|unittest|nose2?|django\.test|rest_framework\.test)(\.|$)/

// Case is ignored, as on macOS and Windows.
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

/** Whether a file is documentation or a changelog. */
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
 * Returns a function that gives the role of any path, even a new one. Names alone would mislead: some
 * libraries ship a `testing` package or a `tests.py` module as part of the product.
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

/** Whether a file is a test, a test helper, test data or a snapshot. */
export const testCodeBy = (roleOf: RoleOf) => (path: string) => TEST_ROLES.includes(roleOf(path))
