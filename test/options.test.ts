import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { expect, it } from 'vitest'
import { actionSettingsOf } from '../src/options/action.js'
import type { GivenOptions } from '../src/options/table.js'
import { settingsOf } from '../src/options.js'

it('takes the defaults for inputs that are empty, as the runner passes them', () => {
  expect(settingsOf({ command: '', 'max-minutes': ' ', 'junit-path': '', base: '' })).toMatchObject({
    command: 'repair',
    maxMinutes: 5,
    maxPatchLines: 60,
    junitPaths: [],
    base: undefined,
  })
})

it('starts paths at the working directory, and reads one glob a line', () => {
  const given = { command: 'verify', 'working-directory': 'api', patch: 'x.patch', 'cache-dir': '~/c' }
  expect(settingsOf({ ...given, 'max-minutes': '.5', 'junit-path': ' a.xml\r\n\nb/*.xml\n' })).toMatchObject({
    patch: resolve('api/x.patch'),
    cacheDir: join(homedir(), 'c'),
    maxMinutes: 0.5,
    junitPaths: ['a.xml', 'b/*.xml'],
  })
})

it.each<[GivenOptions, RegExp]>([
  [{ command: 'fix' }, /command cannot be "fix".\nUse one of: repair/],
  [{ 'max-minutes': '0' }, /max-minutes cannot be "0"/],
  [{ 'max-minutes': '1,5' }, /max-minutes cannot be "1,5"/],
  [{ 'max-patch-lines': '2.5' }, /whole number/],
  [{ command: 'verify' }, /no patch to judge/],
  [{ command: 'publish' }, /only in the action/],
  [{ patch: 'x.patch' }, /Use the verify command/],
])('refuses %j', (given, message) => {
  expect(() => settingsOf(given)).toThrow(message)
})

it.each<[GivenOptions, RegExp]>([
  [{ command: 'publish' }, /Set results/],
  [{ results: 'results' }, /Use the publish command/],
  [{ outcome: 'passed' }, /Use one of: success/],
])('refuses %j in the action', (given, message) => {
  expect(() => actionSettingsOf(given)).toThrow(message)
})

it.each([
  ['null', ''],
  ['{ "os": "ubuntu", "with": { "python": 3.9, "extras": ["a"] } }', 'ubuntu, 3.9, a'],
  ['3.10', '3.10'],
])('names the leg of the matrix %s "%s"', (matrix, leg) => {
  expect(actionSettingsOf({ matrix }).leg).toBe(leg)
})
