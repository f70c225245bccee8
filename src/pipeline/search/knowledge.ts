import { textOf } from '../../core/text/text.js'
import type { Failure } from '../../core/types.js'
import type { Earlier } from '../../engines/search/revert/revert.js'
import type { Knowledge } from '../../engines/search/strategies.js'
import { examplesOf } from '../../locate/evidence.js'
import { variablesSetIn } from '../../python/variables.js'
import { isPython } from '../../source/source-index.js'
import { codeUsedBy, textOfTest } from '../../source/test-source.js'
import { Base } from '../../workspace/base.js'
import { recentCommits } from '../../workspace/history.js'
import type { Checkout } from '../checkout.js'
import type { RunExamination } from '../examine.js'

/** How far back to look for the commit that broke the tests. */
const MOST_COMMITS = 32

/** What the search engine is told of the project, besides the suspects. */
export async function knowledgeOf(
  failures: Failure[],
  { evidence, analysis }: RunExamination,
  { index, base, workspace, changed }: Checkout,
  isEditable: (path: string) => boolean,
): Promise<Omit<Knowledge, 'isPublic'>> {
  const { repository } = workspace
  const earlierAt = async (revision: Base, breaking?: string): Promise<Earlier> => {
    const texts = new Map<string, string>()
    for (const path of (await revision.changedFiles()).filter((each) => isPython(each) && isEditable(each))) {
      // A file that the change added does no harm once nothing imports it.
      const bytes = await revision.read(path)
      if (bytes) texts.set(path, textOf(bytes))
    }
    return { texts, breaking }
  }
  const commits = base ? [] : await recentCommits(repository, MOST_COMMITS)
  const revisions = commits.map(({ hash }, at) => async () => {
    const next = commits[at - 1]
    return earlierAt(
      await Base.resolve(repository, hash),
      next ? `commit ${next.short}` : 'the uncommitted work',
    )
  })
  const tests = examplesOf(failures).flatMap(({ id }) => evidence.sourceOfTest(id) ?? [])
  return {
    editable: index.files.filter(isEditable),
    testCode: tests.map((test) => textOfTest(test, index)).join('\n'),
    variables: variablesSetIn(
      tests.flatMap((test) => codeUsedBy(test, index).map(({ text }) => text)).join('\n'),
    ),
    installedModules: async () => (await analysis?.installedModules()) ?? [],
    changed,
    past: { base: base && (await earlierAt(base)), revisions },
  }
}
