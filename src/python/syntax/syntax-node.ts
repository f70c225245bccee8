export interface Point {
  row: number
  column: number
}

/** What Regreen uses of tree-sitter's nodes. */
export interface SyntaxNode {
  readonly type: string
  readonly id: number
  readonly text: string
  readonly startIndex: number
  readonly endIndex: number
  readonly startPosition: Point
  readonly endPosition: Point
  readonly parent: SyntaxNode | null
  readonly children: SyntaxNode[]
  readonly namedChildren: SyntaxNode[]
  readonly firstChild: SyntaxNode | null
  readonly lastChild: SyntaxNode | null
  readonly firstNamedChild: SyntaxNode | null
  readonly lastNamedChild: SyntaxNode | null
  readonly previousSibling: SyntaxNode | null
  readonly nextSibling: SyntaxNode | null
  readonly nextNamedSibling: SyntaxNode | null
  childForFieldName(name: string): SyntaxNode | null
  childrenForFieldName(name: string): SyntaxNode[]
  descendantsOfType(types: string | string[]): SyntaxNode[]
}
