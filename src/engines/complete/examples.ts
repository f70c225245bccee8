import { groupBy } from '../../core/collections.js'
import type { FileSpanEdit } from '../../core/patches/spans.js'
import { code } from '../../core/text/words.js'
import { closest, field, lineOf } from '../../python/syntax/nodes.js'
import { argumentsOf, calleeOf, keywordOf } from '../../python/syntax/signatures.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import { codeOf, codePartsOf, similarity, tokensIn } from '../../python/syntax/tree-diff.js'
import type { Change, ChangedFile } from './change.js'
import { type Completion, replacing, type Site } from './completion.js'
import { oddsOfTaking } from './dangling/unread.js'
import { addArgument, insertBeside, isStatement, remove } from './edits.js'
import { indentAt, Pattern, reindented } from './patterns.js'

/** An edit of more tokens is new logic, and no example for another place. */
const MOST_TOKENS = 80
const MOST_SINGLES = 12
const CONTEXT_LEVELS = 3

/** One of the author's edits, with the other places where it could be made. */
interface Example {
  /** Completes the sentence "The change …". */
  did: string
  prior: number
  sites: (Site & { changes: FileSpanEdit[] })[]
}

/** Repeats the author's own edits at similar places. */
export function byExample(change: Change): Completion[] {
  const examples = change.changed.flatMap((file) =>
    file.edits.flatMap((edit) => {
      const nodes = edit.kind === 'replace' ? [edit.old, edit.now] : ['now' in edit ? edit.now : edit.old]
      if (nodes.some((node) => tokensIn(node).length > MOST_TOKENS)) return []
      const changed =
        'old' in edit ? edit.old : [...file.matches].find(([, now]) => now === edit.now.parent)?.[0]
      const own =
        edit.kind === 'insert'
          ? insertions(edit.now, file, change)
          : edit.kind === 'delete'
            ? deletions(edit.old, change)
            : []
      const all = [...own, ...replacements(edit.kind === 'delete' ? changed?.parent : changed, file, change)]
      return file.isTest ? all.map((each) => ({ ...each, prior: each.prior / 3 })) : all
    }),
  )
  return [...groupBy(examples, ({ did, prior }) => `${did} ${prior}`).values()].flatMap(
    ([example, ...repeats]) =>
      // An edit that the author made several times is more likely a rule.
      example
        ? completionsOf({ ...example, prior: Math.min(1, example.prior * (1 + repeats.length / 4)) }, change)
        : [],
  )
}

/** All the places at once, those of one function or file, and each by itself. */
function completionsOf({ did, prior, sites }: Example, change: Change): Completion[] {
  const weighed = sites
    .filter(({ changes }) => changes.length > 0)
    .map((site) => ({ ...site, suspicion: change.suspicionOf(site) }))
  const singles = weighed.toSorted((a, b) => b.suspicion - a.suspicion).slice(0, MOST_SINGLES)
  const groups = [
    ...singles.map((site) => [site]),
    ...groupBy(weighed, ({ file, node }) => `${file} ${closest(node, 'function_definition')?.id}`).values(),
    ...groupBy(weighed, ({ file }) => file).values(),
    weighed,
  ]
  return groups.flatMap((group) => {
    const suspicion = Math.max(0, ...group.map((site) => site.suspicion))
    // A rule with few places left is more likely to hold for them.
    const weight = (group.length === 1 ? 1 : 0.8) / weighed.length ** 0.25
    return suspicion === 0
      ? []
      : {
          changes: group.flatMap(({ changes }) => changes),
          explanation: did,
          prior: prior * suspicion * weight,
        }
  })
}

/** The edit by itself, and with more and more of the code around it. */
function replacements(start: SyntaxNode | null | undefined, file: ChangedFile, change: Change): Example[] {
  const examples: Example[] = []
  const text = change.files.text(file.path)
  let old = start
  for (let level = 0; old && level < CONTEXT_LEVELS; level++, old = isStatement(old) ? null : old.parent) {
    const now = file.matches.get(old)
    if (!now || tokensIn(old).length > MOST_TOKENS || /^(module|block)$/.test(old.type)) break
    const did = `replaces ${code(old.text)} with ${code(now.text)}`
    const isLeaf = codePartsOf(old).length === 0
    const isSpecific = !isLeaf || /^(identifier|string)$/.test(old.type)
    const patterns = [
      [Pattern.withHoles(old, now, text), isLeaf ? (isSpecific ? 0.6 : 0.15) : 0.8],
      [Pattern.general(old, now, text), 0.6],
    ] as const
    for (const [pattern, prior] of patterns)
      if (pattern) examples.push({ did, prior, sites: sitesOf(pattern, change) })
  }
  return examples
}

