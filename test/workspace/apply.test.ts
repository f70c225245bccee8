import { chmodSync, statSync } from 'node:fs'
import { expect, it } from 'vitest'
import { applyToCheckout } from '../../src/workspace/apply.js'
import { Repository } from '../../src/workspace/repository.js'
import { makeProject } from '../support/project.js'

const lines = (letters: string) => Buffer.from([...letters].map((letter) => `${letter}\n`).join(''))

it.each([
  ['abcde', 'abXde', 'abcde', 'abXde'],
  ['abcde', 'abXde', '12abcd', '12abXd'],
  ['abcde', 'abXde', 'aYcZe', 'aYXZe'],
  ['abcde', 'abXcde', 'bcde3', 'bXcde3'],
  ['abcde', 'abXde', 'abYde', undefined],
  ['abcde', 'abXde', 'abde', undefined],
  ['abcde', 'aXe', 'abc1de', undefined],
  ['abcde', 'abXcde', 'abYcde', undefined],
  ['abcde', 'abXcde', 'aYcde', undefined],
])(
  'for a patch from %s to %s, and a file that is now %s, leaves %s',
  async (before, after, now, expected) => {
    const project = makeProject({ 'other.py': 'old\n', 'a.py': lines(now) })
    chmodSync(project.path('a.py'), 0o755)
    const checkout = await Repository.open(project.root)
    const apply = () =>
      applyToCheckout(checkout, [
        { path: 'other.py', before: Buffer.from('old\n'), after: Buffer.from('new\n') },
        { path: 'a.py', before: lines(before), after: lines(after) },
      ])
    if (expected) apply()
    else expect(apply).toThrow('its lines in a.py changed')
    expect([project.read('a.py'), project.read('other.py')]).toEqual([
      `${lines(expected ?? now)}`,
      expected ? 'new\n' : 'old\n',
    ])
    expect(statSync(project.path('a.py')).mode & 0o777).toBe(0o755)
  },
)
