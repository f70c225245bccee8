import { readFileSync } from 'node:fs'
import { codeOf, UserError } from '../core/errors.js'
import { decodeText } from '../core/text/text.js'

export function readIssueText(file: string): string {
  let bytes: Buffer
  try {
    bytes = readFileSync(file)
  } catch (error) {
    throw new UserError(
      `The issue ${file} cannot be read (${codeOf(error)}).`,
      'Set issue to a text file that describes the bug.',
    )
  }
  const text = decodeText(bytes).replaceAll('\r\n', '\n').trim()
  if (!text)
    throw new UserError(`The issue ${file} is empty.`, 'Describe the bug in it, or leave the option out.')
  return text
}
