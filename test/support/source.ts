import { SourceIndex } from '../../src/source/source-index.js'
import { Repository } from '../../src/workspace/repository.js'
import { temporaryFolder } from './files.js'
import { recordProgress } from './progress.js'

export async function indexOf(
  project: { root: string },
  cacheDir = temporaryFolder('cache'),
  progress = recordProgress(),
): Promise<SourceIndex> {
  const repository = await Repository.open(project.root)
  return SourceIndex.build(repository, await repository.files(), { cacheDir, progress })
}
