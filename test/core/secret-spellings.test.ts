import { expect, it } from 'vitest'
import { Secrets } from '../../src/core/secrets/secrets.js'
import { clip, clipMiddle } from '../../src/core/text/words.js'

const SECRET = 'Zq81/kfUw+0c7Lm2"Hx9RtB4vN6yE3aJ5'
const secrets = Secrets.from({ SIGNING_KEY: SECRET })

it.each([
  ['quoted', JSON.stringify(SECRET), '"***"'],
  ['in a URL', `?key=${encodeURIComponent(SECRET)}&`, '?key=***&'],
  ['shortened by pytest', `'${SECRET.slice(0, 12)}...${SECRET.slice(-13)}' == 1`, "'***...***' == 1"],
  ['clipped', clip(`got ${SECRET}`, 20), 'got ***…'],
  ['cut in the middle', clipMiddle(`a ${SECRET} b`, 24), 'a ***\n[… cut …]\n*** b'],
])('masks a secret that is %s', (_, text, masked) => {
  expect(secrets.mask(text)).toBe(masked)
})

it.each(['a:', 'ab:', 'x-access-token:'])('masks a secret in a Basic header for %s', (user) => {
  const left = secrets.mask(btoa(user + SECRET)).split('***')
  expect(left).toEqual([expect.stringContaining(btoa(user).slice(0, 2)), expect.stringMatching(/^.{0,3}$/)])
})

it('masks the password in a URL and each line of a long secret, but no ordinary text', () => {
  const lines = ['b3BlbnNzaC1rZXktdjEAAAAABG5vbmU', 'QyNTUxOQAAACDk3lZ0aW1lc3RhbXBz']
  const env = { DATABASE_URL: 'postgres://app:s3cr3t-pa55word@db/app', DEPLOY_KEY: lines.join('\n') }
  expect(Secrets.from(env).mask(`${env.DATABASE_URL} E ${lines[1]} ... postgres://a:postgres@db...`)).toBe(
    'postgres://app:***@db/app E *** ... postgres://a:postgres@db...',
  )
})
