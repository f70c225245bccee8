import { stripVTControlCharacters } from 'node:util'
import type { Failure, Frame, TestResult } from '../core/types.js'
import type { PathMapper } from './path-mapper.js'

// pytest's `path.py:12: in name`, and Python's own `File "path.py", line 12`, which pytest may mark with `E`.
const FRAME = /^(?:(?:E\s+|[\s|]*)File "([^"\n]+)", line (\d+)|([^\s>][^\n]{0,400}?\.py):(\d+):(?: |$))/gm

// The last line of an exception: marked with `E` by pytest, or at the margin under `--tb=native`.
const RAISED = /^(?:E +|(?=[\w.]+: ))(\w[\w.]*:.*)/gm

/** The entries of a traceback that lie in the checkout, outermost first. */
export function framesOf(traceback: string, paths: PathMapper): Frame[] {
  return [...traceback.replaceAll('\r', '').matchAll(FRAME)].flatMap((match) => {
    const file = paths.resolve(match[1] ?? match[3] ?? '')
    return file ? { file, line: Number(match[2] ?? match[4]) } : []
  })
}

/** The files outside the checkout through which the last of its code led to the error, outermost first. */
export function filesBeyond({ traceback }: Failure, paths: PathMapper): string[] {
  const files = [...traceback.replaceAll('\r', '').matchAll(FRAME)].map((match) => match[1] ?? match[3] ?? '')
  return files.slice(files.findLastIndex((file) => paths.resolve(file)) + 1)
}

/** All that the failure says, chained exceptions included, without the source lines of its traceback. */
export function saidBy({ message, traceback }: Failure): string {
  return [message, ...(traceback.match(/(?<=^E ).*/gm) ?? []).map((line) => line.trim())].join('\n')
}

/** The exception's class, without its module. Empty where pytest names none, as for a missing fixture. */
export function errorTypeOf({ message }: Pick<Failure, 'message'>): string {
  if (/^assert\b/.test(message)) return 'AssertionError'
  return /^(?:[\w<>]+\.)*(\w+)(?::|$)/m.exec(message.split('\n', 1)[0] ?? '')?.[1] ?? ''
}

/** Whether the test got a result and did not like it, as opposed to a crash. */
export const isAssertion = (failure: Failure) => /^(Failed|\w*Assertion\w*)$/.test(errorTypeOf(failure))

/** The program that `subprocess` could not find, or a shell, whose exit status for that is 127. */
export function programNotFound(failure: Failure): string | undefined {
  const { message, traceback } = failure
  const direct = /subprocess\.py\b/.test(traceback) && /^FileNotFoundError: .*: '([^'/\\]+)'$/.exec(message)
  return (direct ||
    /^[\w.]*CalledProcessError: Command '([\w.-]+)( [^|;&]*)?' returned non-zero exit status 127/.exec(
      message,
    ))?.[1]
}

export function failureOf(result: TestResult, paths: PathMapper): Failure {
  const traceback = withoutColour(result.traceback ?? '')
  const given = withoutColour(result.message ?? '')
  // For a module that cannot be collected, only the traceback says why.
  const raised =
    given === '' || given === 'collection failure' ? [...traceback.matchAll(RAISED)].at(-1) : undefined
  return { id: result.id, message: raised?.[1] ?? given, traceback, frames: framesOf(traceback, paths) }
}

/** pytest writes the escape character into junit files as `#x1B`. */
function withoutColour(text: string): string {
  return stripVTControlCharacters(text.replaceAll('#x1B[', '\x1b['))
}
