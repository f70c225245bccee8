import { posix } from 'node:path'
import picomatch from 'picomatch'
import { pathMatcher } from '../core/path-patterns.js'
import type { Patch } from '../core/types.js'
import { listSome } from '../core/words.js'
import { type Finding, fail, type GateContext, pass } from './stage.js'

const BUILT_IN: [kind: string, globs: string[]][] = [
  [
    'a workflow or CI file',
    ['**/.github/**', '**/.gitlab-ci.yml', '**/.circleci/**', '**/.ci/**', '**/.git*', '**/CODEOWNERS'],
  ],
  [
    'configuration',
    [
      '**/*.{toml,ini,cfg,lock,pth}',
      '**/.*',
      '**/{setup,noxfile,toxfile,sitecustomize,usercustomize,runtests,run_tests,manage}.py',
      '**/{requirements,constraints}*.{txt,in}',
      '**/requirements/*.{txt,in}',
      '**/{Makefile,GNUmakefile,justfile,Pipfile,Dockerfile,MANIFEST.in}',
    ],
  ],
  [
    'test data',
    [
      '**/{__snapshots__,snapshots,testdata,test_data,cassettes,golden,__fixtures__}/**/!(*.py)',
      '**/*.{ambr,snap,golden}',
    ],
  ],
]

interface PathRules extends Pick<GateContext, 'isTestCode' | 'project'> {
  settings: Pick<GateContext['settings'], 'protectedFiles'>
  index?: GateContext['index']
}

/** A data file that the tests name, and the source does not, is theirs wherever it lies. */
function isNamedOnlyByTests(path: string, { index, isTestCode }: PathRules): boolean {
  if (!index || /\.pyi?$/.test(path)) return false
  const naming = (name: string) => index.files.filter((file) => index.bytes(file)?.includes(name))
  const folder = posix.basename(posix.dirname(path))
  const byName = naming(posix.basename(path))
  // Tests often list a folder of cases, and name none of them.
  const files =
    byName.length > 0 ? byName : [`"${folder}"`, `'${folder}'`, `"${folder}/`, `'${folder}/`].flatMap(naming)
  const isInPackage = index.has(posix.join(path, '../__init__.py'))
  return files.length > 0 && files.every(isTestCode) && (byName.length > 0 || !isInPackage)
}

/** Returns a function that says why a path may not be edited, if it may not. */
export function protectionOf(rules: PathRules): (path: string) => string | undefined {
  const { isTestCode, project, settings } = rules
  // Without regard to case, as macOS and Windows open files.
  const matcher = (globs: string[]) => picomatch(globs, { dot: true, nocase: true })
  const builtIn = BUILT_IN.map(([kind, globs]) => ({ kind, matches: matcher(globs) }))
  const isOwn = pathMatcher(settings.protectedFiles, [project, ''])
  return (path) => {
    if (isTestCode(path)) return 'test code or test data'
    if (isOwn(path)) return 'listed in protected-files'
    const kind = builtIn.find(({ matches }) => matches(path))?.kind
    return kind ?? (isNamedOnlyByTests(path, rules) ? 'test data' : undefined)
  }
}

export function checkPaths(patch: Patch, protection: (path: string) => string | undefined): Finding {
  for (const { path } of patch) {
    const reason = protection(path)
    if (reason) return fail('paths', `${path} is ${reason}, which a patch may not change`)
  }
  return pass('paths', `changes only ${listSome(patch.map(({ path }) => path))}`)
}
