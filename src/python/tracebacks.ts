import { stripVTControlCharacters } from 'node:util'
import type { Failure, Frame, TestError, TestResult } from '../core/types.js'

interface Paths {
  /** The checkout's path for a file that a traceback names, if it has that file. */
  resolve(path: string): string | undefined
}

// pytest's `path.py:12: in name`, and Python's own `File "path.py", line 12`, which pytest may mark with `E`.
const FRAME = /^(?:(?:E\s+|[\s|]*)File "([^"\n]+)", line (\d+)|([^\s>][^\n]{0,400}?\.py):(\d+):(?: |$))/gm

// The last line of an exception: marked with `E` by pytest, or at the margin under `--tb=native`.
const RAISED = /^(?:E +|(?=[\w.]+: ))(\w[\w.]*:.*)/gm

function allFrames(traceback: string): Frame[] {
  return [...traceback.replaceAll('\r', '').matchAll(FRAME)].map((match) => ({
    file: match[1] ?? match[3] ?? '',
    line: Number(match[2] ?? match[4]),
  }))
}

/** The entries of a traceback that lie in the checkout, outermost first. */
export function framesOf(traceback: string, paths: Paths): Frame[] {
  return allFrames(traceback).flatMap((frame) => {
    const file = paths.resolve(frame.file)
    return file ? { ...frame, file } : []
  })
}

function externalFramesOf(traceback: string, paths: Paths): Frame[] {
  const frames = allFrames(traceback)
  return frames.slice(frames.findLastIndex(({ file }) => paths.resolve(file)) + 1)
}

/** The failure's messages, chained exceptions included, without the source lines of its traceback. */
export function saidBy({ message, traceback }: Failure): string {
  return [message, ...(traceback.match(/(?<=^E ).*/gm) ?? []).map((line) => line.trim())].join('\n')
}

/** The one place where an exception's type is read from a failure's message. */
export function errorOf(message = ''): TestError {
  const named = /^(?:[\w<>]+\.)*(\w+)(?::|$)/m.exec(message.split('\n', 1)[0] ?? '')?.[1]
  const type = /^assert\b/.test(message) ? 'AssertionError' : (named ?? '')
  return { type, isAssertion: /^(Failed|\w*Assertion\w*)$/.test(type) }
}

/** The call with which Hypothesis made a test fail. Its older releases call that a falsifying example. */
export function failingExampleIn(traceback: string): string | undefined {
  const text = withoutColour(traceback).replace(/^(E|\s*\|)(?= |$)/gm, '')
  const [, indent = '', call] =
    /^( *)(?:Falsifying example|Failing test case): (\w+\((?:.*\)$|[\s\S]*?^\1\)))/m.exec(text) ?? []
  return call?.replaceAll(`\n${indent}`, '\n')
}

/** The function whose signature a call did not fit, and the parameter that the message names. */
export function misfitCallIn(message: string) {
  const [, callee, unexpected, missing] =
    /^TypeError: (?:[\w.]*<locals>\.)?([\w.]+)\(\) (?:got an unexpected keyword argument '(\w+)'|missing \d.*'(\w+)'|takes )/.exec(
      message,
    ) ?? []
  return callee ? { callee, unexpected, missing } : undefined
}

/** The program that `subprocess` or a shell could not find. A shell reports that with exit status 127. */
export function programNotFound(failure: Failure): string | undefined {
  const { message, traceback } = failure
  const direct = /subprocess\.py\b/.test(traceback) && /^FileNotFoundError: .*: '([^'/\\]+)'$/.exec(message)
  return (direct ||
    /^[\w.]*CalledProcessError: Command '([\w.-]+)( [^|;&]*)?' returned non-zero exit status 127/.exec(
      message,
    ))?.[1]
}

export function failureOf(result: TestResult, paths: Paths): Failure {
  const traceback = withoutColour(result.traceback ?? '')
  const given = withoutColour(result.message ?? '')
  // For a module that cannot be collected, only the traceback says why.
  const raised =
    given === '' || given === 'collection failure' ? [...traceback.matchAll(RAISED)].at(-1) : undefined
  const message = raised?.[1] ?? given
  return {
    id: result.id,
    message,
    traceback,
    error: errorOf(message),
    frames: framesOf(traceback, paths),
    externalFrames: externalFramesOf(traceback, paths),
    comparison: result.comparison,
  }
}

/** pytest writes the escape character into junit files as `#x1B`. */
function withoutColour(text: string): string {
  return stripVTControlCharacters(text.replaceAll('#x1B[', '\x1b['))
}
