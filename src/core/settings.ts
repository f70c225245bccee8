export type Command = 'repair' | 'locate' | 'verify'

/** What a run is asked to do, whichever front end asked. Folders and files are absolute. */
export interface Settings {
  command: Command
  workingDirectory: string
  testCommand?: string
  /** Globs, from the working directory. */
  junitPaths: string[]
  coveragePaths: string[]
  protectedFiles: string[]
  base?: string
  /** A folder of git objects that holds the base when the checkout does not. */
  baseObjects?: string
  patch?: string
  maxMinutes: number
  maxPatchLines: number
  cacheDir: string
  apply: boolean
}
