import { join, posix } from 'node:path'
import { statOfTarget } from '../../core/system/paths.js'
import { listCode } from '../../core/text/words.js'
import type { Failure } from '../../core/types.js'
import { isDocs, isNative } from '../../python/file-roles.js'
import { saidBy } from '../../python/tracebacks.js'
import { under } from '../../runner/conditions.js'
import { isPython } from '../../source/source-index.js'
import type { Diagnoser } from '../diagnoser.js'
import type { DiagnosisContext, Rerun } from '../diagnosis-context.js'

/** A package of the checkout that the tests import from an installation. */
interface Installation {
  /** Paths in the checkout: the package's parent folder, and the package's own folder. */
  above: string
  folder: string
  sitePackages: string
}

const PACKAGE_IT =
  'Have the build include it: with setuptools, under [tool.setuptools.package-data] or in MANIFEST.in, or for Python files among the packages. Then install the project again.'

/** Diagnoses tests that fail with the installed project, but pass when they import it from the checkout. */
export function installationDiagnoser(failures: readonly Failure[], context: DiagnosisContext): Diagnoser {
  const { runner } = context.inputs
  const installations = installationsOf({
    ...runner.environment.copies.same,
    ...runner.environment.copies.outdated,
  })
  const importFrom = [...new Set(installations.map(({ above }) => join(runner.site.root, above)))]
  let rerun: Promise<Rerun> | undefined
  let absent: string[] | undefined
  return async (failure) => {
    if (installations.length === 0) return undefined
    rerun ??= context.rerun('from-checkout', failures, { environment: under({ importFrom }) })
    if (!(await rerun).passed(failure)) return undefined
    const found = { kind: 'environment', status: 'environment', confirmed: true } as const
    const evidence = 'With the project imported from the checkout, there is no failure.'
    absent ??= installations.flatMap((installation) => notInstalled(installation, context))
    const named = absent.filter((file) => isNamedIn(saidBy(failure), file))
    const outdated = Object.values(runner.environment.copies.outdated)
    if (named.length === 0 && outdated.length > 0) {
      const cause = `The installed version of ${listCode(outdated)} differs from the checkout's. ${evidence}`
      return { ...found, certainty: 'strong', cause, remedy: 'Install the project again before the tests.' }
    }
    const files = named.length > 0 ? named : absent.filter((file) => !isDocs(file) && !isNative(file))
    if (files.length === 0) {
      // The source may read a file outside its package, which is a bug in the source.
      return {
        ...found,
        certainty: 'possible',
        cause: `The installed project behaves differently from the checkout. ${evidence}`,
        remedy: 'Look for a file that it reads from outside its package, or that the build leaves out.',
      }
    }
    const are = files.length === 1 ? 'is' : 'are'
    const cause = `${listCode(files)} ${are} in the repository, but not in the installed package. ${evidence}`
    return { ...found, certainty: 'strong', cause, remedy: PACKAGE_IT }
  }
}

/** `copies` maps installed files to the checkout's. */
function installationsOf(copies: Record<string, string>): Installation[] {
  const byFolder = new Map<string, Installation>()
  for (const [installed, original] of Object.entries(copies)) {
    const [, sitePackages, modulePath] =
      /^(.*\/(?:site|dist)-packages)\/(.*)/.exec(installed.replaceAll('\\', '/')) ?? []
    if (!sitePackages || !modulePath) continue
    const above = original.slice(0, -modulePath.length)
    const folder = above + modulePath.split('/', 1)[0]
    byFolder.set(folder, { above, folder, sitePackages })
  }
  return [...byFolder.values()]
}

function notInstalled({ above, folder, sitePackages }: Installation, context: DiagnosisContext): string[] {
  const { runner, trackedFiles, isTestCode } = context.inputs
  const { paths } = runner.site.copy
  // If the test command installed the package, it exists only in the private copy.
  const original = paths.publicText(sitePackages)
  const site = [paths.of(original), original].find((each) =>
    statOfTarget(join(each, folder.slice(above.length))),
  )
  if (!site) return []
  return trackedFiles.filter(
    (file) =>
      file.startsWith(`${folder}/`) &&
      !(isPython(file) && isTestCode(file)) &&
      !statOfTarget(join(site, file.slice(above.length))),
  )
}

function isNamedIn(said: string, file: string): boolean {
  if (!isPython(file)) return said.includes(posix.basename(file))
  const module = /No module named '([\w.]+)'/.exec(said)?.[1]?.replaceAll('.', '/')
  return !!module && [`/${module}/`, `/${module}.py`].some((part) => `/${file}`.includes(part))
}
