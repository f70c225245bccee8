import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { PrivatePaths } from '../../src/workspace/copy/private-paths.js'
import { temporaryFolder, writeFiles } from '../support/files.js'

const [checkout, scratch] = [temporaryFolder('my app'), temporaryFolder('scratch')]
writeFiles(checkout, { 'src/a.py': '', 'two words/b.py': '' })
const paths = new PrivatePaths(checkout, scratch)

it.each([
  ['ROOT', 'COPY'],
  ['ROOT/src/:/usr/lib:ROOT', 'COPY/src/:/usr/lib:COPY'],
  [
    'cd "ROOT/two words" && pytest --junitxml=ROOT/new.xml',
    'cd "COPY/two words" && pytest --junitxml=COPY/new.xml',
  ],
  ['sqlite:///ROOT/new.db?mode=rwc', 'sqlite:///COPY/new.db?mode=rwc'],
  ['postgres:/ROOT:pw@db', 'postgres:/ROOT:pw@db'],
  ['ROOT/login', 'ROOT/login'],
  ['ROOT-old/src /mntROOT', 'ROOT-old/src /mntROOT'],
])('turns %s into %s, and back', (given, expected) => {
  const [text = '', moved = ''] = [given, expected].map((it) =>
    it.replaceAll('ROOT', checkout).replaceAll('COPY', paths.root),
  )
  expect(paths.inText(text, [checkout])).toBe(moved)
  expect(paths.publicText(moved)).toBe(text)
})

it('knows a folder that is spelled through a link', () => {
  const link = join(temporaryFolder('links'), 'app')
  symlinkSync(checkout, link)
  expect(paths.inText(join(link, 'src'), [checkout])).toBe(join(paths.root, 'src'))
})
