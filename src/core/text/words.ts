export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en-US')} ${noun}${number === 1 ? '' : 's'}`
}

export function duration(seconds: number): string {
  if (seconds < 10) return `${seconds.toFixed(1)} s`
  return seconds < 120 ? `${Math.round(seconds)} s` : `${(seconds / 60).toFixed(1)} min`
}

/** "a, b and 7 more". */
export function listSome(items: readonly string[], most = 3): string {
  const shown = items.slice(0, most)
  const last = items.length > most ? `${items.length - most} more` : shown.pop()
  return shown.length > 0 ? `${shown.join(', ')} and ${last}` : (last ?? '')
}

/** Like `listSome`, with each name in backticks. */
export function listCode(items: readonly string[], most = 3): string {
  return listSome(
    items.map((item, at) => (at < most ? `\`${item}\`` : item)),
    most,
  )
}

export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).toWellFormed()}…`
}

/** Keeps both ends, where output says what ran and what went wrong. */
export function clipMiddle(text: string, most: number): string {
  if (text.length <= most) return text
  const half = Math.floor(most / 2)
  return `${text.slice(0, half)}\n[… cut …]\n${text.slice(-half)}`.toWellFormed()
}

export function firstLine(text: string): string {
  return text.trimStart().split(/\r?\n/, 1)[0] ?? ''
}

export function lastLines(text: string, most: number): string {
  return text.trimEnd().split(/\r?\n/).slice(-most).join('\n')
}

/** Source code for a sentence: on one line, shortened, and in backticks. */
export const code = (text: string) => `\`${clip(text.replace(/\s+/g, ' '), 70)}\``
