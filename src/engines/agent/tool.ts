import { z } from 'zod'
import { parseJson } from '../../core/text/text.js'
import { type ToolSpec, toolSpec } from '../../model/messages.js'

/** What to tell the model, or the end of the conversation. */
export type Answer<Result> = string | { result: Result }

export interface Tool<Result = never> {
  spec: ToolSpec
  call(json: string): Promise<Answer<Result>>
}

export function defineTool<Shape extends z.ZodRawShape, Result = never>(
  name: string,
  description: string,
  shape: Shape,
  run: (args: z.infer<z.ZodObject<Shape>>) => Answer<Result> | Promise<Answer<Result>>,
): Tool<Result> {
  const schema = z.object(shape)
  return {
    spec: toolSpec(name, description, schema),
    async call(json) {
      const given = parseJson(json || '{}')
      if (typeof given !== 'object' || given === null)
        return `The arguments of ${name} are not a JSON object. Send the call again.`
      // Models write null for an argument that they mean to leave out.
      const parsed = schema.safeParse(JSON.parse(JSON.stringify(given, (_, value) => value ?? undefined)))
      return parsed.success
        ? run(parsed.data)
        : `The arguments of ${name} are wrong:\n${z.prettifyError(parsed.error)}`
    },
  }
}
