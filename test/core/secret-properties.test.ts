import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { diffBytes, diffText } from '../../src/core/patches/diff.js'
import { applyFileDiff, readFileDiffs } from '../../src/core/patches/file-diffs.js'
import { Secrets } from '../../src/core/secrets/secrets.js'
import { clip, clipMiddle } from '../../src/core/text/words.js'
import { leaksIn, randomText } from '../support/fake-keys.js'
import { temporaryFolder, writeFiles } from '../support/files.js'

const SEED = 20_261_229

it('shows no piece of a random value, however it is cut or quoted', () => {
  const value = fc
    .tuple(fc.nat(), fc.integer({ min: 24, max: 80 }))
    .map(([n, size]) => randomText(`${n}`, size))
  const place = fc.integer({ min: 2, max: 90 })
  fc.assert(
    fc.property(value, place, place, (secret, a, b) => {
      const shown = [
        clip(`got ${secret}`, a),
        clipMiddle(`${secret} and ${secret}`, b),
        `'${secret.slice(0, a)}...${secret.slice(-b)}'`,
        `E   - ${secret.slice(Math.min(a, b), Math.max(a, b))}`,
        `${secret.slice(0, a)}\n${secret.slice(a)}`,
      ].join(' | ')
      expect(leaksIn(Secrets.from({ COLOUR: secret }).mask(shown), [secret])).toEqual([])
    }),
    { seed: SEED, numRuns: 300 },
  )
})

it('keeps a patch the same change when it takes secrets out of the context', () => {
  const secret = randomText('context', 30)
  const secrets = Secrets.from({ COLOUR: secret })
  const folder = temporaryFolder()
  const fate = fc.constantFrom('same', 'same', 'secret', 'changed', 'added', 'removed')
  fc.assert(
    fc.property(
      fc.array(fate, { minLength: 3, maxLength: 14 }),
      fc.constantFrom('\n', '\r\n'),
      fc.boolean(),
      (fates, end, isEnded) => {
        const side = (absent: string, mark: string) =>
          fates
            .flatMap((kind, at) =>
              kind === absent
                ? []
                : `v${at} = "${kind === 'secret' ? secret : kind === 'changed' ? mark : ''}"`,
            )
            .join(end) + (isEnded ? end : '')
        const [before, after] = [side('added', 'old'), side('removed', 'new')]
        fc.pre(before !== after)
        const patch = [{ path: 'a.py', before: Buffer.from(before), after: Buffer.from(after) }]
        const narrowed = secrets.narrowPatch(diffBytes(patch))
        writeFiles(folder, { 'a.py': Buffer.from(before) })
        execFileSync('git', ['apply', '-'], { cwd: folder, input: narrowed, stdio: 'pipe' })
        expect(readFileSync(join(folder, 'a.py'), 'utf8')).toBe(after)

        const { diff } = secrets.maskAll({ diff: diffText(patch) })
        expect(diff).toBe(narrowed.toString().replaceAll(secret, '***'))
        const [file] = readFileDiffs(narrowed.toString()) ?? []
        expect(file && applyFileDiff(file, before)).toBe(after)
        // All that may stay is a changed line, or the one after it.
        expect(narrowed.toString()).not.toMatch(new RegExp(`^[ @][^\\n]*\\n [^\\n]*${secret}`, 'm'))
      },
    ),
    { seed: SEED, numRuns: 80 },
  )
})

it.each([
  ['test output', `tests/test_cart.py::test_total[10-850] PASSED ${randomText('log', 20)} ...\n`],
  ['one letter', 'a'],
  ['dots', '... '],
  ['unfinished URLs', 'x://a:'],
  ['unfinished tokens', 'eyJ-sk-xoxb-'],
])('masks 512 KiB of %s without stalling', (_, unit) => {
  const env = Object.fromEntries(Array.from({ length: 50 }, (_, n) => [`V${n}`, randomText(`${n}`, 40)]))
  const log = `${unit.repeat(2 ** 19 / unit.length)} ${env.V7}`
  const started = performance.now()
  expect(Secrets.from(env).mask(log).slice(-4)).toBe(' ***')
  expect(performance.now() - started).toBeLessThan(5000)
})
