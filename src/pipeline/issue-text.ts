import { readFileSync } from 'node:fs'
import { codeOf, UserError } from '../core/errors.js'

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
  // PowerShell's `>` writes UTF-16.
  const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8')
    .decode(bytes)
    .replaceAll('\r\n', '\n')
    .trim()
  if (!text)
    throw new UserError(`The issue ${file} is empty.`, 'Describe the bug in it, or leave the option out.')
  return text
}
