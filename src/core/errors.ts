/** An error that the user has to fix. Shown without a stack trace. */
export class UserError extends Error {
  constructor(
    readonly problem: string,
    readonly remedy: string,
  ) {
    super(`${problem}\n${remedy}`)
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code
}

export function isDiskFull(error: unknown): boolean {
  // Git reports it only as text, without an error code.
  return /\b(ENOSPC|EDQUOT)\b|No space left on device|Disk quota exceeded/.test(messageOf(error))
}

/** Gives any error a cause and a remedy. */
export function explain(error: unknown): UserError {
  if (error instanceof UserError) return error
  if (isDiskFull(error)) {
    return new UserError(`The disk is full (${messageOf(error)}).`, 'Free some space and run Regreen again.')
  }
  return new UserError(
    `Regreen stopped on an unexpected error: ${messageOf(error)}`,
    'If your set-up is not the cause, report it as a bug, with logs/internal-error.log from the result folder.',
  )
}
