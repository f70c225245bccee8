const SECRET_NAME = /TOKEN|SECRET|PASSW(OR)?D|CREDENTIAL|(API|ACCESS|PRIVATE)[-_]?KEY/i

/** Shorter values, and plain words such as a test database's password, would be masked all over a report. */
const looksRandom = (value: string) => value.length >= 20 || (value.length >= 10 && /\d/.test(value))

/** Credentials that give themselves away by their form: GitHub's, OpenAI's, AWS's and private keys. */
const KNOWN_FORMS =
  /\b(gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{40,}|sk-[\w-]{32,}|AKIA[A-Z0-9]{16}\b)|-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]{100,}/g

export class Secrets {
  private readonly values: string[]

  constructor(values: readonly (string | undefined)[]) {
    const present = values.filter((value): value is string => value !== undefined && value.length >= 4)
    // Longest first, so that a secret that contains another is masked whole.
    this.values = [...new Set(present)].sort((a, b) => b.length - a.length)
  }

  /** The given values, and those of variables that are named like secrets. */
  static from(env: NodeJS.ProcessEnv, known: readonly (string | undefined)[] = []): Secrets {
    const named = Object.entries(env)
      .filter(([name, value = '']) => SECRET_NAME.test(name) && looksRandom(value) && !value.startsWith('/'))
      .map(([, value]) => value)
    return new Secrets([...known, ...named])
  }

  mask(text: string): string {
    return this.values
      .reduce((masked, value) => masked.replaceAll(value, '***'), text)
      .replace(KNOWN_FORMS, '***')
  }

  /** Masks every string in plain data. */
  maskAll<T>(data: T): T {
    return JSON.parse(JSON.stringify(data), (_, value) =>
      typeof value === 'string' ? this.mask(value) : value,
    )
  }
}
