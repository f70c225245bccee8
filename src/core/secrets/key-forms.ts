import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types'
import { PASSWORD_IN_URL } from './credentials.js'
import { isPlaceholder } from './ordinary.js'
import { looksRandom } from './randomness.js'
import type { Span } from './secret.js'

/**
 * The first two rules would mask a whole URL, not just its password. The third lets a comment disable the
 * rest.
 */
const LEFT_OUT = /-(basicauth|database-connection-string|filter-comments)$/

/** Key formats that secretlint lacks, or matches only at their full length. */
const MORE_FORMS = [
  /\b(gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{40,}|sk-[\w-]{32,}|(AKIA|ASIA)[A-Z0-9]{16}\b)/g,
  /\b([sr]k_live_[A-Za-z0-9]{10,}|pypi-AgE[\w-]{40,}|AIza[\w-]{35})/g,
  /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20,}/g,
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(.{0,24}?[A-Za-z0-9+/=]{40,})+([^-]{0,80}-----END [A-Z ]{0,40}-----)?/gs,
]

/** A key that pytest or Regreen truncated before it was masked. */
const SHORTENED_KEY =
  /\b(gh[pousr]_|github_pat_|[sr]k_live_|sk-(proj|ant)-|xox[bp]-|glpat-|AKIA)[\w-]{1,200}(\.{3}|…)[\w-]*/g

/** Finds keys of well-known formats. */
export function keysIn(text: string): Span[] {
  // A fast path: most strings in a report or in the memory are a few words.
  if (!/\S{16}/.test(text)) return []
  return [...reportedBySecretlint(text), ...MORE_FORMS.flatMap((form) => spansOf(form, text))]
}

export const shortenedKeysIn = (text: string) => spansOf(SHORTENED_KEY, text)

function spansOf(form: RegExp, text: string): Span[] {
  return [...text.matchAll(form)].map(({ 0: key, index }) => ({ start: index, end: index + key.length }))
}

/** Finds passwords in URLs. Those that do not look random are weak: tests of URL parsers are full of them. */
export function passwordsInUrls(text: string): (Span & { isWeak: boolean })[] {
  return [...text.matchAll(PASSWORD_IN_URL)].flatMap(({ 1: user, 2: password = '', indices }) => {
    const [start, end] = indices?.[2] ?? [0, 0]
    const isWeak = !looksRandom(password)
    return isPlaceholder(password) || (isWeak && password === user) ? [] : [{ start, end, isWeak }]
  })
}

/**
 * Calls secretlint's rules directly, because its runner is asynchronous and masking cannot be. For plain
 * text, the rules use only these parts of their context.
 */
function reportedBySecretlint(content: string): Span[] {
  const keys: Span[] = []
  const context: SecretLintRuleContext = {
    sharedOptions: {},
    createTranslator: () => (messageId, data) => ({ message: '', messageId: String(messageId), data }),
    ignore() {},
    report({ message, range: [start, end] }) {
      // The range of an AWS key has the key's length, but starts at its label.
      const named = Object.values(message.data ?? {}).find(
        (value): value is string => typeof value === 'string' && value.length === end - start,
      )
      const shift = named ? Math.max(0, content.indexOf(named, start) - start) : 0
      keys.push({ start: start + shift, end: end + shift })
    },
  }
  const source = { content, filePath: 'output.txt', ext: '.txt' } as SecretLintSourceCode
  for (const rule of rules) if (!LEFT_OUT.test(rule.meta.id)) rule.create(context, {}).file?.(source)
  return keys
}
