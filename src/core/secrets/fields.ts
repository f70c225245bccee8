/**
 * How a string in a report, the memory or a trajectory is masked, by the name of its field. `exact` strings
 * come from a fixed set or from git, and stay unmasked because programs read them. A `name` is an identifier
 * from the project or from Regreen.
 */
export type FieldKind = 'exact' | 'name' | 'test' | 'diff' | 'text'

const FIELDS: [FieldKind, string][] = [
  ['exact', 'conclusion status stopped engine confidence kind fate role purpose'],
  ['exact', 'commit base python shard file date print'],
  ['name', 'name function model'],
  ['test', 'id tests callId'],
  ['diff', 'diff testPatch'],
]

const KINDS = new Map(
  FIELDS.flatMap(([kind, names]) => names.split(' ').map((name) => [name, kind] as const)),
)

/**
 * A copy of plain data with `change` applied to every string. An array's items count as the array's field.
 */
export function mapStrings<T>(data: T, change: (text: string, kind: FieldKind) => string): T {
  const map = (value: unknown, field: string): unknown => {
    if (typeof value === 'string') return change(value, KINDS.get(field) ?? 'text')
    if (Array.isArray(value)) return value.map((item) => map(item, field))
    if (typeof value !== 'object' || value === null) return value
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, map(item, key)]))
  }
  return map(JSON.parse(JSON.stringify(data)), '') as T
}
