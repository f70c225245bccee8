const ZERO_WIDTH_SPACE = '\u200b'

// Control characters except tab and line feed, and the bidirectional marks that reorder displayed text.
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu

/** Escapes the characters that a terminal or a page would interpret instead of showing. */
export function printable(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(UNPRINTABLE, (character) => `\\u{${character.charCodeAt(0).toString(16)}}`)
}

/** Disables workflow commands. The Actions runner reads `::` at the start of a line, and `##[` anywhere. */
export function inertInLog(text: string): string {
  return text.replace(/^([^\S\n\r\u2028\u2029]*):(?=:)/gm, '$1: ').replaceAll('##[', '## [')
}

// These act even inside code blocks: Regreen searches the raw text for its markers, and a squash merge turns
// a body into a commit message, where "fixes #1" closes an issue.
const ACTIVE_IN_CODE =
  /<!--\s*(?=regreen)|\b(close[sd]?|fix(e[sd])?|resolve[sd]?)(?=:?\s+\S{0,200}?(#|GH-|\/issues\/)\d)/gi

const withoutTriggers = (text: string) => printable(text).replace(ACTIVE_IN_CODE, `$&${ZERO_WIDTH_SPACE}`)

/** Whether a code block holds exactly this text, so that it can be copied or committed from there. */
export const isVerbatim = (text: string) =>
  withoutTriggers(text) === text && !/[\ufeff\u2028\u2029]/.test(text)

const oneLine = (text: string) =>
  withoutTriggers(text).replace(/\s+/g, (space) => (space.includes('\n') ? ' ' : space))

export function backticksAround(text: string, least: number): string {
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
  return `${fence}${language}\n${withoutTriggers(text).replace(/\n$/, '')}\n${fence}`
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

const unlinked = (text: string) =>
  text.replace(/@|#(?=\d)|GH-(?=\d)|:(?=\/\/|\w+:)|www(?=\.)/gi, `$&${ZERO_WIDTH_SPACE}`)

const plain = (text: string) => unlinked(text.replace(/[\\`*_[\]<>#~&$!]/g, '\\$&'))

/** For a title or a commit message. They are not Markdown, but mentions, "fixes #1" and `[skip ci]` work. */
export function titleText(text: string): string {
  return unlinked(oneLine(text).trim()).replace(/\[(?=[\w ]*(skip|no ci))/gi, `$&${ZERO_WIDTH_SPACE}`)
}

/** GitHub splits a row at `|` before it parses anything else, even inside code. */
export function tableRow(cells: readonly string[]): string {
  const keepBars = (cell: string) => cell.replace(/\\(?=\|)/g, `\\${ZERO_WIDTH_SPACE}`).replaceAll('|', '\\|')
  return `| ${cells.map(keepBars).join(' | ')} |`
}
