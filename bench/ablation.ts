// What each localization signal is worth, what the agent's first prompt holds, and what the cheat guards
// make of real fixes. Needs no model.
import { parseArgs } from 'node:util'
import { getOrAdd } from '../src/core/collections.js'
import type { Suspect } from '../src/core/types.js'
import { type Ablation, locate, SIGNALS } from '../src/locate/locate.js'
import { withExamination } from './examine-case.js'
import { type FirstPrompt, measureFirstPrompt } from './first-prompt.js'
import { loadManifest, prepareCase, rankOf, selectCases, topK } from './index.js'
import { guardTrueFix } from './true-fix.js'

const { values } = parseArgs({ options: { manifest: { type: 'string' }, subset: { type: 'string' } } })

/** `flips` needs a repair's runs, and shows in the benchmark's own table. */
const PARTS: Ablation[] = [
  'bindings',
  ...(Object.keys(SIGNALS) as Ablation[]).filter((name) => name !== 'flips'),
]

const ranks = new Map<string, Map<string, (number | null)[]>>()
const prompts = new Map<string, FirstPrompt[]>()
const guarded = { passed: 0, doubted: 0, rejected: 0 }

for (const item of selectCases(loadManifest(values.manifest), {
  subset: values.subset,
  settings: ['no-history', 'pull-request'],
})) {
  const prepared = await prepareCase(item)
  const { truth, ochiai } = prepared
  if (!truth) continue
  const column = item.setting === 'no-history' ? `No history, ${item.split}` : 'Pull request'
  const note = (row: string, suspects: Pick<Suspect, 'file' | 'function' | 'score'>[]) =>
    getOrAdd(
      getOrAdd(ranks, row, () => new Map()),
      column,
      () => [],
    ).push(rankOf(suspects, truth, ochiai))
  await withExamination(prepared, async (examination, checkout, services) => {
    note('Plain Ochiai', ochiai)
    note('All signals', locate(examination.evidence))
    for (const part of PARTS) note(`Without \`${part}\``, locate(examination.evidence, [part]))
    if (item.setting === 'no-history') {
      const { passed, detail, doubts = [] } = await guardTrueFix(item, examination)
      guarded[passed ? (doubts.length > 0 ? 'doubted' : 'passed') : 'rejected']++
      if (item.split === 'tuning' && (!passed || doubts[0]))
        console.error(`\n${item.id}: ${doubts[0]?.detail ?? detail}`)
    }
    getOrAdd(prompts, column, () => []).push(await measureFirstPrompt(examination, checkout, services, truth))
  })
  process.stderr.write('.')
}

const columns = [...prompts.keys()].sort()
const row = (cells: string[]) => console.log(`| ${cells.join(' | ')} |`)
console.log()
row(['Top 1 / 3 / 5', ...columns.map((column) => `${column} (${prompts.get(column)?.length})`)])
row(['', ...columns].map(() => '---'))
for (const [name, byColumn] of ranks)
  row([
    name,
    ...columns.map((column) => [1, 3, 5].map((k) => topK(byColumn.get(column) ?? [], k)).join(' / ')),
  ])

console.log()
row(['First prompt', 'Holds the true function', 'Median tokens', 'Most tokens', 'Instructions and tools'])
row(Array(5).fill('---'))
for (const column of columns) {
  const measured = prompts.get(column) ?? []
  const tokens = measured.map((prompt) => prompt.tokens).sort((a, b) => a - b)
  const holding = measured.filter(({ holdsTruth }) => holdsTruth).length
  row([
    column,
    `${holding} of ${measured.length}`,
    String(tokens[tokens.length >> 1]),
    String(tokens.at(-1)),
    String(measured[0]?.fixedTokens),
  ])
}

console.log(
  `\nThe maintainers' fixes under the cheat guards: ${Object.entries(guarded)
    .map(([verdict, number]) => `${number} ${verdict}`)
    .join(', ')}.`,
)
