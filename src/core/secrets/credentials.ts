import { parseJson } from '../text/text.js'
import { hasPublicName, isPath, isPlaceholder, isSetting } from './ordinary.js'
import { looksRandom } from './randomness.js'
import type { Secret } from './secret.js'

/**
 * How likely a value is to be secret, which decides what is exempt from masking. `job` (the job's
 * environment) exempts most values, `private` (a private file) only ordinary settings, and `password` only
 * placeholders and paths. A variable's name can raise the level, but never lowers it.
 */
export type Suspicion = 'job' | 'private' | 'password'

const PASSWORD_NAME =
  /(PASS(W(OR)?D|PHRASE|CODE)|SECRET|TOKEN|(API|ACCESS|PRIVATE|SECRET|SIGNING|ACCOUNT)_?KEY|(^|_)(PASS|PWD?|PIN|PAT))_?\d*$/
const SENSITIVE_NAME = /PASSW|SECRET|CREDENTIAL|(^|_)(KEY|TOKEN|AUTH|PASS|PWD|SALT|SIG|DSN|WEBHOOK)S?(_|$)/

/**
 * Matches up to the last @, since people do not always escape a password. Does not match `host:port/path`.
 */
export const PASSWORD_IN_URL =
  /:\/\/([^\s/:@]{0,200}):(?!\d+[/?])((?:(?!:\/\/)[^\s'"`]){1,300})@(?=[\w[.*-])/dg
const URL_START = /^[a-z][\w+.:-]*:\/\//i
/** A key and its value in a query, a connection string, a command line or a Python dictionary. */
const PAIR = /(?<![\w.-])([\w.-]+)(?: ?=(?!=)|['"]:) ?(?:"([^"]*)"|'([^']*)'|\{([^}]*)\}|([^\s;&]+))/g

const SHORTEST = 4
const DEEPEST = 6

/** The value, or those of its parts, that could be credentials. */
export function credentialsIn(name: string, given: string, least: Suspicion, depth = 0): Secret[] {
  const value = given.trim()
  if (value.length < SHORTEST || depth > DEEPEST) return []
  const inner = (key: string, part: string, suspicion: Suspicion = 'job') =>
    credentialsIn(key, part, suspicion, depth + 1)
  const suspicion = suspicionOf(name, least)
  const fields = fieldsOf(value, name)
  if (fields) return fields.flatMap(([key, field]) => inner(key, field))

  const parts = [
    ...[...value.matchAll(PASSWORD_IN_URL)].flatMap(([, user = '', password = '']) =>
      password === user && !looksRandom(user)
        ? []
        : [...new Set([password, decoded(password)])].flatMap((part) => inner('', part, 'password')),
    ),
    ...[...value.matchAll(PAIR)].flatMap(([, key = '', ...quoted]) => inner(key, quoted.join(''))),
  ]
  if ((depth === 0 && isPublicVariable(name, value)) || value.startsWith('file://')) return parts
  // The host and database name stay visible, to help debugging. The user name or a path segment may be a key.
  if (URL_START.test(value)) {
    const pieces = value.replace(/\/\/([^/]*@)?[^/?#@]*(?=[/?#]|$)/, '//$1').split(/[\s/:@?#&=,]+/)
    return [...parts, ...pieces.filter(looksRandom).flatMap((piece) => inner('', piece))]
  }
  if (isPlaceholder(value) || isPath(value)) return parts
  const words = value.split(/[\s,;'"]+|[:=](?=\/)/)
  if (words.length > 1)
    parts.push(...words.flatMap((word) => inner('', word.replace(/^[\w.-]+=(?=[^=])/, ''))))
  // In a job's environment this is a command, a message or a list of folders. Its words were checked above.
  if (suspicion === 'job' && (/\s/.test(value) || words.some(isPath))) return parts
  const unpacked = fieldsOf(/^eyJ|^ew[o0]/.test(value) ? Buffer.from(value, 'base64').toString() : '', name)
  parts.push(...(unpacked ?? []).flatMap(([key, field]) => inner(key, field)))
  return [...parts, ...asSecret(value, suspicion)]
}

/** `SECRET_KEY_BASE` does not hold a commit hash, and `PWD` is a password unless it holds a path. */
export function isPublicVariable(name: string, value: string): boolean {
  return name === 'PWD' ? isPath(value) : suspicionOf(name, 'job') === 'job' && hasPublicName(name, value)
}

function suspicionOf(name: string, least: Suspicion): Suspicion {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/[.-]/g, '_')
    .toUpperCase()
  if (least === 'password' || PASSWORD_NAME.test(words)) return 'password'
  return SENSITIVE_NAME.test(words) ? 'private' : least
}

function asSecret(value: string, suspicion: Suspicion): Secret[] {
  if (looksRandom(value)) return [{ value, isWeak: false }]
  if (suspicion === 'password') {
    const couldBeCode = value.length < 6 || /^([A-Za-z_.]+|[\d.]+|[A-Za-z -]{1,19})$/.test(value)
    return [{ value, isWeak: couldBeCode }]
  }
  if (isSetting(value)) return []
  return suspicion === 'private' || looksLikePassword(value) ? [{ value, isWeak: true }] : []
}

/**
 * Whether a value looks like a human-chosen password: letters and digits, plus a capital, a symbol or length.
 */
function looksLikePassword(value: string): boolean {
  const isMixed = /^[A-Za-z0-9!@#$%^&*?+]{8,}$/.test(value) && /[a-z]/.test(value) && /\d/.test(value)
  return isMixed && (value.length >= 10 || /[^a-z\d]/.test(value))
}

/** The strings in a JSON object or list, each with its key. Undefined if the text is neither. */
function fieldsOf(text: string, name: string): [string, string][] | undefined {
  const json = /^[[{]/.test(text) ? parseJson(text) : undefined
  if (json === undefined) return undefined
  const fields: [string, string][] = []
  const waiting: [string, unknown][] = [[name, json]]
  for (const [key, data] of waiting) {
    if (typeof data === 'string') fields.push([key, data])
    else if (typeof data === 'object' && data !== null)
      for (const [inner, item] of Object.entries(data))
        waiting.push([Array.isArray(data) ? key : inner, item])
  }
  return fields
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}
