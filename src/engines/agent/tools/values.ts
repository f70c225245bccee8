import { z } from 'zod'
import { count } from '../../../core/text/words.js'
import type { Frame, Observation, Observe } from '../../../core/types.js'
import { asData } from '../../../model/messages.js'
import type { CodeSearch } from '../../../source/code-search.js'
import { defineTool, type Tool } from '../tool.js'
import { fileArgument, inFile } from './answers.js'

export function describeValues({ line, hits, first, last, returned }: Observation): string {
  const list = (values: Record<string, string>) =>
    Object.entries(values)
      .map(([name, value]) => `${name} = ${value}`)
      .join(', ') || 'no variables'
  const news = Object.fromEntries(Object.entries(last).filter(([name, value]) => first[name] !== value))
  return [
    `before line ${line}${hits > 1 ? `, the first of ${count(hits, 'time')}` : ''}: ${list(first)}`,
    ...(Object.keys(news).length > 0 ? [`and at a later time: ${list(news)}`] : []),
    ...(returned === null ? [] : [`the function last returned ${returned}`]),
  ].join('\n')
}

export function valuesTool(search: CodeSearch, failing: readonly string[], observe: Observe): Tool {
  const answer = async (place: Frame, test = failing[0] ?? '') => {
    if (!failing.includes(test))
      return `${test} is not one of the failing tests: ${failing.slice(0, 5).join(', ')}`
    const seen = await observe([place], test)
    if (!seen) return 'Values cannot be observed under this test command.'
    return seen[0]
      ? asData('values', describeValues(seen[0]))
      : `${test} does not run ${place.file}:${place.line}.`
  }
  return defineTool(
    'show_values',
    'Runs a failing test on the unpatched code, and shows the variables just before a line.',
    { file: fileArgument, line: z.coerce.number(), test: z.string().optional() },
    (args) => inFile(search, args.file, (file) => answer({ file, line: args.line }, args.test || undefined)),
  )
}
