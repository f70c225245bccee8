import { statOfTarget } from '../system/paths.js'
import { looksRandom } from './randomness.js'

/** What the shell and GitHub's runner set. Their values are public, however random they look. */
const PUBLIC_NAME =
  /^(HOME|PATH|USER(NAME)?|LOGNAME|HOSTNAME|LS_COLORS|RUNNER_(NAME|OS|ARCH)|GITHUB_(SHA|JOB|ACTION(_REF|_REPOSITORY)?|(TRIGGERING_)?ACTOR|REPOSITORY(_OWNER)?|WORKFLOW(_REF|_SHA)?|(BASE_|HEAD_)?REF(_NAME)?|EVENT_NAME)|\w*BRANCH(_NAME)?)$/i

const COMMIT_NAME = /(^|[_-])(SHA\d*|COMMIT|REV|REVISION|REF|BASE|HEAD|VERSION|DIGEST)([_-]|$)/i

/** Passwords that examples and throwaway services use, and the values of switches. */
const PLACEHOLDER =
  /^(true|false|none|null|empty|unset|yes|off|pass(w(or)?d)?|pwd|secret|token|test(ing)?|dummy|fake|example|change-?me|default|local|root|admin|user|guest|postgres(ql)?|mysql|mariadb|redis|mongo|ollama|(?<same>.)\k<same>*)$/i

/** A template variable, such as `${NAME}` or `%s`. */
const TEMPLATE = /^(\$\{.*\}|\$\(.*\)|\$[A-Z_]+|\{[^:]*\}|%(\(\w+\))?s|%\w+%|<.*>|\[.*\])$/

const VERSION = /^v?\d+(\.\d+)+([-+.]?[a-z]+[.\d]*)*$/i
const TECHNICAL_WORD = /^(utf-?|latin-?|sha-?|md|base|sqlite|python|py|psycopg|ipv|[hre]s)\d{1,3}$/i

export function hasPublicName(name: string, value: string): boolean {
  return PUBLIC_NAME.test(name) || (COMMIT_NAME.test(name) && /^(sha256:)?[\da-f]{7,64}$/.test(value))
}

export const isPlaceholder = (value: string) =>
  PLACEHOLDER.test(value) || (TEMPLATE.test(value) && !looksRandom(value))

/** One base64 key in 64 starts with a slash, so that alone does not make a path. */
export function isPath(value: string): boolean {
  if (/^(\.{1,2}[/\\]|~[/\\]|[A-Za-z]:[/\\])/.test(value)) return true
  const top = /^\/[^/]+(?=\/)/.exec(value)?.[0]
  if (top && (/^\/[a-z]{3,}\/.*[._-]/.test(value) || statOfTarget(top)?.isDirectory())) return true
  return /^\/[\w./-]*$|^[\w.-]+(\/[\w.-]+)+\.[a-z]{1,5}$/.test(value) && !looksRandom(value)
}

/** Whether a value looks like an ordinary setting: a word, number, version, host, module or short phrase. */
export function isSetting(value: string): boolean {
  if (looksRandom(value)) return false
  if (VERSION.test(value) || TECHNICAL_WORD.test(value) || /^[\d.:, -]+$/.test(value)) return true
  const isDottedOrPath = /^[\w-]+([.,/@:][\w-]+)*[./][A-Za-z][\w-]*$/.test(value)
  const isShortPhrase = value.length < 16 && /^[A-Za-z]+([-_ .,/:]+([A-Za-z]+|\d{1,2}[a-z]?))*$/.test(value)
  return isDottedOrPath || isShortPhrase
}
