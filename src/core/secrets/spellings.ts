/** The base64 of a shorter value would match unrelated text. */
const SHORTEST_ENCODED = 7

const hex = (code: number, digits: number) => code.toString(16).padStart(digits, '0')

/** A value in the encodings that code commonly gives it: Python's repr, JSON, URL, XML and base64. */
export function spellingsOf(value: string): string[] {
  const json = JSON.stringify(value).slice(1, -1)
  const repr = json.replaceAll('\\"', '"')
  const inUrl = encodeURIComponent(value.toWellFormed())
  const quoted = inUrl.replace(/[!'()*]/g, (sign) => `%${hex(sign.charCodeAt(0), 2).toUpperCase()}`)
  const spellings = [
    value,
    json,
    json.replace(/[\x80-\uffff]/g, (letter) => `\\u${hex(letter.charCodeAt(0), 4)}`),
    repr,
    repr.replaceAll("'", "\\'"),
    Buffer.from(repr)
      .toString('latin1')
      .replace(/[\x80-\xff]/g, (byte) => `\\x${hex(byte.charCodeAt(0), 2)}`),
    inUrl,
    quoted,
    quoted.replaceAll('%20', '+'),
    quoted.replaceAll('%2F', '/'),
    value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
    ...(value.length >= SHORTEST_ENCODED ? inBase64(value) : []),
  ]
  return [...new Set(spellings)]
}

/**
 * A value has three base64 encodings, by its offset. The end characters depend on nearby bytes, so are
 * dropped.
 */
function inBase64(value: string): string[] {
  return [0, 1, 2].map((shift) => {
    const bytes = Buffer.concat([Buffer.alloc(shift), Buffer.from(value)])
    return bytes.toString('base64').slice(Math.ceil((shift * 4) / 3), Math.floor((bytes.length * 4) / 3))
  })
}
