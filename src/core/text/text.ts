import { isUtf8 } from 'node:buffer'
import { decodeBuffer } from 'encoding-sniffer'
import iconv from 'iconv-lite'

/** A source file's text, with an encoder that restores its exact bytes. A BOM stays in the text as U+FEFF. */
export interface SourceText {
  text: string
  encode(text: string): Buffer
}

// PEP 263: a comment on the first or second line.
const CODING_LINE = /^(?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)/

export function decodeSource(bytes: Buffer): SourceText {
  const declared = CODING_LINE.exec(bytes.toString('latin1', 0, 1024))?.[1]
  if (declared && iconv.encodingExists(declared)) {
    const text = iconv.decode(bytes, declared, { stripBOM: false })
    if (iconv.encode(text, declared).equals(bytes))
      return { text, encode: (to) => iconv.encode(to, declared) }
  }
  // Latin-1 round-trips every byte, whatever the real encoding is.
  const encoding = isUtf8(bytes) ? 'utf8' : 'latin1'
  return { text: bytes.toString(encoding), encode: (to) => Buffer.from(to, encoding) }
}

export function textOf(bytes: Buffer | null): string {
  return bytes ? decodeSource(bytes).text : ''
}

/** Sniffs far enough to see an XML declaration, but not any HTML that a report quotes. */
export const SNIFFING = { defaultEncoding: 'utf-8', maxBytes: 100 }

/**
 * For any text file but Python source. PowerShell's `>` writes UTF-16, and Notepad may add a BOM to UTF-8.
 */
export const decodeText = (bytes: Buffer) => decodeBuffer(bytes, SNIFFING)

/** Lines with their endings. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? []
}

export function lineEndingOf(text: string): string {
  return /\r?\n/.exec(text)?.[0] ?? '\n'
}

export const indentOf = (line = '') => /^[ \t]*/.exec(line)?.[0] ?? ''

/** Neither blank nor a comment. */
export const isCode = (line: string) => /^\s*[^\s#]/.test(line)

/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
