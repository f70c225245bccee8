import { range } from '../../core/collections.js'
import { misspelt } from '../../core/text/spelling.js'
import { clip, firstLine } from '../../core/text/words.js'
import type { Failure } from '../../core/types.js'
import { isDocs } from '../../python/file-roles.js'
import { definitionAt, lastName } from '../../python/syntax/outline.js'
import { saidBy } from '../../python/tracebacks.js'
import { isPython } from '../../source/source-index.js'
import { snapshotRemedy } from '../change/snapshots.js'
import type { Diagnoser } from '../diagnoser.js'
import type { DiagnosisContext } from '../diagnosis-context.js'

/** The test's own code cannot run, whatever the source does. */
export const brokenTest: Diagnoser = (failure, context) => {
  const { index } = context.inputs
  const said = saidBy(failure)
  const fault = { kind: 'outdated-test', certainty: 'strong' } as const
  const fixture = /^fixture '(\w+)' not found/m.exec(said)?.[1]
  if (fixture) {
    const defined = context.testModules(failure).flatMap((file) => index.outline(file).definitions)
    const available = /available fixtures: (.*)/.exec(failure.traceback)?.[1]?.split(', ') ?? []
    const meant = misspelt(fixture, [...available, ...defined.map(({ name }) => lastName(name))])
    if (!meant) return undefined
    return {
      ...fault,
      cause: `The fault is in the test: there is no fixture \`${fixture}\`.`,
      remedy: `Correct the test. It may mean \`${meant}\`.`,
    }
  }
  const origin = context.origin(failure)
  const isOwnError = /^(Name|UnboundLocal|Syntax|Indentation|Tab)Error$/.test(failure.error.type)
  if (!origin?.isInTest || !isOwnError || failure.externalFrames.length > 0) return undefined
  // The name may be one that the source should export.
  if (index.outline(origin.file).imports.some(({ name }) => name === '*')) return undefined
  // The code that cannot run may be text that the source made, as in `eval(repr(value))`.
  if (/\b(eval|exec|compile)\(/.test(origin.text)) return undefined
  // A variable also stays unbound if the source yields nothing, or never calls a callback.
  const isUnbound = /\b(local|free) variable\b/.test(failure.message)
  if (isUnbound && context.sourceRunBy(failure).length > 0) return undefined
  return {
    ...fault,
    // A wrong result of the source may be what has led the test to that line.
    certainty: context.sourceRunBy(failure).length > 0 ? 'likely' : 'strong',
    cause: `The fault is in the test: \`${origin.file}:${origin.line}\` raises \`${clip(firstLine(failure.message), 150)}\`.`,
    remedy: 'Correct that line.',
  }
}

/** The change adds or edits the test, and edits none of the source that the test runs. */
export const newTest: Diagnoser = (failure, context) => {
  const onBase = context.onBase(failure)
  if (onBase !== 'new' && onBase !== 'passed') return undefined
  if (mayRunChangedSource(failure, context)) return undefined
  const { change, isTestCode } = context.inputs
  const edited = change?.files.filter((file) => !isDocs(file)) ?? []
  // If the test itself is unchanged, a changed template or setting may have broken it.
  if (onBase === 'passed' && !isEdited(failure, context) && !edited.every(isTestCode)) return undefined
  const what = onBase === 'new' ? 'adds the test' : 'edits the test or its data'
  return {
    kind: 'outdated-test',
    certainty: 'likely',
    cause: `The fault is in the test: the change ${what}, and touches none of the source that it runs.`,
    remedy: [
      'Check what the test passes and expects. If it is right, it has found an older bug: start from the suspects.',
      ...snapshotRemedy([failure], context),
    ].join(' '),
  }
}

function isEdited(failure: Failure, context: DiagnosisContext): boolean {
  const test = context.test(failure)
  const lines = test && context.inputs.changed?.get(test.file)
  return !!lines && range(test.definition.line, test.definition.endLine).some((line) => lines.has(line))
}

function mayRunChangedSource(failure: Failure, context: DiagnosisContext): boolean {
  const { change, changed, index, isTestCode, baseline } = context.inputs
  const run = context.sourceRunBy(failure)
  const isTraced = baseline.coverage?.knows(failure.id) && failure.id.includes('::')
  // Code outside functions runs at import, and coverage attributes it to no test.
  const affectsAllTests = (file: string) =>
    !index.has(file) ||
    (baseline.imported?.has(file) !== false &&
      [...(changed?.get(file) ?? [])].some(
        (line) => (definitionAt(index.outline(file), line)?.kind ?? 'class') === 'class',
      ))
  return (change?.files ?? [])
    .filter((file) => isPython(file) && !isTestCode(file))
    .some((file) => !isTraced || run.includes(file) || affectsAllTests(file))
}
