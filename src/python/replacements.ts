/** A name that can be imported: `name` in `module`. The name is empty for the module itself. */
export interface Importable {
  module: string
  name: string
}

/** What to write in place of something that a release has removed or deprecated. */
export type Replacement = {
  /** Whether the new code is known to mean just what the old code meant. */
  isExact: boolean
} & (
  | { kind: 'name'; from: string; to: Importable }
  /** An attribute of an object whose class the code does not show. */
  | { kind: 'member'; from: string; to: string }
  /** A keyword of the calls of `callee`. Without `to`, the argument is dropped. */
  | {
      kind: 'keyword'
      callee: string
      from: string
      to?: string
      /** It is a base class's keyword, so the other classes in the callee's module take it too. */
      isInherited?: boolean
    }
  /** A class method of `datetime` that gives UTC without a time zone, and the one that takes a time zone. */
  | { kind: 'naive-utc'; from: string; to: string }
)

export const dottedName = ({ module, name }: Importable) => [module, name].filter(Boolean).join('.')
