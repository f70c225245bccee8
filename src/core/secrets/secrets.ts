import { isUtf8 } from 'node:buffer'
import { credentialsIn, isPublicVariable, type Suspicion } from './credentials.js'
import { maskDiff, withoutSecretContext } from './diffs.js'
import { type FieldKind, mapStrings } from './fields.js'
import { keysIn, passwordsInUrls, shortenedKeysIn } from './key-forms.js'
import { joinSpans, maskSpans, type Secret, type Span } from './secret.js'
import { ValueFinder } from './value-finder.js'

/** A log may be full of fake keys. Keys beyond this many are masked only where they appear whole. */
const MOST_REMEMBERED = 100
const LONGEST_REMEMBERED = 10_000

/** Masks secrets in everything that is written, posted or sent to a model. */
export class Secrets {
  private readonly held: Secret[] = []
  /** Keys recognized by their format, kept so that fragments of them are masked in other texts too. */
  private readonly remembered = new Set<string>()
  private readonly spared = new Set<string>()
  private readonly given: Secret[]
  private finders: Record<'strong' | 'weak', ValueFinder> | undefined

  /** These values are masked whatever they look like. */
  constructor(values: readonly (string | undefined)[]) {
    this.given = values.flatMap((value) => (value && value.length >= 4 ? [{ value, isWeak: false }] : []))
  }

  /** The given values, and whatever in the job's environment could be a credential. */
  static from(env: NodeJS.ProcessEnv, known: readonly (string | undefined)[] = []): Secrets {
    const secrets = new Secrets(known)
    const variables = Object.entries(env).map(([name, value = '']) => [name, value] as const)
    for (const [name, value] of variables)
      if (isPublicVariable(name, value)) secrets.spare(value, ...value.split('/'))
    secrets.addVariables(variables, 'job')
    return secrets
  }

  addVariables(variables: Iterable<readonly [name: string, value: string]>, suspicion: Suspicion): void {
    for (const [name, value] of variables) this.held.push(...credentialsIn(name, value, suspicion))
    this.finders = undefined
  }

  /** Exempts public values, such as a commit hash, from masking even if a variable holds them. */
  spare(...values: string[]): void {
    for (const value of values) this.spared.add(value)
    this.finders = undefined
  }

  mask(text: string): string {
    return maskSpans(text, this.find(text))
  }

  /** Masks strong secrets only. For names and code, which match a weak secret only by coincidence. */
  maskStrong(name: string): string {
    return maskSpans(name, this.findStrong(name))
  }

  /** Masks the strings in plain data. The fields that programs read stay valid. */
  maskAll<T>(data: T): T {
    return mapStrings(data, (text, kind) => this.maskField(text, kind))
  }

  /** Drops the context lines with secrets where git allows it. A masked patch would no longer apply. */
  narrowPatch(bytes: Buffer): Buffer {
    const encoding = isUtf8(bytes) ? 'utf8' : 'latin1'
    return Buffer.from(this.narrowDiff(bytes.toString(encoding)), encoding)
  }

  /** The spans of all secrets, strong or weak. */
  find(text: string): Span[] {
    return joinSpans([...this.findStrong(text), ...this.ready().weak.find(text), ...passwordsInUrls(text)])
  }

  /** The spans of strong secrets: those that cannot appear by coincidence. */
  findStrong(text: string): Span[] {
    const keys = keysIn(text)
    const { strong } = this.ready()
    for (const { start, end } of keys) {
      if (this.remembered.size >= MOST_REMEMBERED || end - start > LONGEST_REMEMBERED) continue
      const value = text.slice(start, end)
      if (!this.remembered.has(value)) strong.add({ value, isWeak: false })
      this.remembered.add(value)
    }
    const inUrls = passwordsInUrls(text).filter(({ isWeak }) => !isWeak)
    return joinSpans([...strong.find(text), ...keys, ...shortenedKeysIn(text), ...inUrls])
  }

  private narrowDiff(diff: string): string {
    return withoutSecretContext(diff, (text) => this.find(text))
  }

  private maskField(text: string, kind: FieldKind): string {
    if (kind === 'exact') return text
    if (kind === 'name') return this.maskStrong(text)
    if (kind === 'test') {
      const parameters = text.search(/[\s[(]|$/)
      const name = text.slice(0, parameters)
      return this.findStrong(name).length > 0 ? this.mask(text) : name + this.mask(text.slice(parameters))
    }
    if (kind === 'diff' && text.startsWith('diff --git '))
      return maskDiff(this.narrowDiff(text), (lines) => this.findStrong(lines))
    return this.mask(text)
  }

  private ready(): Record<'strong' | 'weak', ValueFinder> {
    if (this.finders) return this.finders
    this.finders = { strong: new ValueFinder(), weak: new ValueFinder() }
    const held = this.held.filter(({ value }) => !this.spared.has(value))
    const remembered = [...this.remembered].map((value) => ({ value, isWeak: false }))
    for (const secret of [...this.given, ...held, ...remembered])
      this.finders[secret.isWeak ? 'weak' : 'strong'].add(secret)
    return this.finders
  }
}
