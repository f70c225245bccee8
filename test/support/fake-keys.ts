import { createHash } from 'node:crypto'

const BASE62 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789'

/** The same for the same label. Keys are made at run time, so that no scanner finds one in the repository. */
export function randomText(label: string, length: number, alphabet = BASE62): string {
  const bytes = createHash('shake256', { outputLength: length }).update(label).digest()
  return [...bytes].map((byte) => alphabet[byte % alphabet.length]).join('')
}

export const randomHex = (label: string, length: number) => randomText(label, length, '0123456789abcdef')

export const stripeKey = (label: string) => `${['sk', 'live'].join('_')}_${randomText(label, 32)}`

export function privateKey(label: string): { pem: string; lines: string[] } {
  const lines = [`MI${randomText(label, 62)}`, ...[1, 2, 3].map((n) => randomText(label + n, 64))]
  const edge = (word: string) => `-----${word} PRIVATE ${'KEY'}-----`
  return { lines, pem: [edge('BEGIN'), ...lines, edge('END')].join('\n') }
}

/** The runs of eight characters, or the whole of a shorter secret, that a text shows. */
export function leaksIn(text: string, secrets: readonly string[]): string[] {
  return secrets.flatMap((secret) =>
    Array.from({ length: Math.max(1, secret.length - 7) }, (_, at) => secret.slice(at, at + 8)).filter(
      (piece) => text.includes(piece),
    ),
  )
}
