import { createHash, randomUUID } from 'node:crypto'
import { homedir, tmpdir } from 'node:os'
import { join } from 'node:path'
import { UserError } from './core/errors.js'
import type { Command, Settings } from './core/settings.js'
import { modelOf } from './options/model.js'
import { COMMANDS, type GivenOptions } from './options/table.js'
import { listOf, numberOf, optionValue, pathOf, workingDirectoryOf } from './options/values.js'

/**
 * The API key to mask. Not a placeholder such as "ollama", which a local server ignores and code may contain.
 */
export function keysIn(given: GivenOptions): string[] {
  const key = given['api-key']?.trim() ?? ''
  return /^[a-z]{0,11}$/i.test(key) ? [] : [key]
}

/** Separate from `settingsOf`, because a run with invalid options needs a result folder too. */
export function resultFolderOf(given: GivenOptions, temporary = tmpdir()): string {
  return pathOf(given, 'out') ?? join(temporary, `regreen-result-${randomUUID().slice(0, 8)}`)
}

export function settingsOf(given: GivenOptions, cacheRoot = userCacheFolder()): Settings {
  const workingDirectory = workingDirectoryOf(given)
  const command = commandOf(given)
  const patch = pathOf(given, 'patch')
  if (command === 'verify' && !patch)
    throw new UserError('verify has no patch to judge.', 'Set patch to a file that holds the diff.')
  if (command !== 'verify' && patch)
    throw new UserError(
      `patch was given, but ${command} does not use it.`,
      'Use the verify command, or remove patch.',
    )
  const model = modelOf(given)
  const engines = enginesOf(given)
  if (command === 'repair' && !model && !engines.includes('search')) {
    throw new UserError(
      'engines lists only the agent, but the agent has no model.',
      'Set api-key or base-url, or add search to engines.',
    )
  }
  return {
    command,
    workingDirectory,
    patch,
    testCommand: optionValue(given, 'test-command'),
    junitPaths: listOf(given, 'junit-path'),
    coveragePaths: listOf(given, 'coverage-path'),
    protectedFiles: listOf(given, 'protected-files'),
    base: optionValue(given, 'base'),
    intent: optionValue(given, 'intent'),
    maxMinutes: numberOf(given, 'max-minutes'),
    maxPatchLines: numberOf(given, 'max-patch-lines', { whole: true }),
    maxAttempts: numberOf(given, 'max-attempts', { whole: true }),
    issue: pathOf(given, 'issue'),
    workspace: optionValue(given, 'workspace') as Settings['workspace'],
    isolate: optionValue(given, 'isolate') as Settings['isolate'],
    bisectDependencies: optionValue(given, 'bisect-dependencies') === 'on',
    shard: shardOf(optionValue(given, 'shard')),
    engines,
    model: command === 'locate' ? undefined : model,
    memory: optionValue(given, 'memory') === 'on' ? 'write' : 'off',
    cacheDir:
      pathOf(given, 'cache-dir') ??
      join(cacheRoot, createHash('sha256').update(workingDirectory).digest('hex').slice(0, 16)),
    apply: given.apply === 'true',
  }
}

function commandOf(given: GivenOptions): Command {
  const command = optionValue(given, 'command') ?? ''
  if (command in COMMANDS) return command as Command
  throw new UserError(
    `${command} works only in the action.`,
    `Use one of: ${Object.keys(COMMANDS).join(', ')}.`,
  )
}

function enginesOf(given: GivenOptions): Settings['engines'] {
  const text = optionValue(given, 'engines') ?? ''
  const names = text.split(/[\s,]+/).filter(Boolean)
  if (names.length > 0 && names.every((name) => name === 'search' || name === 'agent')) return names
  throw new UserError(`engines cannot be "${text}".`, 'Use search, agent, or both with a comma between them.')
}

function shardOf(text: string | undefined): Settings['shard'] {
  if (!text) return undefined
  const [number = 0, of = 0] = /^(\d+)\s*\/\s*(\d+)$/.exec(text)?.slice(1).map(Number) ?? []
  if (number >= 1 && number <= of) return { number, of }
  throw new UserError(
    `shard cannot be "${text}".`,
    "Give this job's number, counted from 1, and the number of jobs, such as 2/4.",
  )
}

export function userCacheFolder(): string {
  return join(process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), '.cache'), 'regreen')
}
