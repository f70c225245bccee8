import { expect, it } from 'vitest'
import { completeLicences } from '../scripts/licences.js'

const PACKAGES = new Set(['whole', 'saxes', 'buffers', 'binary'])
const WHOLE = `whole\nApache-2.0\n\n   Apache License\n\nTerms\n\n${'More terms. '.repeat(30).trim()}`

it('keeps a licence as it is, and supplies one that a package only names', () => {
  const list = completeLicences(`saxes\nISC\n\n${WHOLE}`, PACKAGES)
  expect(list).toMatch(/^saxes\nISC\nCopyright \(c\) Contributors\n\nPermission to use/)
  expect(list).toContain(`\n\n${WHOLE}\n`)
})

it('names each package that has no licence text', () => {
  expect(() => completeLicences(`binary\nMIT\n\n${WHOLE}\n\nbuffers`, PACKAGES)).toThrow(
    'No licence text for binary, buffers.',
  )
})
