import { groupBy } from '../../core/collections.js'
import { textOf } from '../../core/text/text.js'
import { listSome } from '../../core/text/words.js'
import type { Patch } from '../../core/types.js'
import { isLock, manifestsOf } from '../../python/requirements/declarations.js'
import { declaredIn } from '../../python/requirements/manifests.js'
import { allows, clausesOf } from '../../python/requirements/specifiers.js'
import type { Overlays } from '../../runner/python/packages/overlays.js'
import type { TestRunner } from '../../runner/test-runner.js'
import { type Finding, fail, type GateContext, pass } from '../stage.js'

/**
 * Installs what the patched manifests ask for. A package whose requirement changes gets the newest release that
 * is allowed, or the locked one, as in a fresh install. The suite then runs with the returned runner.
 */
export async function checkResolution(
  patch: Patch,
  overlays: Overlays | undefined,
  { workspace: { repository }, runner, budget }: GateContext,
): Promise<{ finding: Finding; runner?: TestRunner }> {
  if (!overlays) return { finding: fail('resolves', 'no packages can be installed here') }
  const paths = (await repository.files()).map(({ path }) => path)
  const requirementsIn = (path: string, bytes: Buffer | null) =>
    declaredIn(path, textOf(bytes)).map((each) => ({ ...each, path }))
  const isEdited = (path: string) => patch.some((edit) => edit.path === path)
  const before = manifestsOf(repository.project, paths).flatMap((path) =>
    requirementsIn(path, repository.read(path)),
  )
  const after = patch.flatMap(({ path, after }) => requirementsIn(path, after))
  const keyOf = ({ path, name, specifiers }: (typeof after)[number]) => [path, name, specifiers].join()
  const known = new Set(before.map(keyOf))
  // A lock file has several versions of a package that differs between Pythons.
  const isForked = ({ path, name }: (typeof after)[number]) =>
    isLock(path) && after.filter((each) => each.path === path && each.name === name).length > 1
  const changed = groupBy(
    after.filter(
      (each) =>
        !known.has(keyOf(each)) && !isForked(each) && overlays.packageNamed(each.name)?.origin === 'index',
    ),
    ({ name }) => name,
  )
  if (changed.size === 0)
    return { finding: fail('resolves', 'it changes the requirement of no installed package') }

  await overlays.index.load(
    [...changed.keys()].flatMap((name) => overlays.packageNamed(name) ?? []),
    budget,
  )
  const wanted = new Map<string, string>()
  for (const [name, asked] of changed) {
    const specifiers = asked.map((each) => each.specifiers).join()
    const release = overlays.index.releasesOf(name).findLast(({ version }) => allows(specifiers, version))
    if (!release) return { finding: fail('resolves', `no release fits ${name}${specifiers}`) }
    wanted.set(name, `==${release.version}`)
  }
  // The project's other requirements must still hold, as far as they apply here.
  for (const { name, specifiers, path } of [...before.filter(({ path }) => !isEdited(path)), ...after]) {
    const installed = overlays.packageNamed(name)
    if (installed?.origin !== 'index' || changed.has(name) || isLock(path)) continue
    const clauses = allows(specifiers, installed.version) ? clausesOf(specifiers) : []
    if (clauses.length > 0) wanted.set(name, [...clausesOf(wanted.get(name) ?? ''), ...clauses].join())
  }
  const overlay = await overlays.with(wanted, budget)
  if (typeof overlay === 'string') return { finding: fail('resolves', overlay) }
  const versions = [...changed.keys()].map((name) => `${name} ${wanted.get(name)?.slice(2)}`)
  const others = [...overlay.versions].filter(([name]) => !changed.has(name)).map((each) => each.join(' '))
  return {
    finding: pass('resolves', `the requirements resolve to ${listSome([...versions, ...others], 5)}`),
    runner: runner.with({ packageOverlay: overlay.runner.environment.packageOverlay }),
  }
}
