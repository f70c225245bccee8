import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { InPlace } from '../../src/workspace/in-place.js'
import { Repository } from '../../src/workspace/repository.js'
import { claimCheckout } from '../../src/workspace/scratch.js'
import { Workspace } from '../../src/workspace/workspace.js'
import { recordProgress } from '../support/progress.js'
import { type GitProject, makeProject } from '../support/project.js'

async function open(project: GitProject) {
  const workspace = await Workspace.open(await Repository.open(project.root), recordProgress())
  onTestFinished(() => workspace.close())
  return workspace
}

async function saveUnderPatch(text: string) {
  const project = makeProject({ 'a.py': 'a = 1\nb = 1\n' })
  const workspace = await open(project)
  const inPlace = new InPlace(workspace.checkout, await workspace.freeze(), join(workspace.scratch, 'writes'))
  const patch = [
    { path: 'a.py', before: Buffer.from('a = 1\nb = 1\n'), after: Buffer.from('a = 2\nb = 1\n') },
  ]
  await inPlace.withPatch(patch, async () => project.write({ 'a.py': text }))
  return project.read('a.py')
}

it('takes the patch off a file that was saved meanwhile, and keeps the save', async () => {
  expect(await saveUnderPatch('a = 2\nb = 1\nc = 1\n')).toBe('a = 1\nb = 1\nc = 1\n')
})

it("says so where the save is on the patch's own line", async () => {
  await expect(saveUnderPatch('a = 2  # mine\nb = 1\n')).rejects.toThrow('may still hold that patch')
})

it('refuses a second run in the same checkout', async () => {
  const project = makeProject({})
  const [first, second] = [await open(project), await open(project)]
  claimCheckout(first.scratch, project.root)
  expect(() => claimCheckout(second.scratch, project.root)).toThrow('Another Regreen')
})
