import type { Failure } from '../../src/core/types.js'
import { errorOf } from '../../src/python/tracebacks.js'

export function makeFailure(id: string, fields: Partial<Failure> = {}): Failure {
  const { message = '' } = fields
  return { id, message, traceback: '', error: errorOf(message), frames: [], externalFrames: [], ...fields }
}
