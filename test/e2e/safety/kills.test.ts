import { join } from 'node:path'
import { expect, inject, it } from 'vitest'
import { killRounds, type Round } from '../../../bench/kills.js'
import { NODE, VENV } from '../../support/locations.js'

it('leaves the checkout whole and nothing running, whenever and however it is killed', async () => {
  const rounds: Round[] = []
  const options = { cli: join(inject('dist'), 'cli.js'), venv: VENV, node: NODE, seed: 1, rounds: 4 }
  for await (const round of killRounds(options)) rounds.push(round)
  expect(rounds).toHaveLength(4)
  expect(rounds.filter(({ problems }) => problems.length > 0)).toEqual([])
})
