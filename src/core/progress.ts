export interface Progress {
  /** A stage begins or has a result. Worth a line in a log. */
  step(message: string): void
  /** Where the current stage stands. Replaces the last status, and may go unseen. */
  status(message: string): void
  /** Something that the user should know. It goes into the report too. */
  warn(message: string): void
}
