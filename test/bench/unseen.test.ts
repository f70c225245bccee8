import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { HELPERS } from '../../bench/environment.js'
import { takeBackFix, writeFixedTree } from '../../bench/good-tree.js'
import { output } from '../../bench/process.js'
import { commitAll } from '../../bench/repository.js'
import { PYTHON, project, UNSUPPORTED } from './project.js'

describe.skipIf(UNSUPPORTED)('a bug from its fixing commit', () => {
  it('keeps the tests of the commit, and nothing else of it', async () => {
    const paths = ['shop/cart.py', 'tests/test_cart.py', 'CHANGES.md']
    const mirror = project(Object.fromEntries(paths.map((path) => [`owner+shop/${path}`, 'before\n'])))
    const repository = join(mirror, 'owner+shop')
    await commitAll(repository, 'Start')
    for (const path of [...paths, 'NEWS.md']) writeFileSync(join(repository, path), 'after\n')
    const good = await commitAll(repository, 'Fix')
    vi.stubEnv('REGREEN_BENCH_MIRRORS', mirror)
    onTestFinished(() => void vi.unstubAllEnvs())

    const git = { url: 'owner/shop', tip: good, since: '', sources: ['shop'], tests: 'tests', bugFixes: [] }
    const dir = project({})
    const texts = () => paths.map((path) => readFileSync(join(dir, path), 'utf8').trim())
    await writeFixedTree(git, good, dir)
    expect(texts()).toEqual(['after', 'after', 'before'])
    await takeBackFix(
      { name: 'shop', split: 'unseen', source: 'shop', requirements: [], pytestArgs: [], git },
      { id: 'shop-01', package: 'shop', good, file: 'shop/cart.py', function: 'f', failing: [] },
      dir,
    )
    expect(texts()).toEqual(['before', 'after', 'before'])
    expect(readdirSync(dir).sort()).toEqual(['CHANGES.md', 'shop', 'tests'])
  })

  const before = 'A = 1\nB = 2\nclass C:\n    def f(self):\n        return 3\ndef g():\n    return 4\n'
  it.each([
    ['a method', before.replace('3', '0'), 'C.f'],
    ['a constant', before.replace('1', '0'), '<module>'],
    ['two constants', before.replace(/[12]/g, '0'), null],
    ['two functions', before.replace(/[34]/g, '0'), null],
    ['a function and an import', `import os\n${before.replace('4', '0')}`, null],
    ['the name of a function', before.replace('g()', 'h()'), null],
    ['a comment', `# Note\n${before}`, null],
  ])('places a change of %s', async (_, after, place) => {
    const input = JSON.stringify([before, after])
    expect(JSON.parse(await output(PYTHON, [join(HELPERS, 'changed_place.py')], { input }))).toBe(place)
  })
})
