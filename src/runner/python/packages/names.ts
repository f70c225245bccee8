import type { Budget } from '../../../core/budget.js'
import type { TestRunner } from '../../test-runner.js'
import type { PackageTools } from './tools.js'

/** What a dotted name is in one environment. Mirrors `_describe` in python/probe/regreen_names.py. */
export interface NameFacts {
  /** The shortest start of the name that does not exist. Null if the whole name exists. */
  missing: string | null
  /** The longest start of the name that is a module. */
  module: string
  /** Whether it leads through a module that another one merely imports. */
  isIndirect: boolean
  /** The warnings and the error that reaching it gives. */
  said: string[]
  /** The other names of its holder. */
  siblings?: string[]
  /** Other dotted names of the same object. */
  aliases?: string[]
  /** For a missing name: where else the package may have it. */
  elsewhere?: string[]
  /** What its docstring says of its deprecation. */
  notice?: string
  parameters?: string[]
}

/** Without `isThorough`, only the facts that are not optional are found. */
export type DescribeNames = (names: string[], isThorough?: boolean) => Promise<Record<string, NameFacts>>

export function namesIn(runner: TestRunner, tools: PackageTools, budget: Budget): DescribeNames {
  const overlay = runner.environment.packageOverlay
  return async (names, isThorough = false) =>
    (names.length > 0 && (await tools.ask('regreen_names.py', { names, isThorough }, budget, { overlay }))) ||
    {}
}
