import { posix } from 'node:path'
import { undefinedNames } from '../../../python/analysis/undefined-names.js'
import { closest, field, isField, lineOf, partsOf } from '../../../python/syntax/nodes.js'
import { calleeOf, classOf, keywordOf, nameOf, signatureOf } from '../../../python/syntax/signatures.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import { codePartsOf } from '../../../python/syntax/tree-diff.js'
import { importsOf, moduleOf } from '../../../source/imports.js'
import type { Change } from '../change.js'
import type { Completion, Site } from '../completion.js'
import { addImport, append, insertBeside } from '../edits.js'
import { membersOf } from '../reshapes/members.js'

// The change uses a name, and has left out the place that provides it.

const STARTING_VALUES = ['None', 'False', '[]', '{}', '0', 'set()', 'True', '""']
const MOST_IMPORTS = 3

export function provideNames(change: Change): Completion[] {
  const named = (pattern: RegExp) => [
    ...new Set([...change.said.matchAll(pattern)].map((match) => match[1] ?? '')),
  ]
  return [
    ...forUndefined(change),
    ...named(/unexpected keyword argument '(\w+)'/g).flatMap((name) => forKeyword(name, change)),
    ...named(/(\w+)\(\) takes .* positional arguments? but/g).flatMap((name) => forPositional(name, change)),
    ...named(/(?:has no attribute|cannot import name) '(\w+)'/g).flatMap((name) => [
      ...forAttribute(name, change),
      ...forExport(name, change),
    ]),
    ...named(/name '(\w+)' is not defined/g).flatMap((name) => forExport(name, change)),
    // `from package import name` has found the module in place of its function of the same name.
    ...(change.said.includes("'module' object is not callable") ? change.changed : []).flatMap(({ path }) =>
      forExport(posix.basename(path, '.py'), change),
    ),
  ]
}

function forUndefined(change: Change): Completion[] {
  const { files } = change
  const missing = change.changedTargets.flatMap(({ path: file, old, now }) => {
    const had = new Set(undefinedNames({ root: old, part: old }).map(({ name }) => name))
    const uses = undefinedNames({ root: now, part: now }).filter(({ name }) => !had.has(name))
    return uses
      .filter(({ name }, at) => uses.findIndex((each) => each.name === name) === at)
      .map((use) => ({ ...use, file }))
  })
  const imports = missing.map(({ file, name }) =>
    importsOf(name, file, files.index)
      .slice(0, MOST_IMPORTS)
      .map((line) => addImport(file, line, files)),
  )
  const explanation = `uses \`${missing[0]?.name}\` without importing it`
  const imported = [0, 1, 2].flatMap((rank) => {
    const changes = imports.flatMap((choices) => choices[rank] ?? choices[0] ?? [])
    const isCertain = imports.every((choices) => choices.length === 1)
    return changes.length > 0 ? { changes, explanation, prior: 0.95 - rank / 10, isCertain } : []
  })
  const declared = missing.flatMap(({ file, name, line }) => {
    const use = files
      .root(file)
      .descendantsOfType('identifier')
      .find((each) => each.text === name && lineOf(each) === line)
    const owner = use && closest(use, 'function_definition')
    return owner ? addParameter({ file, node: owner }, name, change) : []
  })
  return [...imported, ...declared]
}

/** Copies the parameter from another function that has it, and otherwise guesses its default. */
function addParameter({ file, node }: Site, name: string, change: Change): Completion[] {
  const list = field(node, 'parameters')
  const { parameters } = signatureOf(node)
  if (!list || parameters.some((each) => each.name === name)) return []
  const models = change
    .find('function_definition', [name])
    .flatMap((site) =>
      signatureOf(site.node)
        .parameters.filter((each) => each.name === name)
        .map((each) => ({ text: each.node.text, isNew: change.isWritten({ ...site, node: each.node }) })),
    )
    .sort((a, b) => Number(b.isNew) - Number(a.isNew))
  const copied = [...new Set(models.map(({ text }) => text))].slice(0, 3)
  const guessed = [name, ...['None', 'False', 'True'].map((value) => `${name}=${value}`)]
  const firstOptional = parameters.find((each) => each.default)
  return [...copied, ...guessed].map((text, rank) => ({
    changes:
      firstOptional && !text.includes('=')
        ? insertBeside({ file, node: firstOptional.node }, 'before', text, change.files)
        : append({ file, node: list }, text, change.files),
    explanation: `uses \`${name}\` as a parameter of \`${nameOf(node)}\``,
    prior: (rank < copied.length ? 0.8 : 0.5) - rank / 50,
  }))
}

function functionsCalled(name: string, change: Change): Site[] {
  return change
    .definitionsOf(name)
    .filter(({ file }) => change.inputs.targets.includes(file))
    .flatMap(({ file, node }) => {
      const inner =
        node.type === 'class_definition'
          ? node.descendantsOfType('function_definition').find((each) => nameOf(each) === '__init__')
          : node
      return inner ? { file, node: inner } : []
    })
}

