import { readFileSync } from 'node:fs'
import { statOfTarget } from '../../core/system/paths.js'
import type { Failure } from '../../core/types.js'
import { manifestsOf } from '../../python/requirements/declarations.js'
import { declaredIn } from '../../python/requirements/manifests.js'
import { lastName } from '../../python/syntax/outline.js'
import { WHOLE_SESSION } from '../../python/test-ids.js'
import { saidBy } from '../../python/tracebacks.js'
import type { Package } from '../../runner/python/launch/installed.js'
import { moduleNamesOf } from '../../source/modules.js'
import type { DiagnosisContext } from '../diagnosis-context.js'

/** These appear in tracebacks and imports whatever the fault is. */
const TEST_TOOLS = /^(pytest(-.*)?|pluggy|hypothesis|mock|coverage)$/

/** These do not take part in a test's result, or are switched off in Regreen's runs. */
const BYSTANDERS =
  /^(pip|uv|wheel|build|twine|tox.*|nox|pre-commit|mypy.*|ruff|black|isort|flake8.*|pylint|pyright|sphinx.*|mkdocs.*|types-.*|coverage|pytest-(cov|xdist|rerunfailures|html|metadata|sugar))$/

const MISSING_NAME =
  /^(?:ImportError: cannot import name '\w+' from '|AttributeError: module '(?=[\w.]+' has no)|ModuleNotFoundError: No module named '(?=\w+\.|pkg_resources'))(\w+)/m

/** The class or function in such an error. */
const WRONG_USE =
  /AttributeError: (?:type object )?'(\w+)'(?: object)? has no attribute|TypeError: (?:[\w.<>]*?(\w+)\.)?(\w+)\(\) (?:got an unexpected|missing \d|takes )/

const BUILT_IN_TYPE = /^(NoneType|str|bytes|int|float|bool|list|tuple|dict|set|frozenset|function|generator)$/

/** The files of other packages that the error came through, outermost first. */
function outsideFilesOf({ error, externalFrames, swallowed }: Failure): string[] {
  const caught = swallowed?.raisedIn?.includes('-packages') ? [swallowed.raisedIn] : []
  return error.isAssertion ? caught : externalFrames.map(({ file }) => file)
}

/** A package often fails over one that it needs. That is most likely the one which its failing file uses most. */
function usedWhereRaised(failure: Failure, packages: readonly Package[]): Package[] {
  const file = outsideFilesOf(failure).at(-1) ?? ''
  const own = modulesOfPath(file)
  const needed = packages
    .filter(({ modules }) => modules.some((it) => own.includes(it)))
    .flatMap(({ requires }) => requires)
  const text = needed.length > 0 && statOfTarget(file)?.isFile() ? readFileSync(file, 'utf8') : ''
  const uses = ({ modules }: Package) =>
    text.match(new RegExp(`(?<![\\w.])(${modules.filter((it) => /^\w+$/.test(it)).join('|')})\\.\\w`, 'g'))
      ?.length ?? 0
  return packages
    .filter((each) => needed.includes(each.name) && each.modules.length > 0 && uses(each) > 0)
    .sort((a, b) => uses(b) - uses(a))
    .slice(0, 1)
}

/** The packages that a failure points at. */
export function inFailure(failure: Failure, packages: readonly Package[], context: DiagnosisContext) {
  const { id } = failure
  const isOwn = (module: string) =>
    context.inputs.index.files.some((file) => `/${file}`.endsWith(`/${module}/__init__.py`))
  const owners = (modules: (string | undefined)[]) =>
    modules
      .flatMap((module) => packages.filter((it) => it.modules.includes(module ?? '')))
      .filter(({ name, modules }) => (id === WHOLE_SESSION || !TEST_TOOLS.test(name)) && !modules.some(isOwn))
  const files = outsideFilesOf(failure)
  return {
    lacking: owners([lackingModule(failure)])[0],
    raisers: owners(files.toReversed().flatMap(modulesOfPath)),
  }
}

export const lackingModule = (failure: Failure) =>
  failure.error.isAssertion ? undefined : MISSING_NAME.exec(saidBy(failure))?.[1]

/** The names by which an installed file may be imported. */
function modulesOfPath(path: string): string[] {
  const slashed = path.replaceAll('\\', '/').replace(/\.py$/, '')
  const installed = /(?:site|dist)-packages\/(\w+)/.exec(slashed)?.[1]
  if (installed) return [installed]
  return /\/lib\/(python|pypy)[\d.]+t?\/|\/Lib\//.test(slashed) ? [] : slashed.split('/')
}

/** Whether the error says that code outside the project no longer has the interface that its caller expects. */
export function showsOtherInterface(failure: Failure, context: DiagnosisContext): boolean {
  const { index } = context.inputs
  const said = `${failure.error.isAssertion ? '' : saidBy(failure)}\n${failure.swallowed?.text ?? ''}`
  const module = MISSING_NAME.exec(said)?.[1]
  if (module) return !moduleNamesOf(index.files).has(module)
  const [, type, owner, callee] = WRONG_USE.exec(said) ?? []
  const name = type ?? owner ?? callee
  const isDefined = () =>
    index.files.some((file) => index.outline(file).definitions.some((each) => lastName(each.name) === name))
  if (name) return !BUILT_IN_TYPE.test(name) && !isDefined()
  const isInPackage = failure.externalFrames.some(({ file }) => /(site|dist)-packages/.test(file))
  return (
    /^[\w.]*Warning: |\b(deprecated|(was|been) removed|no longer)\b/im.test(said) ||
    (isInPackage && (!failure.id.includes('::') || /^(ModuleNotFound|Import)Error$/.test(failure.error.type)))
  )
}

/** These packages, and those that they need in turn. */
function withNeeded(some: Package[], packages: readonly Package[]): Package[] {
  const all = new Set(some)
  for (const { requires } of all) for (const it of packages) if (requires.includes(it.name)) all.add(it)
  return [...all]
}

function importedBy(files: readonly string[], packages: readonly Package[], context: DiagnosisContext) {
  const { index } = context.inputs
  const imported = new Set(
    files.flatMap((file) => index.outline(file).imports.map(({ module }) => module.split('.', 1)[0])),
  )
  return packages.filter(
    ({ name, modules, origin }) =>
      origin !== 'folder' && !TEST_TOOLS.test(name) && modules.some((it) => imported.has(it)),
  )
}

/** The packages that the test and the source it runs import, and those that they need in turn. */
export function usedBy(failure: Failure, packages: readonly Package[], context: DiagnosisContext): Package[] {
  const files = [...context.sourceRunBy(failure), ...context.testModules(failure)]
  return withNeeded(importedBy(files, packages, context), packages)
}

/** The packages that may have broken some tests. */
export interface PackageSuspects {
  /** Those that the failures point at, most likely first. */
  named: Package[]
  /** Whether the failing tests use any package but pytest. */
  usesPackages: boolean
  /** All that take part in the tests, with the more likely ones first. */
  all: Package[]
}

export function suspectPackages(
  failures: readonly Failure[],
  packages: readonly Package[],
  context: DiagnosisContext,
): PackageSuspects {
  const { index, workspace, trackedFiles } = context.inputs
  const pointed = failures.map((failure) => inFailure(failure, packages, context))
  const said = failures.map(({ message }) => message).join('\n')
  const mentioned = packages.filter(({ modules }) =>
    modules.some((module) => module.length > 3 && new RegExp(`(?<![\\w/])${module}\\.\\w`).test(said)),
  )
  const declared = manifestsOf(workspace.repository.project, trackedFiles).flatMap((path) =>
    declaredIn(path, context.text(path)).map(({ name }) => name),
  )
  const keep = (some: Package[]) =>
    [...new Set(some)].filter(({ name, origin }) => origin === 'index' && !BYSTANDERS.test(name))
  const named = keep([
    ...pointed.flatMap(({ lacking }) => lacking ?? []),
    ...pointed.flatMap(({ raisers }) => raisers),
    ...mentioned,
    ...failures.flatMap((failure) => usedWhereRaised(failure, packages)),
  ])
  const plugins = keep(packages.filter(({ isPlugin }) => isPlugin))
  const used = keep([
    ...named,
    ...failures.flatMap((failure) => usedBy(failure, packages, context)),
    ...plugins,
  ])
  const others = [
    ...importedBy(index.files, packages, context),
    ...packages.filter(({ name }) => declared.includes(name) || name === 'pytest'),
  ]
  return {
    named,
    usesPackages: used.length > 0,
    all: keep(withNeeded(keep([...used, ...others]), packages)),
  }
}
