import type { SyntaxNode } from './syntax-node.js'

const NAMED: Record<string, string> = { n: '\n', r: '\r', t: '\t', '\\': '\\', "'": "'", '"': '"' }

/** Splits the inside of a string literal, or of a repr, into the spellings of its characters. */
export const spellingsIn = (written: string): string[] =>
  written.match(/\\(?:x[\da-f]{2}|u[\da-f]{4}|[nrt\\'"])|./gis) ?? []

const characterOf = (spelling: string) =>
  spelling.length > 2
    ? String.fromCharCode(Number.parseInt(spelling.slice(2), 16))
    : (NAMED[spelling[1] ?? ''] ?? spelling)

/** The text that the inside of a string literal, or of a repr, stands for. */
export const unescaped = (written: string) => spellingsIn(written).map(characterOf).join('')

/** How to write a text between these quotes. */
export const escaped = (text: string, quote: string) =>
  text.replace(/[\\'"\p{Cc}]/gu, (character) => {
    if (/['"]/.test(character) && !quote.includes(character)) return character
    const name = Object.keys(NAMED).find((each) => NAMED[each] === character)
    return `\\${name ?? `x${character.charCodeAt(0).toString(16).padStart(2, '0')}`}`
  })

/** The value of a string literal that is not raw, bytes or formatted. */
export function textIn(node: SyntaxNode | undefined): string | undefined {
  const written = node?.type === 'string' ? /^u?(['"])(?!\1\1)(.*)\1$/.exec(node.text)?.[2] : undefined
  return written && unescaped(written)
}
