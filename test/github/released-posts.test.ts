import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { commentRecordIn } from '../../src/github/comments/pull-comment.js'
import { causeRecordIn } from '../../src/github/issues/causes.js'
import { FIXTURES } from '../support/locations.js'

/** The first two lines of each kind of post, as version 0.1.0 wrote them. */
const POSTS = JSON.parse(readFileSync(join(FIXTURES, 'posts-0.1.0.json'), 'utf8'))

it.each([
  ['comment', commentRecordIn],
  ['pullRequest', causeRecordIn],
  ['issue', causeRecordIn],
])("reads every field of the record in the first release's %s", (kind, read) => {
  const [, data = ''] = /regreen:record 1 (\S+)/.exec(POSTS[kind]) ?? []
  expect(read(POSTS[kind])).toMatchObject(JSON.parse(Buffer.from(data, 'base64').toString()))
})
