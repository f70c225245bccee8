import type { EditContext } from '../../../src/engines/agent/edits/build-patch.js'
import { loadParser } from '../../../src/python/syntax/parser.js'
import { CodeSearch } from '../../../src/source/code-search.js'
import { SourceIndex } from '../../../src/source/source-index.js'
import { Repository } from '../../../src/workspace/repository.js'
import { type Files, temporaryFolder } from '../../support/files.js'
import { makeProject } from '../../support/project.js'

export async function contextOf(tracked: Files, untracked: Files = {}): Promise<EditContext> {
  const project = makeProject(tracked)
  project.write(untracked)
  const repository = await Repository.open(project.root)
  const files = await repository.files()
  const index = await SourceIndex.build(repository, files, {
    cacheDir: temporaryFolder('cache'),
    progress: { warn() {} },
  })
  const search = new CodeSearch(
    index,
    files.filter((file) => file.tracked).map(({ path }) => path),
  )
  return { search, parse: await loadParser(), isFree: (path) => !project.has(path) }
}
