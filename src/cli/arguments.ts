import { parseArgs } from 'node:util'
import { closest, distance } from 'fastest-levenshtein'
import { UserError } from '../core/errors.js'
import { COMMANDS, type GivenOptions, type OptionName, optionsOf } from '../options/table.js'

export interface Arguments {
  given: GivenOptions
  /** The word after `apply`. */
  kind?: string
  help: boolean
  version: boolean
  /** The first error. Parsing continues, so that `--json` and `--out` still apply to the error's report. */
  mistake?: UserError
}

const SEE_HELP = 'Run regreen --help for the commands and options.'

export function readArguments(args: string[]): Arguments {
  const known = new Map<string, { value?: string; list?: true }>(optionsOf('cli'))
  const types = Object.fromEntries(
    [...known].map(([name, { value }]) => [name, { type: value ? 'string' : 'boolean' } as const]),
  )
  const options = {
    ...types,
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean', short: 'V' },
  } as const
  const { tokens } = parseArgs({ args, options, strict: false, allowPositionals: true, tokens: true })

  const read: Arguments = { given: {}, help: false, version: false }
  const refuse = (problem: string, remedy: string) => {
    read.mistake ??= new UserError(problem, remedy)
  }
  for (const token of tokens) {
    if (token.kind === 'option-terminator') continue
    if (token.kind === 'positional') {
      if (read.given.command === undefined) read.given.command = token.value
      else if (read.given.command === 'apply' && !read.kind) read.kind = token.value
      else
        refuse(
          `"${token.value}" belongs to no option.`,
          `Put a value that has spaces or a * in quotes. ${SEE_HELP}`,
        )
      continue
    }
    const { name, rawName, value, inlineValue } = token
    const option = known.get(name)
    if (name === 'help' || name === 'version') {
      read[name] = true
    } else if (!option) {
      const near = closest(name, [...known.keys()])
      refuse(
        `There is no option ${rawName}.`,
        distance(name, near) <= 3 || near.startsWith(name) ? `Did you mean --${near}?` : SEE_HELP,
      )
    } else if (option.value && (value === undefined || (!inlineValue && value.startsWith('--')))) {
      refuse(`${rawName} needs a value.`, `Write ${rawName} ${option.value}.`)
      // The next flag was consumed as this one's value, so parse it again.
      Object.assign(read.given, readArguments(args.slice(token.index + 1)).given)
    } else if (!option.value && value !== undefined) {
      refuse(`${rawName} takes no value.`, `Write ${rawName} alone, or leave it out.`)
    } else {
      const earlier = option.list && read.given[name as OptionName]
      read.given[name as OptionName] = earlier ? `${earlier}\n${value}` : (value ?? 'true')
    }
  }
  return read
}

export function helpText(): string {
  const entry = (term: string, text: string) => `  ${term.padEnd(28)}${wrap(text.replaceAll('`', ''), 30)}`
  const options = optionsOf('cli').filter(([name]) => name !== 'command')
  return [
    'Repairs failing Python tests with a small, verified patch, or diagnoses why they fail.',
    '',
    'Usage: regreen [COMMAND] [OPTIONS]',
    '',
    'Commands:',
    ...Object.entries(COMMANDS).map(([name, text]) =>
      entry(name, name === 'repair' ? `${text} (default)` : text),
    ),
    entry(
      'apply [KIND]',
      'Apply a patch of the last run in this checkout: the recommended one, or source, tests, requirements or revert',
    ),
    '',
    'Options:',
    ...options.map(([name, option]) => {
      const fallback = option.default ?? option.otherwise
      const notes = [option.list && 'repeatable', fallback && `default: ${fallback}`]
        .filter(Boolean)
        .join('; ')
      return entry(
        `--${name} ${option.value ?? ''}`,
        notes ? `${option.description} (${notes})` : option.description,
      )
    }),
    entry('-h, --help', 'Show this text'),
    entry('-V, --version', 'Show the version'),
    '',
    'Exit codes: 0 fixed, green or located; 1 partial, proposed, flaky, no-fix or rejected; 2 error.',
    '',
  ].join('\n')
}

function wrap(text: string, indent: number): string {
  return (text.match(/\S.{0,68}(?=\s|$)/g) ?? []).join(`\n${' '.repeat(indent)}`)
}
