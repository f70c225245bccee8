import { groupBy } from '../../core/collections.js'
import type { TextEdit } from '../../core/patches/spans.js'
import { dottedName, type Importable, type Replacement } from '../../python/replacements.js'
import { importSpan } from '../../python/syntax/layout.js'
import { withoutItem } from '../../python/syntax/lists.js'
import { field, isField, partsOf } from '../../python/syntax/nodes.js'
import { lastName } from '../../python/syntax/outline.js'
import { argumentsOf, calleeOf, keywordOf } from '../../python/syntax/signatures.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import { editImport, type ImportChange, replacing } from './imports.js'
import { type ImportedItem, isGuarded, Uses } from './uses.js'

const localNameOf = ({ alias, module, name }: ImportedItem) =>
  alias ?? (module ? name : name.split('.', 1)[0])

const rootOf = (node: SyntaxNode): SyntaxNode =>
  node.type === 'attribute' ? rootOf(field(node, 'object') ?? node) : node

/** Applies replacements at every use in one file, and keeps its imports in step. */
export class Rewrite {
  private readonly uses: Uses
  private readonly edits: TextEdit[] = []
  private readonly neededImports = new Set<string>()
  /** The names whose use an edit has taken away. */
  private readonly dropped = new Set<number>()
  private readonly imports: ImportedItem[]

  constructor(
    private readonly root: SyntaxNode,
    private readonly text: string,
  ) {
    this.uses = new Uses(root)
    this.imports = this.uses.imports
  }

  apply(replacements: readonly Replacement[]): TextEdit[] {
    const { references } = this.uses
    for (const replacement of replacements) {
      const own = references.filter(({ node, dotted }) => dotted === replacement.from && !isGuarded(node))
      if (replacement.kind === 'member') this.renameMember(replacement.from, replacement.to)
      else if (replacement.kind === 'keyword') this.changeKeyword(replacement)
      else if (replacement.kind === 'naive-utc')
        for (const { node } of own) this.addTimeZone(node, replacement.to)
      else for (const { node } of own) this.rename(node, replacement.from, replacement.to)
    }
    const changes = this.imports.map((item): ImportChange => {
      const own = references.filter(({ node }) => node.text === localNameOf(item))
      const isUnused = own.length > 0 && own.every(({ node }) => this.dropped.has(node.id))
      return [item, isGuarded(item.node) ? undefined : isUnused ? null : targetOf(item, replacements)]
    })
    this.reuseLines(changes)
    for (const statement of groupBy(changes, ([item]) => item.statement.id).values())
      if (statement.some(([, to]) => to !== undefined)) this.edits.push(...editImport(statement, this.text))
    for (const line of this.neededImports) this.addImport(line)
    return this.edits
  }

  /** A new import takes the line of one that is no longer needed. */
  private reuseLines(changes: ImportChange[]): void {
    for (const change of changes.filter(([{ alias }, to]) => to === null && !alias)) {
      const [line] = this.neededImports
      if (!line?.startsWith('import ') || change[0].module || change[0].statement.parent?.type !== 'module')
        continue
      change[1] = { module: line.slice('import '.length), name: '' }
      this.neededImports.delete(line)
    }
  }

  private addImport(line: string): void {
    const [, module, name] = /^from (\S+) import (.*)/.exec(line) ?? []
    const last = this.imports.findLast(
      (each) => each.module === module && each.statement.parent?.type === 'module',
    )
    const edit = last
      ? { start: last.node.endIndex, end: last.node.endIndex, text: `, ${name}` }
      : importSpan(line, this.root.firstChild ?? this.root, this.text)
    if (edit) this.edits.push(edit)
  }

  private rename(node: SyntaxNode, from: string, to: Importable): void {
    if (node.type === 'attribute') this.edits.push(replacing(node, this.spell(to, node)))
    // A name that `from … import` binds follows its import, unless it has an alias.
    else if (node.text === lastName(from)) this.edits.push(replacing(node, lastName(dottedName(to))))
  }

