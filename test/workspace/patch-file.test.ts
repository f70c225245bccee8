import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { readPatchFile } from '../../src/workspace/patch-file.js'
import { Repository } from '../../src/workspace/repository.js'
import { temporaryFolder, writeFiles } from '../support/files.js'
import { makeProject } from '../support/project.js'

const project = makeProject({ 'src/unix.py': 'a\né\n', 'src/windows.py': 'a\r\né\r\n' })
symlinkSync('src', project.path('link'))

const diffOf = (path: string) => `--- a/${path}\n+++ b/${path}\n@@ -1,2 +1,2 @@\n-a\n+b\n é\n`
const DIFF = diffOf('src/unix.py')

async function read(diff: string | Buffer) {
  const folder = temporaryFolder('diff')
  writeFiles(folder, { 'given.patch': diff })
  return readPatchFile(await Repository.open(project.root), join(folder, 'given.patch'))
}

it.each<[string, string | Buffer]>([
  ['as git writes it', DIFF],
  ['with CRLF', DIFF.replaceAll('\n', '\r\n')],
  ['with a BOM', `\uFEFF${DIFF}`],
  ['as UTF-16', Buffer.from(`\uFEFF${DIFF}`.replaceAll('\n', '\r\n'), 'utf16le')],
  ['without its last newline', DIFF.trimEnd()],
  ['in a mail', `Subject: [PATCH] Fix\n\nWhy.\n---\n${DIFF}-- \n2.39.0\n`],
  ['without a/ and b/', DIFF.replace(/ [ab]\//g, ' ')],
  ['of a backup beside the file', DIFF.replace('a/src/unix.py', 'a/src/unix.py.orig')],
  ['of two commits', DIFF.replace('+b', '+c') + DIFF.replace('-a\n', '-c\n')],
])('reads a diff %s, and leaves the checkout alone', async (_, diff) => {
  const before = project.state()
  expect(await read(diff)).toEqual([
    { path: 'src/unix.py', before: Buffer.from('a\né\n'), after: Buffer.from('b\né\n') },
  ])
  expect(project.state()).toEqual(before)
})

it("gives a diff its file's CRLF", async () => {
  expect(await read(diffOf('src/windows.py'))).toMatchObject([{ after: Buffer.from('b\r\né\r\n') }])
})

it('reads a new file and a deleted one', async () => {
  const created = '--- /dev/null\n+++ b/café.py\n@@ -0,0 +1 @@\n+x\n'
  const deleted = '--- a/src/unix.py\n+++ /dev/null\n@@ -1,2 +0,0 @@\n-a\n-é\n'
  expect(await read(created + deleted)).toEqual([
    { path: 'café.py', before: null, after: Buffer.from('x\n') },
    { path: 'src/unix.py', before: Buffer.from('a\né\n'), after: null },
  ])
})

it('reads a rename as a new file and a deleted one', async () => {
  const rename =
    'diff --git a/src/unix.py b/moved.py\nsimilarity index 100%\nrename from src/unix.py\nrename to moved.py\n'
  expect(await read(rename)).toEqual([
    { path: 'moved.py', before: null, after: Buffer.from('a\né\n') },
    { path: 'src/unix.py', before: Buffer.from('a\né\n'), after: null },
  ])
})

it.each([
  ['leaves the repository', diffOf('../outside.py')],
  ['reaches into .git', diffOf('.git/config')],
  ['goes through a link', diffOf('link/unix.py')],
  ['makes a link', 'diff --git a/l b/l\nnew file mode 120000\n--- /dev/null\n+++ b/l\n@@ -0,0 +1 @@\n+x\n'],
  ['changes a mode', 'diff --git a/src/unix.py b/src/unix.py\nold mode 100644\nnew mode 100755\n'],
])('forbids a diff that %s', async (_, diff) => {
  expect(await read(diff)).toHaveProperty('forbidden')
})

it.each([
  ['is empty', ''],
  ['is prose', 'Change a to b.\n'],
  ['has other context', DIFF.replace('-a', '-z')],
  ['is cut short', DIFF.replace('+b\n é\n', '')],
  ['creates a file that exists', '--- /dev/null\n+++ b/src/unix.py\n@@ -0,0 +1 @@\n+x\n'],
  ['names a missing file', diffOf('src/gone.py')],
])('gives cause and remedy for a diff that %s', async (_, diff) => {
  await expect(read(diff)).rejects.toThrow(/does not apply: .+\nGive a unified diff/)
})
