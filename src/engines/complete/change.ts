import { getOrAdd } from '../../core/collections.js'
import { textOf } from '../../core/text/text.js'
import type { Baseline, Failure, Patch } from '../../core/types.js'
import { closest, endLineOf, lineOf } from '../../python/syntax/nodes.js'
import { parseDetached } from '../../python/syntax/parser.js'
import { Scopes } from '../../python/syntax/scopes.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import { diffTrees, type TreeDiff } from '../../python/syntax/tree-diff.js'
import { saidBy } from '../../python/tracebacks.js'
import type { EditableFiles } from '../../source/editable-files.js'
import { isPython } from '../../source/source-index.js'
import type { Site } from './completion.js'

/** A larger change is seldom one refactoring, and takes long to compare. */
const MOST_FILES = 80

export interface ChangedFile extends TreeDiff {
  path: string
  /** An empty module stands for a file that does not exist. */
  old: SyntaxNode
  now: SyntaxNode
  isTest: boolean
}

export interface ChangeInputs {
  files: EditableFiles
  /** The files in which to look for missed places. */
  targets: string[]
  isTestCode: (path: string) => boolean
  failures: readonly Failure[]
  coverage?: Baseline['coverage']
}

/** The author's change as edits of syntax trees, and the code that it may have missed. */
export class Change {
  readonly changed: ChangedFile[]
  /** The failures' messages. */
  readonly said: string
  private readonly scopes = new Map<string, Scopes>()
  private readonly linesRun = new Map<string, Set<number>>()

  /** `back` leads from the checkout to the revision before the change. */
  constructor(
    back: Patch,
    readonly inputs: ChangeInputs,
  ) {
    const { files, isTestCode, failures } = inputs
    const sourceFirst = back
      .filter(({ path }) => isPython(path))
      .sort((a, b) => Number(isTestCode(a.path)) - Number(isTestCode(b.path)))
    this.changed = sourceFirst.slice(0, MOST_FILES).map(({ path, after }) => {
      const [old, now] = [parseDetached(files.parse, textOf(after)), files.root(path)]
      return { path, old, now, isTest: isTestCode(path), ...diffTrees(old, now) }
    })
    this.said = [...new Set(failures.map(saidBy))].join('\n')
  }

  get files(): EditableFiles {
    return this.inputs.files
  }

  /** The changed files in which something may be edited. */
  get changedTargets(): ChangedFile[] {
    return this.changed.filter(({ path }) => this.inputs.targets.includes(path))
  }

  /** The nodes of these types, in the files that hold all the words. */
  find(types: string | string[], words: readonly string[], among = this.inputs.targets): Site[] {
    return among
      .filter((file) => words.every((word) => this.files.text(file).includes(word)))
      .flatMap((file) =>
        this.files
          .root(file)
          .descendantsOfType(types)
          .map((node) => ({ file, node })),
      )
  }

  /** The functions and classes of this name, anywhere in the project. */
  definitionsOf(name: string): Site[] {
    const { index } = this.files
    const holders = index.files.filter((file) =>
      index.outline(file).definitions.some((each) => `.${each.name}`.endsWith(`.${name}`)),
    )
    return this.find(['function_definition', 'class_definition'], [], holders).filter(
      ({ node }) => node.childForFieldName('name')?.text === name,
    )
  }

  scopesOf(file: string): Scopes {
    return getOrAdd(this.scopes, file, () => new Scopes(this.files.root(file)))
  }

  /** Whether the node lies in code that the change has written. */
  isWritten({ file, node }: Site): boolean {
    const edits = this.changed.find(({ path }) => path === file)?.edits ?? []
    return edits.some((edit) => edit.kind !== 'delete' && holds(edit.now, node))
  }

  /** From 0 to 1: how much the failures point at a place. */
  suspicionOf({ file, node }: Site): number {
    const { failures, coverage } = this.inputs
    const statement = /statement$|definition$/.test(node.type)
      ? node
      : (closest(node, 'expression_statement', 'return_statement') ?? node)
    const [first, last] = [lineOf(statement), endLineOf(statement)]
    if (
      failures.some(({ frames }) =>
        frames.some((each) => each.file === file && first <= each.line && each.line <= last),
      )
    )
      return 1
    const owner = node.type === 'function_definition' ? node : closest(node, 'function_definition')
    if (!owner) return 0.4
    if (!coverage || failures.some(({ id }) => !id.includes('::'))) return 0.3
    const run = getOrAdd(this.linesRun, file, () =>
      coverage.linesRunBy(file, new Set(failures.map(({ id }) => id))),
    )
    const runs = (from: number, to: number) => [...run].some((line) => from <= line && line <= to)
    if (runs(first, last)) return 0.7
    // A signature runs at import, and an insertion may follow a line that did not run.
    return runs(lineOf(owner), endLineOf(owner)) ? (closest(node, 'parameters') ? 0.7 : 0.2) : 0
  }
}

export const holds = (outer: SyntaxNode, inner: SyntaxNode) =>
  outer.startIndex <= inner.startIndex && inner.endIndex <= outer.endIndex
