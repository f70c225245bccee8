type Fields = Record<string, unknown>

const isObject = (data: unknown): data is Fields => typeof data === 'object' && data !== null

/** An error as OpenAI words it. */
export interface ErrorBody {
  message: string
  type?: unknown
  code?: unknown
  param?: unknown
  /** Where a gateway puts what the model's own server said. */
  metadata?: unknown
}

/**
 * Reads the error of any server. Gemini wraps it in a list, Mistral and older vLLM put its fields at the top,
 * and servers built on FastAPI list each refused field under `detail`.
 */
export function errorIn(body: unknown): ErrorBody | undefined {
  const outer = Array.isArray(body) ? body[0] : body
  const message = wordsIn(outer)
  if (!isObject(outer)) return message ? { message } : undefined
  const fields = isObject(outer.error) ? outer.error : outer
  const { type, status, code, param, metadata } = fields
  return { message: message || JSON.stringify(fields), type: type ?? status, code, param, metadata }
}

/** Whether the body of a reply with status 200 is an error all the same. */
export function isError(body: unknown): boolean {
  const outer = Array.isArray(body) ? body[0] : body
  return isObject(outer) && (!!outer.error || outer.object === 'error')
}

/** Leaves out a refused field's `input`, which quotes the request and so may hold any words. */
function wordsIn(data: unknown): string {
  if (Array.isArray(data)) return data.map(wordsIn).filter(Boolean).join('; ')
  if (!isObject(data)) return typeof data === 'string' ? data : ''
  const place = Array.isArray(data.loc) ? data.loc.join('.') : ''
  const parts = [place, data.error, data.message, data.msg, data.detail].map(wordsIn)
  return [...new Set(parts.filter(Boolean))].join(': ')
}
