import { hunksOf } from '../../core/patches/diff.js'
import { clip } from '../../core/text/words.js'
import type { Cause, Patch } from '../../core/types.js'
import { codeLines, fitting, numbered } from '../../engines/agent/listing.js'
import { firstPrompt } from '../../engines/agent/prompt/first-prompt.js'
import { asData } from '../../model/messages.js'
import { definitionAt, lastName } from '../../python/syntax/outline.js'
import type { CodeSearch, FoundDefinition } from '../../source/code-search.js'
import { judgePatch } from '../../verify/checks/judge.js'
import type { GateRules } from '../../verify/proof.js'
import type { RepairContext } from '../gate.js'
import { brief } from './briefing.js'
import { editContextOf } from './edit-context.js'

/** The size of the judge's prompt, relative to the agent's first prompt. */
const JUDGE_SCALE = 0.7
const ROOM = { patched: 6000, callers: 1500, callees: 3000 }
const LONGEST_LISTING = 80

export interface ReviewOptions {
  newTest?: string
  /** A rejection is then only a doubt. The caller decides whether the patch is strong enough to outlast it. */
  isAdvisory?: boolean
}

/** The gate's last check: a model reviews the failures, the intent, and the patched code among its neighbours. */
export function reviewerOf(
  { failures }: Pick<Cause, 'failures'>,
  context: RepairContext,
  { newTest, isAdvisory }: ReviewOptions = {},
): GateRules['review'] {
  const { checkout, services, examination } = context
  const { model, progress, budget } = services
  if (!model) return undefined
  return async (patch, reverts) => {
    const { search, parse } = await editContextOf(checkout, examination.isTestCode)
    const suspects = examination.suspectsFor(failures).slice(0, 1)
    const briefing = await brief({ failures, suspects }, context, search)
    const evidence = [
      firstPrompt({ ...briefing, facts: briefing.facts.slice(0, -1), newTest }, search, JUDGE_SCALE),
      ...surroundings(patch, search.with(patch, parse)),
      reverts !== undefined &&
        `The patch ${reverts ? 'reverts part' : 'reverts none'} of the change under test.`,
    ]
    return judgePatch(patch, evidence.filter(Boolean).join('\n\n'), { model, progress, budget }, isAdvisory)
  }
}

/** The patched functions, their callers and their callees, as the patch leaves them. */
function surroundings(patch: Patch, search: CodeSearch): (string | false)[] {
  const distinct = (found: FoundDefinition[]) => [...new Map(found.map((it) => [it.definition, it])).values()]
  const patched = distinct(
    patch.flatMap((edit) =>
      hunksOf(edit).flatMap(({ newStart }) => {
        const definition = definitionAt(search.outline(edit.path), newStart)
        return definition && definition.kind !== 'class' ? { file: edit.path, definition } : []
      }),
    ),
  )
  const callees = patched.flatMap(({ file, definition: { line, endLine } }) =>
    search
      .outline(file)
      .calls.filter(([, sites]) => sites.some((site) => line <= site && site <= endLine))
      .map(([callee]) =>
        [[file], undefined].map((among) => search.named('function', lastName(callee), among)),
      )
      .flatMap((found) => found.find(({ length }) => length === 1) ?? []),
  )
  const callers = patched
    .flatMap(({ definition }) => search.callsOf(definition.name))
    .map(
      ({ file, line, within }) =>
        `${file}:${line} (${within ?? 'module'}) ${clip(search.lines(file)?.[line - 1]?.trim() ?? '', 120)}`,
    )
  const listing = ({ file, definition }: FoundDefinition) => {
    const source = search.lines(file) ?? []
    return `${file}\n${numbered(source, codeLines(source, definition).slice(0, LONGEST_LISTING))}`
  }
  const section = (title: string, texts: string[], room: number) =>
    texts.length > 0 && `## ${title}\n${asData('code', fitting(texts, room).join('\n'))}`
  const others = distinct(callees).filter(
    ({ definition }) => !patched.some((it) => it.definition === definition),
  )
  return [
    section('The patched functions', patched.map(listing), ROOM.patched),
    section('Their callers', callers, ROOM.callers),
    section('What they call', others.map(listing), ROOM.callees),
  ]
}
