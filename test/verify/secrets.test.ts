import { expect, it } from 'vitest'
import { Secrets } from '../../src/core/secrets/secrets.js'
import { checkSecrets } from '../../src/verify/checks/secrets.js'
import { Repository } from '../../src/workspace/repository.js'
import { privateKey, randomText, stripeKey } from '../support/fake-keys.js'
import { makeProject } from '../support/project.js'

const KEY = randomText('gate', 30)
const ENV = { COLOUR: KEY, DB_PWD: 'tulip' }

async function check(before: string, after: string, committed = before) {
  const repository = await Repository.open(makeProject({ 'a.py': committed }).root)
  const patch = [{ path: 'a.py', before: Buffer.from(before), after: Buffer.from(after) }]
  return checkSecrets(patch, Secrets.from(ENV), repository)
}

it.each([
  ["a variable's value", `b = "${KEY}"`],
  ['the same in two halves', `b = "${KEY.slice(0, 15)}" + "${KEY.slice(15)}"`],
  ['the same in base64', `b = decode("${btoa(KEY)}")`],
  ['a password that is a word', 'b = "tulip"'],
  ['a known form in a comment', `# ${stripeKey('gate')}`],
  ['a private key', `b = """${privateKey('gate').pem}"""`],
  ['a password in a URL', 'b = "postgres://app:hunter2@db"'],
])('refuses a patch that adds %s', async (_, line) => {
  expect(await check('a = 1\n', `a = 1\n${line}\n`)).toEqual({
    name: 'secrets',
    passed: false,
    detail: 'it adds a secret to a.py, near line 2; read that from the environment instead',
  })
})

it.each([
  ['uses a name that equals a password', 'a = 1\n', 'a = tulip\n'],
  ['repeats a word that the file has', 'a = "tulip"\n', 'a = "tulip"\nb = "tulip"\n'],
  ['changes the line after a secret', `a = "${KEY}"\nb = 1\n`, `a = "${KEY}"\nb = 2\n`],
])('accepts one that %s', async (_, before, after) => {
  expect(await check(before, after, '')).toMatchObject({ passed: true, detail: 'adds no secret' })
})

it('lets a diff show a secret only if the commit does', async () => {
  const [before, after] = [`f("${KEY}", 1)\n`, `f("${KEY}", 2)\n`]
  expect(await check(before, after)).toMatchObject({
    passed: true,
    detail: expect.stringMatching(/committed/),
  })
  expect(await check(before, after, 'f("", 1)\n')).toMatchObject({
    passed: false,
    detail: expect.stringMatching(/not committed/),
  })
})

it('refuses the mask in the place of a secret', async () => {
  expect(await check(`f("${KEY}", 1)\n`, 'f("***", 2)\n')).toMatchObject({
    passed: false,
    detail: expect.stringContaining('writes *** over a secret'),
  })
})
