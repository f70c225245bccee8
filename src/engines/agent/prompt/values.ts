import { count } from '../../../core/text/words.js'
import type { Observation } from '../../../core/types.js'

export const listValues = (values: Record<string, string>, link = '=') =>
  Object.entries(values)
    .map(([name, value]) => `${name} ${link} ${value}`)
    .join(', ')

export function describeValues({ line, hits, first, last, returned, calls }: Observation): string {
  const news = listValues(
    Object.fromEntries(Object.entries(last).filter(([name, value]) => first[name] !== value)),
  )
  return [
    `before line ${line}${hits > 1 ? `, the first of ${count(hits, 'time')}` : ''}: ${listValues(first) || 'no variables'}`,
    news && `and at a later time: ${news}`,
    calls && `on that line, ${listValues(calls, 'returned')}`,
    returned !== null && `the function last returned ${returned}`,
  ]
    .filter(Boolean)
    .join('\n')
}
