import { expect, it } from 'vitest'
import { Secrets } from '../../src/core/secrets/secrets.js'

it('masks known values and those named like secrets, but no plain word or path', () => {
  const env = {
    DEPLOY_TOKEN: 'abc123def456',
    DB_PASSWORD: 'postgres',
    TOKEN_FILE: '/run/secrets/token-0123456789',
    BUILD: 'build-0123456789',
  }
  expect(Secrets.from(env, ['given']).mask(`given ${Object.values(env).join(' ')}`)).toBe(
    '*** *** postgres /run/secrets/token-0123456789 build-0123456789',
  )
})

it('masks a secret that holds another whole, at any depth of the data', () => {
  const secrets = new Secrets(['inner', 'an "inner" one'])
  expect(secrets.maskAll({ list: [{ text: 'is an "inner" one', size: 3 }] })).toEqual({
    list: [{ text: 'is ***', size: 3 }],
  })
})

it('masks keys of well-known forms that no variable holds', () => {
  const keys = [`ghp_${'a1'.repeat(18)}`, `sk-proj-${'b2'.repeat(20)}`, `AKIA${'C3'.repeat(8)}`]
  expect(new Secrets([]).mask(`${keys.join(' ')} task-${'d'.repeat(40)} sk-learn`)).toBe(
    `*** *** *** task-${'d'.repeat(40)} sk-learn`,
  )
})
