const ZERO_WIDTH_SPACE = '\u200b'

// Control characters but tab and line feed, and the marks that reorder what a reviewer sees.
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu

/** Text that a terminal or a page shows as it is, and does not obey. */
export function printable(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(UNPRINTABLE, (character) => `\\u{${character.charCodeAt(0).toString(16)}}`)
}

/** Text in which the Actions runner finds no command. It reads `::` at a line's start, and `##[` anywhere. */
export function inertInLog(text: string): string {
  return text.replace(/^(\s*):(?=:)/gm, '$1: ').replaceAll('##[', '## [')
}

const oneLine = (text: string) => printable(text).replace(/\s*\n\s*/g, ' ')

function backticksAround(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least))
}

export function codeSpan(text: string): string {
  const line = oneLine(text)
  const ticks = backticksAround(line, 1)
  const pad = /^`|`$/.test(line) ? ' ' : ''
  return line.trim() === '' ? '' : `${ticks}${pad}${line}${pad}${ticks}`
}

export function codeBlock(text: string, language = 'text'): string {
  const fence = backticksAround(text, 3)
  return `${fence}${language}\n${printable(text).replace(/\n$/, '')}\n${fence}`
}

/** A sentence as Markdown. Its `code` stays code, and nothing else in it can format, link or mention. */
export function prose(text: string): string {
  return oneLine(text)
    .trim()
    .split(/`([^`]+)`(?!`)/)
    .map((part, at) => (at % 2 === 1 ? codeSpan(part) : plain(part)))
    .join('')
    .replace(/^([-+=]|\d+(?=[.)]))/, `${ZERO_WIDTH_SPACE}$1`)
}

function plain(text: string): string {
  return text
    .replace(/[\\`*_[\]<>#~&$!]/g, '\\$&')
    .replace(/@|#(?=\d)|GH-(?=\d)|:(?=\/\/|\w+:)|www(?=\.)/gi, `$&${ZERO_WIDTH_SPACE}`)
}

/** A table's cells are cut at bars before anything else is read, even inside code. */
export function tableRow(cells: readonly string[]): string {
  const keepBars = (cell: string) => cell.replace(/\\(?=\|)/g, `\\${ZERO_WIDTH_SPACE}`).replaceAll('|', '\\|')
  return `| ${cells.map(keepBars).join(' | ')} |`
}
