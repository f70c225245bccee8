import { homedir } from 'node:os'
import { resolve } from 'node:path'
import { UserError } from '../core/errors.js'
import { type GivenOptions, OPTIONS, type Option, type OptionName } from './table.js'

/** The value that was given, or the default. It throws if the value is not among the option's choices. */
export function optionValue(given: GivenOptions, name: OptionName): string | undefined {
  const option: Option = OPTIONS[name]
  const value = given[name]?.trim() || option.default
  if (value && option.choices && !option.choices.includes(value)) {
    throw new UserError(`${name} cannot be "${value}".`, `Use one of: ${option.choices.join(', ')}.`)
  }
  return value
}

export function listOf(given: GivenOptions, name: OptionName): string[] {
  return (given[name] ?? '')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
}

export const workingDirectoryOf = (given: GivenOptions) =>
  resolve(optionValue(given, 'working-directory') ?? '.')

export function pathOf(given: GivenOptions, name: OptionName): string | undefined {
  const path = optionValue(given, name)
  // A workflow's inputs pass through no shell that would expand the tilde.
  return (
    path &&
    resolve(
      workingDirectoryOf(given),
      path.replace(/^~(?=$|[\\/])/, () => homedir()),
    )
  )
}

export const DECIMAL = /^(\d+\.?\d*|\.\d+)$/

export function numberOf(
  given: GivenOptions,
  name: OptionName,
  { whole = false, mayBeZero = false } = {},
): number {
  const text = optionValue(given, name) ?? ''
  if ((whole ? /^\d+$/ : DECIMAL).test(text) && (mayBeZero || Number(text) > 0)) return Number(text)
  const wanted = `a ${whole ? 'whole ' : ''}number${mayBeZero ? '' : ' above 0'}`
  throw new UserError(`${name} cannot be "${text}".`, `Give ${wanted}, such as ${optionValue({}, name)}.`)
}
