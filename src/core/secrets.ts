const SECRET_NAME =
  /TOKEN|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|WEBHOOK|(API|ACCESS|PRIVATE)[-_]?KEY|_(KEY|PAT|PASS|AUTH)$/i

/** Shorter values, and plain words such as a test database's password, would be masked all over a report. */
const looksRandom = (value: string) => value.length >= 20 || (value.length >= 10 && /\d/.test(value))

/** Credentials that give themselves away by their form: GitHub's, OpenAI's, AWS's, PyPI's and private keys. */
const KNOWN_FORMS =
  /\b(gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{40,}|sk-[\w-]{32,}|AKIA[A-Z0-9]{16}\b|pypi-AgE[\w-]{40,})|-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]{100,}/g

const PASSWORD_IN_URL = /:\/\/[^\s/:@]*:([^\s/@]+)@/g

/** pytest shortens long values with these, and so does Regreen. */
const CUTS = /(\n\[(?:\.{3}|…)[^\]\n]*\]\n|\.{3}|…)/

/** A shorter piece of a secret gives little away, and may be there by chance. */
const SHORTEST_PIECE = 6

export class Secrets {
  private readonly values: string[]
  private readonly spellings: string[]

  constructor(values: readonly (string | undefined)[]) {
    this.values = values.filter((value): value is string => value !== undefined && value.length >= 4)
    // Longest first, so that a secret that contains another is masked whole.
    this.spellings = [...new Set(this.values.flatMap(spellingsOf))].sort((a, b) => b.length - a.length)
  }

  /** The given values, those of variables that are named like secrets, and the passwords in URLs. */
  static from(env: NodeJS.ProcessEnv, known: readonly (string | undefined)[] = []): Secrets {
    const found = Object.entries(env).flatMap(([name, value = '']) => [
      ...(SECRET_NAME.test(name) && !value.startsWith('/') ? [value] : []),
      ...[...value.matchAll(PASSWORD_IN_URL)].map(([, password = '']) => password),
    ])
    return new Secrets([...known, ...found.filter(looksRandom)])
  }

  mask(text: string): string {
    const whole = this.spellings.reduce((masked, value) => masked.replaceAll(value, '***'), text)
    const parts = whole.replace(KNOWN_FORMS, '***').split(CUTS)
    return parts
      .map((part, at) => (at % 2 === 1 ? part : this.maskEdges(part, at > 0, at < parts.length - 1)))
      .join('')
  }

  /** Masks every string in plain data. */
  maskAll<T>(data: T): T {
    return JSON.parse(JSON.stringify(data), (_, value) =>
      typeof value === 'string' ? this.mask(value) : value,
    )
  }

  /** Masks the end of a secret that follows a cut, and the start of one that a cut follows. */
  private maskEdges(part: string, followsCut: boolean, isCut: boolean): string {
    let text = part
    for (const value of this.values) {
      const end = followsCut ? value.lastIndexOf(text.slice(0, SHORTEST_PIECE)) : -1
      if (end >= 0 && value.length - end >= SHORTEST_PIECE && text.startsWith(value.slice(end)))
        text = `***${text.slice(value.length - end)}`
      const start = isCut ? text.lastIndexOf(value.slice(0, SHORTEST_PIECE)) : -1
      if (start >= 0 && value.startsWith(text.slice(start))) text = `${text.slice(0, start)}***`
    }
    return text
  }
}

/** A value as ordinary code passes it on: quoted, in a URL, in an Authorization header, or a line at a time. */
function spellingsOf(value: string): string[] {
  if (!looksRandom(value)) return [value]
  const lines = value.split('\n').map((line) => line.trim())
  // Base64 spells it in three ways, by how much goes before. Its first and last letters depend on the neighbours.
  const encoded = [0, 1, 2].map((shift) => {
    const bytes = Buffer.concat([Buffer.alloc(shift), Buffer.from(value)])
    return bytes.toString('base64').slice(Math.ceil((shift * 4) / 3), Math.floor((bytes.length * 4) / 3))
  })
  return [
    value,
    JSON.stringify(value).slice(1, -1),
    encodeURIComponent(value.toWellFormed()),
    ...encoded,
    ...lines.filter((line) => line.length >= 20),
  ]
}
