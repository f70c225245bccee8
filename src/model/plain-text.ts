import { parseJson } from '../core/text/text.js'
import type { ToolCall, ToolSpec } from './messages.js'

interface Schema {
  properties?: Record<string, Schema>
  required?: string[]
  items?: Schema
  enum?: string[]
}

function signatureOf({ properties = {}, required = [] }: Schema): string {
  return Object.entries(properties)
    .map(([name, { items, enum: choices }]) => {
      const shape = items?.properties
        ? `: [{${signatureOf(items)}}]`
        : choices
          ? `: ${choices.join('|')}`
          : ''
      return `${name}${required.includes(name) ? '' : '?'}${shape}`
    })
    .join(', ')
}

export function describeTools(tools: readonly ToolSpec[]): string {
  return [
    'To use a tool, reply with one line of JSON: {"tool": "NAME", "arguments": {...}}. The tools:',
    ...tools.map(
      ({ name, description, parameters }) => `- ${name}(${signatureOf(parameters)}): ${description}`,
    ),
  ].join('\n')
}

/**
 * How many braces to try as the start or the end of a call. A reply with more is unlikely to be tool calls.
 */
const MOST_BRACES = 200

/** The calls that a model wrote out as JSON, bare, fenced or in tags. */
export function callsIn(text: string, tools: readonly ToolSpec[]): Omit<ToolCall, 'id'>[] {
  const ends = [...text.matchAll(/}/g)].slice(0, MOST_BRACES).map(({ index }) => index + 1)
  const calls: Omit<ToolCall, 'id'>[] = []
  let taken = 0
  for (const { index: start } of [...text.matchAll(/{\s*"/g)].slice(0, MOST_BRACES)) {
    for (const end of start < taken ? [] : ends.filter((at) => at > start)) {
      const value = parseJson(text.slice(start, end)) as Record<string, unknown> | undefined
      if (!value) continue
      const { tool, name = tool, arguments: args, parameters = args, ...rest } = value
      if (tools.some((known) => known.name === (tool ?? name))) {
        const given = parameters ?? (tool === undefined || tool === name ? rest : { name, ...rest })
        calls.push({
          name: String(tool ?? name),
          arguments: typeof given === 'string' ? given : JSON.stringify(given),
        })
        taken = end
      }
      break
    }
  }
  return calls
}
