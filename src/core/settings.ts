export type Command = 'repair' | 'locate' | 'verify'

/** US dollars for a million tokens. */
export interface Prices {
  input: number
  cached: number
  cacheWrite: number
  output: number
}

export interface ModelSettings {
  apiKey?: string
  baseUrl?: string
  name: string
  api: 'auto' | 'responses' | 'chat' | 'text'
  reasoningEffort?: string
  prices?: Prices
  maxCost: number
  maxTokens: number
}

/** The settings of a run, from the action or the CLI. Paths of folders and files are absolute. */
export interface Settings {
  command: Command
  workingDirectory: string
  testCommand?: string
  /** Globs, from the working directory. */
  junitPaths: string[]
  coveragePaths: string[]
  protectedFiles: string[]
  base?: string
  /** A git object store that holds the base revision when the checkout lacks it. */
  baseObjects?: string
  /** What the change is for. If absent, the commit messages since the base say that. */
  intent?: string
  /** The pull request's title and body, which add to the commit messages. */
  description?: string
  patch?: string
  issue?: string
  engines: ('search' | 'agent')[]
  /** Absent without a key or a base URL. */
  model?: ModelSettings
  maxAttempts: number
  maxMinutes: number
  maxPatchLines: number
  workspace: 'copy' | 'in-place'
  isolate: 'auto' | 'required' | 'off'
  /** Whether other releases of packages may be installed, into scratch. */
  bisectDependencies: boolean
  /** This job's share of the failures. `number` counts from 1. */
  shard?: { number: number; of: number }
  /** With `read`, the memory gives advice, and the run adds nothing to it. */
  memory: 'write' | 'read' | 'off'
  cacheDir: string
  apply: boolean
}
