import { stripVTControlCharacters } from 'node:util'
import { expect, it } from 'vitest'
import { TerminalProgress } from '../../src/cli/terminal-progress.js'

function writtenTo(stream: { isTTY: boolean }): string {
  process.env.TERM = 'xterm'
  const written: string[] = []
  const write = (text: string) => written.push(text)
  const progress = new TerminalProgress({ ...stream, columns: 12, write } as unknown as NodeJS.WriteStream)
  progress.status('edit 1 of 2000')
  progress.warn('a test said \x1b[2J')
  return written.join('')
}

it('draws a status that fits the terminal, and clears it for the next line', () => {
  const [, status = '', line = ''] = writtenTo({ isTTY: true }).split('\r\x1b[2K')
  expect(stripVTControlCharacters(status)).toBe('  edit 1 o…')
  expect(line).toBe('\x1b[33mnote:\x1b[39m a test said \\u{1b}[2J\n')
})

it('writes only plain lines to a file', () => {
  expect(writtenTo({ isTTY: false })).toBe('note: a test said \\u{1b}[2J\n')
})