  /** How to write the target in place of `use`, with the names that the file has imported where possible. */
  private spell(to: Importable, use: SyntaxNode): string {
    const target = dottedName(to)
    for (let holder = field(use, 'object'); holder; holder = field(holder, 'object')) {
      const dotted = this.uses.dottedOf(holder)
      if (!target.startsWith(`${dotted}.`)) continue
      const isImported = this.imports.some((each) => `${each.dotted}.`.startsWith(`${to.module}.`))
      if (holder.text === dotted && to.module.length > dotted.length && !isImported)
        this.neededImports.add(`import ${to.module}`)
      return holder.text + target.slice(dotted?.length)
    }
    this.dropped.add(rootOf(use).id)
    return this.reach(to, use)
  }

  private reach(to: Importable, near: SyntaxNode): string {
    const target = dottedName(to)
    if (to.module === 'builtins' && !this.uses.isTaken(to.name, near)) return to.name
    const known = this.imports.find(
      ({ dotted, statement }) => statement.parent?.type === 'module' && [target, to.module].includes(dotted),
    )
    if (known) return (known.alias ?? known.name) + target.slice(known.dotted.length)
    const isTaken = this.uses.isTaken(to.module.split('.', 1)[0] ?? '', near)
    const prefersFrom = isTaken || this.imports.some(({ module }) => module === to.module)
    this.neededImports.add(prefersFrom ? `from ${to.module} import ${to.name}` : `import ${to.module}`)
    return prefersFrom ? to.name : target
  }

  /** `utcnow()` becomes `now(timezone.utc).replace(tzinfo=None)`, which is the same value. */
  private addTimeZone(node: SyntaxNode, method: string): void {
    const list = isField(node, 'function') ? field(node.parent, 'arguments') : undefined
    const isFactory = method === 'now' && /^(keyword_argument|argument_list)$/.test(node.parent?.type ?? '')
    if (node.type !== 'attribute' || !(list || isFactory)) return
    const zone = `${this.reach({ module: 'datetime', name: 'timezone' }, node)}.utc`
    const callee = `${field(node, 'object')?.text}.${method}`
    const naive = ').replace(tzinfo=None)'
    if (!list) {
      this.edits.push(replacing(node, `lambda: ${callee}(${zone}${naive}`))
      return
    }
    const last = partsOf(list).at(-1)
    const start = last?.endIndex ?? list.startIndex + 1
    this.edits.push(replacing(node, callee), {
      start,
      end: list.endIndex,
      text: `${last ? ', ' : ''}${zone}${naive}`,
    })
  }

  /** An attribute of an imported module, such as `six.iteritems`, is another thing of the same name. */
  private renameMember(from: string, to: string): void {
    for (const node of this.root.descendantsOfType('attribute')) {
      const [holder, name] = [field(node, 'object'), field(node, 'attribute')]
      const isOfModule = this.imports.some(
        ({ dotted, module }) => !module && dotted === this.uses.dottedOf(holder),
      )
      if (name?.text === from && !isOfModule && !isGuarded(node)) this.edits.push(replacing(name, to))
    }
  }

  private changeKeyword({ callee, from, to, isInherited }: Extract<Replacement, { kind: 'keyword' }>): void {
    for (const call of this.root.descendantsOfType('call')) {
      const dotted = this.uses.dottedOf(field(call, 'function'))
      const isSibling =
        isInherited && /^[A-Z]/.test(calleeOf(call)) && dotted?.replace(/\w+$/, lastName(callee)) === callee
      const isCallee = callee.includes('.') ? dotted === callee || isSibling : calleeOf(call) === callee
      const given = isCallee && !isGuarded(call) ? argumentsOf(call) : []
      const at = given.findIndex((each) => keywordOf(each) === from)
      const name = field(given[at], 'name')
      if (name) this.edits.push(to ? replacing(name, to) : withoutItem(given, at))
    }
  }
}

/** What an import should name from now on. Null if that is built in, and undefined if it stays. */
function targetOf(item: ImportedItem, replacements: readonly Replacement[]): Importable | null | undefined {
  for (const replacement of replacements) {
    if (replacement.kind !== 'name' || !`${item.dotted}.`.startsWith(`${replacement.from}.`)) continue
    if (replacement.to.module === 'builtins' && !item.alias) return null
    const dotted = dottedName(replacement.to) + item.dotted.slice(replacement.from.length)
    const name = item.module && dotted.includes('.') ? lastName(dotted) : ''
    return { module: name ? dotted.slice(0, -name.length - 1) : dotted, name }
  }
  return undefined
}
