import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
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
