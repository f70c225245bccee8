import { expect, it } from 'vitest'
import { helpText, readArguments } from '../../src/cli/arguments.js'
import { optionsOf } from '../../src/options/table.js'

it('reads a command, values, switches and repeated flags', () => {
  const args = [
    '--json',
    'locate',
    '--junit-path',
    'a.xml',
    '--junit-path=b.xml',
    '--test-command',
    'pytest -x',
  ]
  expect(readArguments(args)).toEqual({
    given: { command: 'locate', json: 'true', 'junit-path': 'a.xml\nb.xml', 'test-command': 'pytest -x' },
    help: false,
    version: false,
  })
})

it.each([
  ['--max-minute 3', /no option --max-minute\.\nDid you mean --max-minutes\?/],
  ['--github-token x', /no option --github-token/],
  ['--base', /--base needs a value/],
  ['--base --apply', /--base needs a value/],
  ['--apply=no', /--apply takes no value/],
  ['locate --junit-path a.xml b.xml', /"b.xml" belongs to no option.*in quotes/s],
])('explains the mistake in %s, and still hears --json', (line, explanation) => {
  const { mistake, given } = readArguments([...line.split(' '), '--json'])
  expect([mistake?.message, given.json]).toEqual([expect.stringMatching(explanation), 'true'])
})

it('has every flag in a help text that fits 100 columns', () => {
  const flags = optionsOf('cli').flatMap(([name]) => (name === 'command' ? [] : `--${name}`))
  expect(helpText().match(/(?<=^ {2})--[\w-]+/gm)).toEqual(flags)
  expect(helpText()).not.toMatch(/^.{101}/m)
})
