/** Something that the user has to put right. Shown without a stack trace. */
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

/** Gives any error a cause and a remedy. */
export function explain(error: unknown): UserError {
  if (error instanceof UserError) return error
  if (codeOf(error) === 'ENOSPC') {
    return new UserError(`The disk is full (${messageOf(error)}).`, 'Free some space and run Regreen again.')
  }
  return new UserError(
    `Regreen stopped on an unexpected error: ${messageOf(error)}`,
    'If that does not point at your set-up, report it as a bug, with logs/internal-error.log from the result folder.',
  )
}