function sitesOf(pattern: Pattern, change: Change): Example['sites'] {
  const { old, now } = pattern
  const sites = change.find(old.type, pattern.words).flatMap((site) => {
    const { file, node } = site
    const text = pattern.rewrite(node, indentAt(change.files.text(file), node.startIndex))
    const isDone = [node, node.parent, node.parent?.parent ?? null].some((each) => pattern.isResult(each))
    return text === undefined || isDone || change.isWritten(site)
      ? []
      : { ...site, changes: [replacing(site, text)] }
  })
  // A name is also written as a string, in `__all__`, `__slots__` and `getattr`.
  const quoted =
    old.type === 'identifier' && now.type === 'identifier' ? change.find('string_content', [old.text]) : []
  const strings = quoted.filter(({ node }) => node.text === old.text)
  return [...sites, ...strings.map((site) => ({ ...site, changes: [replacing(site, now.text)] }))]
}

function deletions(old: SyntaxNode, change: Change): Example[] {
  const isAlike = (node: SyntaxNode) =>
    codeOf(node) === codeOf(old) || (!!keywordOf(old) && keywordOf(node) === keywordOf(old))
  const sites = change
    .find(old.type, old.text.match(/\w+/)?.slice(0, 1) ?? [])
    .filter(
      (site) => isAlike(site.node) && site.node.parent?.type === old.parent?.type && !change.isWritten(site),
    )
    .map((site) => ({ ...site, changes: remove(site, change.files) }))
  return [{ did: `removes ${code(old.text)}`, prior: 0.5, sites }]
}

function insertions(now: SyntaxNode, file: ChangedFile, change: Change): Example[] {
  const { files } = change
  const siblings = codePartsOf(now.parent)
  const text = reindented(
    now.text,
    isStatement(now) ? indentAt(files.text(file.path), now.startIndex) : '',
    '',
  )
  const lacks = (holder: SyntaxNode | null | undefined) =>
    !codePartsOf(holder).some(
      (each) => codeOf(each) === codeOf(now) || (keywordOf(now) && keywordOf(each) === keywordOf(now)),
    )
  const fits = (call?: SyntaxNode | null) => {
    const keyword = now.type === 'dictionary_splat' ? '**' : keywordOf(now)
    return !keyword || call?.type !== 'call' || oddsOfTaking(call, keyword, change) > 0
  }
  const did = `adds ${code(now.text)} at \`${file.path}:${lineOf(now)}\``

  const besides = (['after', 'before'] as const).flatMap((side) => {
    const anchor = siblings[siblings.indexOf(now) + (side === 'after' ? -1 : 1)]
    const alike = anchor
      ? change.find(anchor.type, []).filter(({ node }) => node.parent?.type === now.parent?.type)
      : []
    return [1, 0.6].map((least) => ({
      did,
      prior: least === 1 ? 0.6 : 0.3,
      sites: alike
        .filter(
          ({ node }) =>
            anchor &&
            node !== anchor &&
            similarity(node, anchor) >= least &&
            lacks(node.parent) &&
            fits(node.parent?.parent),
        )
        .map((site) => ({ ...site, changes: insertBeside(site, side, text, files) })),
    }))
  })
  const call = now.parent?.type === 'argument_list' ? now.parent.parent : undefined
  if (call?.type !== 'call') return besides
  const position = siblings.indexOf(now)
  const sites = change
    .find('call', [calleeOf(call)])
    .filter(({ node }) => calleeOf(node) === calleeOf(call) && lacks(field(node, 'arguments')))
    .map((site) => {
      const next = keywordOf(now) ? undefined : argumentsOf(site.node)[position]
      const changes = next
        ? insertBeside({ ...site, node: next }, 'before', text, files)
        : addArgument(site, text, files)
      return { ...site, changes }
    })
  return [{ did: `passes ${code(now.text)} to \`${calleeOf(call)}\``, prior: 0.8, sites }, ...besides]
}
