import { pathToFileURL } from 'node:url'
import { expect, it } from 'vitest'
import { provideBase } from '../../src/github/api/base.js'
import type { RunContext } from '../../src/github/event/run-context.js'
import { Base } from '../../src/workspace/base.js'
import { Repository } from '../../src/workspace/repository.js'
import { temporaryFolder } from '../support/files.js'
import { recordProgress } from '../support/progress.js'
import { type GitProject, makeProject, shallowClone } from '../support/project.js'

const origin = makeProject({ 'a.py': 'old\n' })
const previousCommit = origin.git('rev-parse', 'HEAD')
origin.git('branch', 'release')
origin.write({ 'a.py': 'new\n' })
origin.commit()

async function baseOf(checkout: GitProject, event: Partial<RunContext>, base?: string) {
  const progress = recordProgress()
  const provided = await provideBase({
    run: { event: 'push', workflow: 'CI', job: 'test', serverUrl: pathToFileURL(origin.root).href, ...event },
    settings: { base, workingDirectory: checkout.root },
    token: 'a-token',
    temporary: temporaryFolder('runner'),
    progress,
  })
  return { ...provided, warnings: progress.warnings }
}

it.each<[string, Partial<RunContext>, string | undefined]>([
  ["a push's previous commit", { previousCommit }, undefined],
  [
    "a pull request's base, for a checkout of its head",
    { pullRequest: { number: 1, head: 'h', base: previousCommit } },
    undefined,
  ],
  ['a branch that is named', {}, 'origin/release'],
])('fetches %s into a store outside the checkout', async (_, event, named) => {
  const checkout = shallowClone(origin, 'main')
  const before = checkout.state()
  const { base = '', baseObjects } = await baseOf(checkout, event, named)
  const resolved = await Base.resolve(await Repository.open(checkout.root), base, baseObjects)
  expect([resolved.commit, String(await resolved.read('a.py'))]).toEqual([previousCommit, 'old\n'])
  expect(checkout.state()).toEqual(before)
})

it('fetches nothing for a full clone, or for an event that has no base', async () => {
  expect(await baseOf(origin, { previousCommit })).toEqual({ base: previousCommit, warnings: [] })
  expect(await baseOf(origin, { event: 'schedule' })).toEqual({ warnings: [] })
})

it("goes on without a base that cannot be fetched, and gives git's reason", async () => {
  const checkout = shallowClone(origin, 'main')
  checkout.git('remote', 'set-url', 'origin', pathToFileURL(origin.path('gone')).href)
  expect(await baseOf(checkout, { previousCommit })).toEqual({
    warnings: [
      expect.stringMatching(
        /could not be fetched \(.*does not appear to be a git repository.*fetch-depth: 2/,
      ),
    ],
  })
})
