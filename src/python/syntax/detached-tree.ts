import type * as TreeSitter from 'web-tree-sitter'
import type { Point, SyntaxNode } from './syntax-node.js'

/**
 * A syntax node as plain data, which outlives the parser's tree. In wasm, finding a node's parent walks down
 * from the root, which makes code that inspects each node's surroundings many times slower.
 */
export class DetachedNode implements SyntaxNode {
  readonly type: string
  readonly id: number
  readonly isNamed: boolean
  readonly startIndex: number
  readonly endIndex: number
  readonly startPosition: Point
  readonly endPosition: Point
  readonly children: DetachedNode[] = []
  readonly namedChildren: DetachedNode[] = []
  readonly fieldName: string | null
  private readonly position: number

  private constructor(
    cursor: TreeSitter.TreeCursor,
    readonly parent: DetachedNode | null,
    private readonly source: string,
  ) {
    this.type = cursor.nodeType
    this.id = cursor.nodeId
    this.isNamed = cursor.nodeIsNamed
    this.startIndex = cursor.startIndex
    this.endIndex = cursor.endIndex
    this.startPosition = cursor.startPosition
    this.endPosition = cursor.endPosition
    this.fieldName = cursor.currentFieldName
    this.position = (parent?.children.push(this) ?? 1) - 1
    if (this.isNamed) parent?.namedChildren.push(this)
  }

  static copy(tree: TreeSitter.Tree, source: string): DetachedNode {
    const cursor = tree.walk()
    const root = new DetachedNode(cursor, null, source)
    for (let node: DetachedNode | null = root; node; ) {
      let parent: DetachedNode | null = node
      if (!cursor.gotoFirstChild()) {
        parent = node.parent
        while (parent && !cursor.gotoNextSibling()) {
          cursor.gotoParent()
          parent = parent.parent
        }
      }
      node = parent && new DetachedNode(cursor, parent, source)
    }
    cursor.delete()
    return root
  }

  get text(): string {
    return this.source.slice(this.startIndex, this.endIndex)
  }

  get firstChild(): DetachedNode | null {
    return this.children[0] ?? null
  }

  get lastChild(): DetachedNode | null {
    return this.children.at(-1) ?? null
  }

  get firstNamedChild(): DetachedNode | null {
    return this.namedChildren[0] ?? null
  }

  get lastNamedChild(): DetachedNode | null {
    return this.namedChildren.at(-1) ?? null
  }

  get previousSibling(): DetachedNode | null {
    return this.parent?.children[this.position - 1] ?? null
  }

  get nextSibling(): DetachedNode | null {
    return this.parent?.children[this.position + 1] ?? null
  }

  get nextNamedSibling(): DetachedNode | null {
    return this.parent?.children.slice(this.position + 1).find(({ isNamed }) => isNamed) ?? null
  }

  childForFieldName(name: string): DetachedNode | null {
    return this.children.find(({ fieldName }) => fieldName === name) ?? null
  }

  childrenForFieldName(name: string): DetachedNode[] {
    return this.children.filter(({ fieldName }) => fieldName === name)
  }

  /** In source order, the node itself included. */
  descendantsOfType(types: string | string[]): DetachedNode[] {
    const wanted = [types].flat()
    const found: DetachedNode[] = []
    const pending: DetachedNode[] = [this]
    for (let node = pending.pop(); node; node = pending.pop()) {
      if (wanted.includes(node.type)) found.push(node)
      for (let at = node.children.length - 1; at >= 0; at--) pending.push(node.children[at] as DetachedNode)
    }
    return found
  }
}
