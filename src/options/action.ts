import { relative } from 'node:path'
import { UserError } from '../core/errors.js'
import { clip } from '../core/text/words.js'
import type { DeliveryMode } from '../github/delivery.js'
import { LONGEST_NAME } from '../report/origin.js'
import type { GivenOptions } from './table.js'
import { listOf, optionValue } from './values.js'

/** The options that only the action has. */
export interface ActionSettings {
  command: string
  deliver: DeliveryMode
  outcome?: 'success' | 'failure' | 'cancelled' | 'skipped'
  results: string[]
  uploads: boolean
  /** This job's matrix values. Empty outside a matrix. */
  leg: string
  /** The project's folder in the workspace, which tells apart the comments of one job. */
  directory: string
}

export function actionSettingsOf(given: GivenOptions): ActionSettings {
  const command = optionValue(given, 'command') ?? ''
  const results = listOf(given, 'results')
  if (command === 'publish' && results.length === 0) {
    throw new UserError(
      'publish has nothing to post.',
      'Set results to the folder into which the regreen-* artifacts were downloaded.',
    )
  }
  if (command !== 'publish' && results.length > 0)
    throw new UserError(
      `results was given, but ${command} does not use it.`,
      'Use the publish command, or remove results.',
    )
  return {
    command,
    results,
    deliver: optionValue(given, 'deliver') as DeliveryMode,
    outcome: optionValue(given, 'outcome') as ActionSettings['outcome'],
    uploads: optionValue(given, 'artifact') === 'on',
    leg: clip(legOf(given.matrix?.trim() ?? ''), LONGEST_NAME),
    directory: relative('.', given['working-directory'] || '.').replaceAll('\\', '/'),
  }
}

/** The matrix's values, as GitHub puts them in a job's name. */
function legOf(matrix: string): string {
  const valuesOf = (data: unknown): unknown[] =>
    typeof data === 'object' ? Object.values(data ?? {}).flatMap(valuesOf) : [data]
  try {
    return /^(\{|null$)/.test(matrix) ? valuesOf(JSON.parse(matrix)).join(', ') : plainName(matrix)
  } catch {
    return matrix
  }
}

/** A runner that does not evaluate the default leaves the expression itself. */
const plainName = (text: string) => (text.startsWith('${{') ? '' : text)