/** Only where the body reads the name: a parameter that is accepted and ignored would hide the missing work. */
function forKeyword(name: string, change: Change): Completion[] {
  const calls = change
    .find(
      'keyword_argument',
      [name],
      change.changed.map(({ path }) => path),
    )
    .filter(({ node }) => keywordOf(node) === name)
  const callees = new Set(calls.map(({ node }) => calleeOf(closest(node, 'call') ?? node)))
  return [...callees]
    .flatMap((callee) => functionsCalled(callee, change))
    .filter(({ node }) =>
      field(node, 'body')
        ?.descendantsOfType('identifier')
        .some(({ text }) => text === name),
    )
    .flatMap((site) => addParameter(site, name, change))
}

/** A method that overrides one to which the change has added a parameter. */
function forPositional(name: string, change: Change): Completion[] {
  const definitions = functionsCalled(name, change)
  const added = definitions.flatMap((site) =>
    signatureOf(site.node).parameters.filter(({ node }) => change.isWritten({ ...site, node })),
  )
  return added.flatMap((parameter) =>
    definitions.flatMap((site) => addParameter(site, parameter.name, change).slice(0, 1)),
  )
}

function forAttribute(name: string, change: Change): Completion[] {
  const uses = change
    .find('attribute', [`self.${name}`])
    .filter((site) => site.node.text === `self.${name}` && change.isWritten(site))
  const classes = [...new Map(uses.map(({ file, node }) => [closest(node, 'class_definition'), file]))]
  return classes.flatMap(([owner, file]) => {
    const start = owner
      ?.descendantsOfType('function_definition')
      .find((each) => nameOf(each) === '__init__' && classOf(each) === owner)
    const body = codePartsOf(field(start, 'body'))
    const last = body.findLast(({ text }) => /^self\.\w+(: [^=]+)? = /.test(text)) ?? body.at(-1)
    if (!start || !last) return []
    const given = signatureOf(start).parameters.filter((each) => each.name === name.replace(/^_+/, ''))
    const assigned = uses.flatMap(({ node }) =>
      isField(node, 'left') ? (field(node.parent, 'right') ?? []) : [],
    )
    const constants = assigned.filter((value) => value.descendantsOfType('identifier').length === 0)
    const values = new Set([
      ...given.map((each) => each.name),
      ...STARTING_VALUES,
      ...constants.map(({ text }) => text),
    ])
    return [...values].map((value, rank) => ({
      changes: insertBeside({ file, node: last }, 'after', `self.${name} = ${value}`, change.files),
      explanation: `reads \`self.${name}\`, which \`__init__\` does not set`,
      prior: (rank < given.length ? 0.95 : 0.5) - rank / 100,
    }))
  })
}

/** A new function or class that its package's `__init__.py`, or an `__all__`, does not list. */
function forExport(name: string, change: Change): Completion[] {
  const { files, inputs } = change
  const homes = change.changed.filter(
    ({ path, now, isTest }) =>
      !isTest && membersOf(path, now).some((each) => each.name === name && !each.owner),
  )
  return homes.flatMap(({ path }) =>
    inputs.targets
      .filter(
        (file) =>
          file === path ||
          (posix.basename(file) === '__init__.py' &&
            path.startsWith(posix.join(posix.dirname(file), '/').replace(/^\.\//, ''))),
      )
      .flatMap((file) => {
        const isProvided = file === path || files.index.outline(file).imports.some((each) => each.as === name)
        const line = `from ${moduleOf(path, file, files.index)} import ${name}`
        const changes = [
          ...(isProvided ? [] : addImport(file, line, files)),
          ...listInAll(file, name, change),
        ]
        return changes.length > 0
          ? { changes, explanation: `adds \`${name}\` without exporting it`, prior: 0.9 }
          : []
      }),
  )
}

function listInAll(file: string, name: string, { files }: Change) {
  const assignment = files
    .root(file)
    .descendantsOfType('assignment')
    .find((each) => field(each, 'left')?.text === '__all__')
  const items = partsOf(field(assignment, 'right')).filter(({ type }) => type === 'string')
  const nameIn = ({ text }: SyntaxNode) => text.slice(1, -1)
  const isSorted = items.every((each, at) => at === 0 || nameIn(items[at - 1] ?? each) < nameIn(each))
  const next = isSorted ? items.find((each) => nameIn(each) > name) : undefined
  const beside = next ?? items.at(-1)
  if (!beside || items.some((each) => nameIn(each) === name)) return []
  return insertBeside(
    { file, node: beside },
    next ? 'before' : 'after',
    `${beside.text[0]}${name}${beside.text[0]}`,
    files,
  )
}
