import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { loadProjects } from '../../bench/changes/manifest.js'
import { folderVersion } from '../../bench/good-tree.js'
import { loadManifest, selectCases } from '../../bench/manifest.js'
import { project } from './project.js'

const manifest = loadManifest()

describe('the manifest', () => {
  it('keeps the seeds and the quick subset out of the held-out part', () => {
    const heldOut = selectCases(manifest, { subset: 'held-out', settings: ['no-history'] })
    const origins = heldOut.map((item) => item.setting === 'no-history' && item.bug.origin)
    expect(new Set(origins)).toEqual(new Set(['mined']))
    const quick = selectCases(manifest, { subset: 'dev12', settings: ['no-history'] })
    expect(quick.map((item) => item.split)).toEqual(Array(12).fill('tuning'))
  })

  it('selects the unseen cases only by name, and has them from projects of their own', () => {
    const unseen = selectCases(manifest, { subset: 'unseen' })
    expect(unseen.length).toBeGreaterThanOrEqual(60)
    expect(selectCases(manifest)).toHaveLength(manifest.cases.length - unseen.length)
    const known = loadProjects().map(({ name }) => name)
    expect(unseen.map((item) => item.package.name).filter((name) => known.includes(name))).toEqual([])
  })

  it('has faults that were drawn in the algorithms as they are now', () => {
    const faults = selectCases(manifest, { subset: 'algorithms' })
    const versions = faults.map((item) => item.setting === 'mutant' && item.bug.good)
    expect(new Set(versions)).toEqual(new Set([folderVersion('algorithms')]))
  })

  it('selects by package and by id together', () => {
    const chosen = selectCases(manifest, { subset: 'cachetools,toolz-02', settings: ['no-history'] })
    expect(chosen.map((item) => item.id)).toEqual(['cachetools-01', 'toolz-02'])
  })

  it('names a subset that matches nothing', () => {
    expect(() => selectCases(manifest, { subset: 'tunning' })).toThrow('"tunning" is no split')
  })

  it('names the file and the field at fault', () => {
    const file = join(project({ 'cases.json': '{"packages": {"a": {"split": "tuning"}}}' }), 'cases.json')
    expect(() => loadManifest(file)).toThrow(/cases\.json is not a manifest.*packages\.a\.source/s)
  })
})
