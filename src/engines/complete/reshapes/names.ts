import { closest, field } from '../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import { similarity } from '../../../python/syntax/tree-diff.js'
import { moduleOf } from '../../../source/imports.js'
import { fileOfModule } from '../../../source/modules.js'
import type { Change, ChangedFile } from '../change.js'
import { type Completion, replacing, type Site } from '../completion.js'
import { addImport, remove } from '../edits.js'
import { completionsFor } from './adaptation.js'
import type { Member, Reshape } from './members.js'
import { expressionOf, type Reference, referencesTo, stemOf } from './references.js'

const dottedName = ({ owner, name }: Member) => `\`${[owner, name].filter(Boolean).join('.')}\``

/** For a member that is renamed, moved to another module, or deleted. */
export function followName({ old, now }: Reshape, change: Change): Completion[] {
  const isMoved = !!now && !old.owner && now.file !== old.file
  if (now && now.name === old.name && !isMoved) return []
  if (!old.owner && isStillProvided(old, change)) return []
  const references = referencesTo(old, old.name, change)
  if (!now) {
    // Only a list of names can simply do without it.
    const listed = references.map((each) => ({ ...each, node: listItemOf(each.node) }))
    const places = listed.flatMap(({ node, ...rest }) =>
      node ? { ...rest, node, changes: remove({ ...rest, node }, change.files) } : [],
    )
    return places.length === references.length
      ? completionsFor(`deletes ${dottedName(old)}`, places, change)
      : []
  }
  const places = references.map((reference) => ({
    ...reference,
    changes: (isMoved && moved(reference, old, now, change)) || renamed(reference, old, now),
  }))
  const did = [
    now.name !== old.name && `renames ${dottedName(old)} to \`${now.name}\``,
    isMoved && `moves ${dottedName(now)} to \`${now.file}\``,
  ]
  return completionsFor(did.filter(Boolean).join(' and '), places, change)
}

const renamed = (site: Site, old: Member, now: Member) =>
  old.name === now.name ? [] : [replacing(site, site.node.text.slice(0, -old.name.length) + now.name)]

function isStillProvided({ file, name }: Member, { files }: Change): boolean {
  return files.index.outline(file).imports.some((each) => each.as === name)
}

function listItemOf(node: SyntaxNode): SyntaxNode | undefined {
  if (closest(node, 'import_from_statement'))
    return closest(node, 'aliased_import') ?? node.parent ?? undefined
  return node.type === 'string_content' && /^(list|tuple)$/.test(node.parent?.parent?.type ?? '')
    ? (node.parent ?? undefined)
    : undefined
}

function moved(reference: Reference, old: Member, now: Member, { files }: Change) {
  const { file, node } = reference
  const module = moduleOf(now.file, file, files.index)
  const line = `from ${module} import ${now.name}`
  const from = closest(node, 'import_from_statement')
  const source = field(from, 'module_name')
  if (from && source) {
    if (!source.text.split('.').includes(stemOf(old.file))) return undefined
    const item = listItemOf(node) ?? node
    const isImported = files.index.outline(file).imports.some((each) => each.module === module)
    if (from.childrenForFieldName('name').length === 1 && !isImported)
      return [replacing({ file, node: source }, module), ...renamed(reference, old, now)]
    return [
      ...remove({ file, node: item }, files),
      ...addImport(file, line + item.text.slice(old.name.length), files),
    ]
  }
  if (node.type === 'string_content')
    return node.text.endsWith(`${stemOf(old.file)}.${old.name}`)
      ? [replacing(reference, `${moduleOf(now.file, '', files.index)}.${now.name}`)]
      : undefined
  const whole = expressionOf(node)
  const isViaOldModule = whole !== node && whole.text.endsWith(`${stemOf(old.file)}.${old.name}`)
  const needsImport = isViaOldModule || (file === old.file && whole === node)
  return needsImport
    ? [replacing({ file, node: whole }, now.name), ...(file === now.file ? [] : addImport(file, line, files))]
    : undefined
}

/** A deleted module and the new one that has its code. */
export function movedModules({ changed }: Change): [old: ChangedFile, now: ChangedFile][] {
  const source = changed.filter(({ isTest }) => !isTest)
  const added = source.filter(({ old }) => old.children.length === 0)
  return source
    .filter(({ old, now }) => old.children.length > 0 && now.children.length === 0)
    .flatMap((gone) =>
      added
        .filter(({ now }) => similarity(gone.old, now) > 0.7)
        .slice(0, 1)
        .map((each): [ChangedFile, ChangedFile] => [gone, each]),
    )
}

export function followModule([gone, added]: [ChangedFile, ChangedFile], change: Change): Completion[] {
  const { index } = change.files
  const [before, after] = [gone, added].map(({ path }) => moduleOf(path, '', index)) as [string, string]
  const [oldStem, newStem] = [stemOf(gone.path), stemOf(added.path)]
  const isSameFolder = before.slice(0, -oldStem.length) === after.slice(0, -newStem.length)
  const newText = ({ file, node }: Site) => {
    const { text, type } = node
    const [first] = node.descendantsOfType('identifier')
    const imported = first && change.scopesOf(file).originsOf(first)[0]?.imported
    if (type === 'relative_import')
      return text.endsWith(`.${oldStem}`) && !fileOfModule(text, file, index)
        ? isSameFolder
          ? text.slice(0, -oldStem.length) + newStem
          : moduleOf(added.path, file, index)
        : undefined
    if (type === 'string_content')
      return text.startsWith(`${before}.`) ? after + text.slice(before.length) : undefined
    const isImported =
      type === 'dotted_name' &&
      closest(node, 'import_from_statement', 'import_statement') &&
      node.parent?.type !== 'relative_import'
    if (
      text === before &&
      (isImported ||
        (imported &&
          expressionOf(node) === node &&
          type !== 'dotted_name' &&
          node.parent?.type !== 'dotted_name'))
    )
      return after
    // After `from package import module`.
    const isByStem =
      text === oldStem &&
      isSameFolder &&
      (isImported ||
        (type === 'identifier' && imported?.endsWith(`.${oldStem}`) && expressionOf(node) === node))
    return isByStem ? newStem : undefined
  }
  const places = change
    .find(['relative_import', 'dotted_name', 'attribute', 'identifier', 'string_content'], [oldStem])
    .flatMap((site) => {
      const text = newText(site)
      return text ? { ...site, isCertain: true, changes: [replacing(site, text)] } : []
    })
  return completionsFor(`moves \`${gone.path}\` to \`${added.path}\``, places, change)
}
