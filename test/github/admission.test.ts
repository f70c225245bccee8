import { expect, it } from 'vitest'
import { whyNotThisIssue, whyNotThisPush } from '../../src/github/event/admission.js'
import { temporaryFolder, writeFiles } from '../support/files.js'
import { branchEvent, channelTo, labelEvent, openPull, startGitHub } from '../support/github/scenes.js'

const github = await startGitHub()
const pull = openPull(github, { 'other.py': '' })
const issue = { number: 1, title: 'It breaks', body: 'Seen. <!-- unseen -->\n```html\n<!-- code -->\n```' }

it.each([
  [{}, undefined],
  [{ by: 'triager' }, 'has no write access'],
  [{ by: 'stranger' }, 'has no write access'],
  [{ label: 'bug' }, 'Only setting the label bug:auto-fix'],
])('for a label set with %j, the reason not to repair is %j', async (how, reason) => {
  expect(await whyNotThisIssue(channelTo(github, labelEvent(github, issue, how)))).toEqual(
    reason && expect.stringContaining(reason),
  )
})

it('does not take an access check that fails for a yes', async () => {
  await expect(
    whyNotThisIssue(channelTo(github, labelEvent(github, issue), { token: 'wrong' })),
  ).rejects.toThrow(/could not check/)
})

it("takes from an issue only what the label's setter could see", () => {
  expect(channelTo(github, labelEvent(github, issue)).run.issue?.text).toBe(
    '# It breaks\n\nSeen. \n```html\n<!-- code -->\n```',
  )
})

it.each(['a ``` <!-- unseen -->\n\nb ```', '``` a ` <!-- unseen -->\n```'])(
  'does not take the backticks in %j for a block that shows its comment',
  (body) => {
    expect(channelTo(github, labelEvent(github, { ...issue, body })).run.issue?.text).not.toContain('unseen')
  },
)

it.each([
  ['on: [push, pull_request]', 'change', true, true],
  ['on: { push: , pull_request: { branches: [main] } }', 'change', true, true],
  ['on: { push: , pull_request: { branches: ["**", "!main"] } }', 'change', true, false],
  ['on: { push: , pull_request: { types: [labeled] } }', 'change', true, false],
  [
    'on: [push, pull_request]\njobs: { test: { if: github.event.pull_request.head.repo.fork } }',
    'change',
    true,
    false,
  ],
  ['on: push', 'change', true, false],
  ['on: [push, pull_request]', 'change', false, false],
  ['on: [push, pull_request]', 'alone', true, false],
])(
  'under %j, a push to %s (mergeable: %s) is left to the pull request: %s',
  async (workflow, branch, mergeable, isLeft) => {
    const workspace = temporaryFolder('workspace')
    writeFiles(workspace, { '.github/workflows/ci.yml': workflow })
    pull.mergeable = mergeable
    expect(!!(await whyNotThisPush(channelTo(github, branchEvent(github, 'push', branch)), workspace))).toBe(
      isLeft,
    )
  },
)
