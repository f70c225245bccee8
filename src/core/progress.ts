export interface Progress {
  /** Logs that a stage has begun or has a result. */
  step(message: string): void
  /** The progress of the current stage. It replaces the previous status, and may never be shown. */
  status(message: string): void
  /** Something that the user should know. It goes into the report too. */
  warn(message: string): void
}
