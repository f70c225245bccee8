import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Ajv } from 'ajv'
import { ROOT } from '../locations.js'

interface Parameter {
  $ref?: string
  name: string
  in: string
  required?: boolean
  schema: object
}

interface Operation {
  operationId: string
  parameters?: Parameter[]
  requestBody?: { content: Record<string, { schema: { properties?: object } }> }
  responses: Record<string, unknown>
}

interface Description {
  paths: Record<string, Record<string, Operation>>
  components: { parameters: Record<string, Parameter>; schemas: Record<string, object> }
}

export interface Call {
  /** GitHub's own name for it, such as `pulls/create-review`. */
  operation: string
  /** Those of the path, the query and the body together. */
  // biome-ignore lint/suspicious/noExplicitAny: checked against the description
  input: any
  /** The statuses that the description lists. */
  statuses: number[]
}

let description: Description | undefined
let templates: string[][] | undefined

/** The package's index would load 400 MB of other versions. */
function described(): Description {
  description ??= JSON.parse(
    readFileSync(join(ROOT, 'node_modules/@octokit/openapi/generated/api.github.com.json'), 'utf8'),
  ) as Description
  return description
}

const options = { strict: false, validateFormats: false, validateSchema: false, meta: false }
const [forBodies, forParameters] = [new Ajv(options), new Ajv({ ...options, coerceTypes: true })]
const validators = new Map<object, ReturnType<Ajv['compile']>>()

/** Puts shared schemas in place, since Ajv would walk all thousand of them, and spells `nullable` as it wants. */
function forAjv(_key: string, part?: { $ref?: string; nullable?: boolean; type?: string }): unknown {
  if (part?.$ref) return forAjv('', described().components.schemas[part.$ref.split('/').pop() ?? ''])
  return part?.nullable && !part.type ? { anyOf: [{ type: 'null' }, { ...part, nullable: undefined }] } : part
}

function problemWith(data: unknown, schema: object, ajv: Ajv): string | undefined {
  const validate = validators.get(schema) ?? ajv.compile(JSON.parse(JSON.stringify(schema, forAjv)))
  validators.set(schema, validate)
  return validate(data) ? undefined : ajv.errorsText(validate.errors)
}

/** Reads a request by GitHub's OpenAPI description. A string says how it departs from that. */
export function readCall(method: string, path: string, query: URLSearchParams, body: Buffer): Call | string {
  const { paths, components } = described()
  const given = path.split('/')
  const fits = (parts: string[]) =>
    parts.length === given.length && parts.every((part, at) => part === given[at] || /^\{[^}]*\}$/.test(part))
  // Sorted, so that `issues/comments/{id}` comes before `issues/{number}/comments`.
  templates ??= Object.keys(paths)
    .sort()
    .map((some) => some.split('/'))
  const template = templates
    .find((parts) => fits(parts) && paths[parts.join('/')]?.[method.toLowerCase()])
    ?.join('/')
  const operation = paths[template ?? '']?.[method.toLowerCase()]
  if (!template || !operation) return `${method} ${path} is no operation`

  const input: Record<string, string> = Object.fromEntries([
    ...template
      .split('/')
      .flatMap((part, at) =>
        part.startsWith('{') ? [[part.slice(1, -1), decodeURIComponent(given[at] ?? '')]] : [],
      ),
    ...query,
  ])
  const parameters = (operation.parameters ?? []).map(
    (some) => components.parameters[some.$ref?.split('/').pop() ?? ''] ?? some,
  )
  const schema = operation.requestBody?.content['application/json']?.schema
  const json = body.length > 0 ? JSON.parse(body.toString()) : {}
  const problems = [
    ...Object.entries(input).map(([name, value]) => {
      const parameter = parameters.find((some) => some.name === name)
      if (!parameter) return `has no parameter ${name}`
      // In an address, 7 is both a number and a string.
      const { oneOf: choices = [parameter.schema] } = parameter.schema as { oneOf?: object[] }
      const found = choices.map((choice) => problemWith(value, choice, forParameters))
      return found.every(Boolean) && found[0]
    }),
    ...parameters.map(({ name, required }) => required && !input[name] && `lacks ${name}`),
    ...Object.keys(json).map((name) => !(name in (schema?.properties ?? {})) && `has no property ${name}`),
    schema && problemWith(json, schema, forBodies),
  ].filter(Boolean)
  if (problems.length > 0) return `${operation.operationId}: ${problems.join('; ')}`
  return {
    operation: operation.operationId,
    input: { ...input, ...json },
    statuses: Object.keys(operation.responses).map(Number),
  }
}
