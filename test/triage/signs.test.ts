import { describe, expect, it } from 'vitest'
import { misspelt } from '../../src/core/spelling.js'
import { pastMoments } from '../../src/triage/causes/dates.js'
import { requirementIn } from '../../src/triage/causes/versions.js'

describe('past dates', () => {
  const claims = Buffer.from('{"sub":"ada","exp":1619740800}').toString('base64url')
  const daysIn = (text: string) =>
    pastMoments(text, Date.UTC(2025, 0)).map((moment) => new Date(moment).toISOString().slice(0, 10))

  it.each([
    '"2021-04-30T12:00:00Z"',
    'datetime(2021, 4, 30, tzinfo=UTC)',
    'Expires: Fri, 30 Apr 2021 00:00:00 GMT',
    '{"exp": 1_619_740_800}',
    '1619740800000',
    `eyJhbGciOiJIUzI1NiJ9.${claims}.signature`,
  ])('are found in %s', (text) => {
    expect(daysIn(text)).toEqual(['2021-04-30'])
  })

  it('are neither future dates nor any long number', () => {
    expect(daysIn('2031-04-30 4242424242424242 size = 2021')).toEqual([])
  })
})

it.each([
  ['left-pad-extra==9\nLeft_Pad[fast] == 1.2.0 ; python_version > "3"', '==1.2.0'],
  ['dependencies = ["left-pad>=1, <2"]', '>=1,<2'],
  ['[[package]]\nname = "left-pad"\nversion = "1.2"', '==1.2'],
  ['"left-pad": {\n"hashes": [],\n"version": "==1.2"\n}', '==1.2'],
  ['my-left-pad==3\nleft-pad', undefined],
])('reads what %j asks of a package', (text, asked) => {
  expect(requirementIn(text, 'left-pad')).toBe(asked)
})

it('knows a slip of the pen from another word', () => {
  expect(['jsno', 'jason', 'yaml', 'json', 'ox'].map((name) => misspelt(name, ['json', 'os']))).toEqual([
    'json',
    'json',
    undefined,
    undefined,
    undefined,
  ])
})
