type Fields = Record<string, unknown>

const isObject = (data: unknown): data is Fields => typeof data === 'object' && data !== null

/** An error in OpenAI's format. */
export interface ErrorBody {
  message: string
  type?: unknown
  code?: unknown
  param?: unknown
  /** Where a gateway puts the upstream server's error. */
  metadata?: unknown
}

/**
 * Reads the error of any server. Gemini wraps it in a list, Mistral and older vLLM put its fields at the top,
 * and servers built on FastAPI list each refused field under `detail`.
 */
export function errorIn(body: unknown): ErrorBody | undefined {
  const outer = Array.isArray(body) ? body[0] : body
  const message = messageIn(outer)
  if (!isObject(outer)) return message ? { message } : undefined
  const fields = isObject(outer.error) ? outer.error : outer
  const { type, status, code, param, metadata } = fields
  return { message: message || JSON.stringify(fields), type: type ?? status, code, param, metadata }
}

/** Whether a body is an error, despite status 200. */
export function isError(body: unknown): boolean {
  const outer = Array.isArray(body) ? body[0] : body
  return isObject(outer) && (!!outer.error || outer.object === 'error')
}

/**
 * The error's message. Omits a rejected field's `input`, which quotes the request and could match any
 * pattern.
 */
function messageIn(data: unknown): string {
  if (Array.isArray(data)) return data.map(messageIn).filter(Boolean).join('; ')
  if (!isObject(data)) return typeof data === 'string' ? data : ''
  const place = Array.isArray(data.loc) ? data.loc.join('.') : ''
  const parts = [place, data.error, data.message, data.msg, data.detail].map(messageIn)
  return [...new Set(parts.filter(Boolean))].join(': ')
}
