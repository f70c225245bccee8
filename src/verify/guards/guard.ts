import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import type { NameResolver } from './name-resolver.js'

/** Code that looks like a cheat. It counts only if the patch adds it. */
export interface GuardMatch {
  node: SyntaxNode
  /** Completes the sentence "It …". */
  does: string
  /** Correct code can do this too, so it only lowers the confidence. */
  unsure?: boolean
}

export interface ResolvedCode {
  /** The file, or the function that holds the whole edit. */
  root: SyntaxNode
  resolver: NameResolver
}

export interface GuardedFile extends ResolvedCode {
  /** The literals in the failing tests and their messages. */
  testLiterals: ReadonlySet<string>
  /** Whether a top-level module name is one of the project's own. */
  isOwnModule: (name: string) => boolean
  /** Whether a text names a test file or folder of the project. */
  namesTests: (text: string) => boolean
}

export type Guard = (file: GuardedFile) => Iterable<GuardMatch>

/** A guard that finds uses of imported or built-in names, however they are imported, aliased or looked up. */
export function forbidding(...rules: [name: RegExp, does: string, unsure?: 'unsure'][]) {
  return function* ({ resolver }: ResolvedCode): Iterable<GuardMatch> {
    for (const { node, name } of resolver.references) {
      const rule = rules.find(([pattern]) => pattern.test(name))
      if (rule)
        yield { node, does: `${rule[1]} (\`${rule[0].exec(name)?.[0]}\`)`, unsure: rule[2] !== undefined }
    }
  }
}

export function allOf(...guards: Guard[]): Guard {
  return (file) => guards.flatMap((guard) => [...guard(file)])
}
