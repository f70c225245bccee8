// The weights in this file were fitted on the benchmark's tuning projects.

import { sum } from '../../core/collections.js'
import { clip, code, listCode } from '../../core/text/words.js'
import { isEmptyRepr } from '../../python/values.js'
import type { IntentFacts } from './intent-facts.js'
import type { Rewrite, WrittenValue } from './rewrites.js'
import { readStatedIntent, type StatedIntent, sharedStems, stemsIn } from './stated-intent.js'
import { setsNewValue, swapsOneName, without, wordsOf } from './value-edits.js'

/** Whether a part of the change is meant to do what fails the tests. */
export interface Intent {
  verdict: 'intended' | 'unclear' | 'slip'
  /** The evidence is so strong that the other answer is not worth looking for. */
  isEvident: boolean
  /** Whole sentences, the weightiest first: for the verdict, or for both sides if it is `unclear`. */
  reasons: string[]
}

/** A positive weight speaks for intent. */
interface Evidence {
  weight: number
  reason: string
}

type Rule = (facts: IntentFacts, stated: StatedIntent) => Evidence | false | undefined

const INTENDED = 2
const UNCLEAR = 1
const EVIDENT = { intended: 5, slip: -3 }
const MOST_REASONS = 2

const quoted = ({ title }: StatedIntent) => `"${clip(title.replaceAll('`', ''), 100)}"`

const failsOwnTests: Rule = (facts) =>
  facts.failsOwnTests && { weight: -6, reason: 'Tests that the change itself adds or edits fail too.' }

const crashes: Rule = ({ failures }) =>
  failures.some(({ kind }) => kind === 'crash') && { weight: -6, reason: 'The code now crashes.' }

const losesResult: Rule = ({ failures }, stated) =>
  failures.some(
    ({ comparison }) => comparison && isEmptyRepr(comparison.actual) && !isEmptyRepr(comparison.expected),
  ) &&
  !/\b(none|empty|nan|null|nothing)\b/i.test(stated.text) && {
    weight: -1.5,
    reason: 'A result has become empty.',
  }

/** A refactoring keeps results, but may well change the names and signatures that tests use. */
const isRefactoring: Rule = ({ failures }, stated) =>
  stated.keepsBehaviour &&
  failures.some(({ kind }) => kind !== 'interface') && {
    weight: stated.keepsBehaviour === 'surely' ? -5 : -3,
    reason: `The author describes work that changes no behaviour: ${quoted(stated)}.`,
  }

const WEIGHT_OF_VERB = { surely: 2, probably: 1, possibly: 0.25, false: 0 }

/** To name the function says less than to name what is different in it. */
const isDescribed: Rule = (facts, stated) => {
  const [named, differing] = [subjectsIn(facts), differencesIn(facts)].map(
    (topics) => sharedStems(stated.text, topics).length,
  )
  const weight =
    WEIGHT_OF_VERB[`${stated.changesBehaviour}`] + Math.min(2, (differing ?? 0) + (named ?? 0) / 2)
  return (
    !stated.keepsBehaviour && weight >= 1 && { weight, reason: `The author describes it: ${quoted(stated)}.` }
  )
}

const isDocumented: Rule = (facts) => {
  const topics = topicsOf(facts)
  const values = facts.rewrites.flatMap(({ newValues }) => distinctive(newValues))
  const weigh = ({ kind, text, isAtCulprit }: IntentFacts['prose'][number]) => {
    const shared = [...stemsIn(text)].filter((stem) => topics.has(stem)).length
    if (kind === 'docstring' && !isAtCulprit) return 0
    return values.some((value) => mentions(text, value)) ? 3 : Math.min(kind === 'docs' ? 2 : 1, shared)
  }
  const [best] = facts.prose.toSorted((a, b) => weigh(b) - weigh(a))
  const where = best?.kind === 'docs' ? `\`${best.file}\`` : 'a docstring or a comment'
  return best && weigh(best) > 0 && { weight: weigh(best), reason: `The change documents it in ${where}.` }
}

/** The author has made the edit that these tests need, in other tests. */
const updatesOtherTests: Rule = ({ failures, testEdits }) => {
  const isLike = ({ removed, added }: IntentFacts['testEdits'][number]) =>
    failures.some(({ kind, comparison, said }) => {
      const [lost, gained] = [
        without(wordsOf(removed), wordsOf(added)),
        without(wordsOf(added), wordsOf(removed)),
      ]
      if (!comparison) return kind === 'interface' && lost.some((word) => said.includes(`'${word}'`))
      const [expected, actual] = [wordsOf(comparison.expected), wordsOf(comparison.actual)]
      const [gone, come] = [without(expected, actual), without(actual, expected)]
      return (
        gone.length + come.length > 0 &&
        gone.every((word) => lost.includes(word)) &&
        come.every((word) => gained.includes(word)) &&
        removed !== ''
      )
    })
  const edit = testEdits.find(isLike)
  return edit && { weight: 4, reason: `The change updates \`${edit.file}\` in the same way.` }
}

/** An author who has brought the tests up to date did not expect more of them to fail. */
const hasOwnTests: Rule = (facts, stated) =>
  facts.hasOwnTests &&
  !updatesOtherTests(facts, stated) && {
    weight: -1.5,
    reason: 'The change has tests of its own, and leaves these as they were.',
  }

const setsValue: Rule = ({ rewrites, failures, places }) => {
  const results = failures.filter(({ kind }) => kind === 'result')
  const rewrite = rewrites.find((each) =>
    results.some((failure) => setsNewValue(each, failure, places === 1)),
  )
  return rewrite && { weight: 2, reason: `${describe(rewrite)}.` }
}

const changesInterface: Rule = ({ failures, rewrites }) => {
  const [had, has] = (['oldText', 'newText'] as const).map((side) =>
    wordsOf(rewrites.map((each) => each[side]).join(' ')),
  )
  const gone = without(had ?? [], has ?? new Set()).find((word) =>
    failures.some(({ kind, said }) => kind === 'interface' && said.includes(`'${word}'`)),
  )
  if (gone) return { weight: 2, reason: `The change renames or removes \`${gone}\`.` }
  const isOfHeader = rewrites.some(({ newText }) => /\bdef |@property/.test(newText))
  return (
    isOfHeader &&
    failures.every(({ kind }) => kind === 'interface') && {
      weight: 2,
      reason: 'The change edits a signature.',
    }
  )
}

/** Nobody adds a call or a branch by accident. */
const onlyAddsCode: Rule = ({ rewrites, places }) =>
  places === 1 &&
  rewrites.every(({ oldText, newText }) => without(wordsOf(oldText), wordsOf(newText)).length === 0) &&
  rewrites.some(
    ({ oldText, newText }) =>
      /\w\(|^if /.test(newText) && without(wordsOf(newText), wordsOf(`${oldText} not and or`)).length > 0,
  ) && {
    weight: 1,
    reason: 'The change only adds code there.',
  }

const importsNewName: Rule = ({ rewrites }) => {
  const isImport = ({ newText }: Rewrite) => /^(from|import) /.test(newText)
  const gainedIn = (some: Rewrite[]) =>
    some.flatMap(({ oldText, newText }) => without(wordsOf(newText), wordsOf(oldText)))
  const name = gainedIn(rewrites.filter(isImport)).find((word) =>
    gainedIn(rewrites.filter((each) => !isImport(each))).includes(word),
  )
  return name !== undefined && { weight: 1, reason: `The change imports \`${name}\` for it.` }
}

const isOneToken: Rule = ({ rewrites, failures }) =>
  failures.some(({ kind }) => kind !== 'interface') &&
  rewrites.length === 1 &&
  rewrites.every(swapsOneName) && { weight: -0.5, reason: 'The edit replaces a single name or operator.' }

const RULES = [
  failsOwnTests,
  crashes,
  losesResult,
  isRefactoring,
  isDescribed,
  isDocumented,
  updatesOtherTests,
  hasOwnTests,
  setsValue,
  changesInterface,
  onlyAddsCode,
  importsNewName,
  isOneToken,
]

export function judgeIntent(facts: IntentFacts): Intent {
  const stated = readStatedIntent(facts.stated, subjectsIn(facts))
  const evidence = RULES.flatMap((rule) => rule(facts, stated) || [])
  const score = sum(evidence.map(({ weight }) => weight))
  const verdict = score >= INTENDED ? 'intended' : score >= UNCLEAR ? 'unclear' : 'slip'
  const reasons = evidence
    .filter(({ weight }) => verdict === 'unclear' || weight > 0 === (verdict === 'intended'))
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
    .slice(0, MOST_REASONS)
    .map(({ reason }) => reason)
  return { verdict, reasons, isEvident: score >= EVIDENT.intended || score <= EVIDENT.slip }
}

const subjectsIn = ({ subjects, failures }: IntentFacts) =>
  stemsIn([...subjects, ...failures.map(({ testText }) => /def (\w+)/.exec(testText)?.[1])].join(' '))

/** The words for what the culprit alters, and for how the tests' results differ. */
function differencesIn({ rewrites, failures }: IntentFacts): Set<string> {
  const differing = (one: string, other: string) => {
    const [a, b] = [stemsIn(one), stemsIn(other)]
    return [...without(a, b), ...without(b, a)]
  }
  return new Set([
    ...rewrites.flatMap(({ oldText, newText }) => [
      ...differing(oldText, newText),
      ...(newText.match(/\b\d[\d.]+\b/g) ?? []),
    ]),
    ...failures.flatMap(({ comparison }) =>
      comparison ? differing(comparison.expected, comparison.actual) : [],
    ),
  ])
}

const topicsOf = (facts: IntentFacts) => new Set([...subjectsIn(facts), ...differencesIn(facts)])

const distinctive = (values: WrittenValue[]) =>
  values
    .map(({ source, wording }) => (wording ?? source).trim())
    .filter((text) => /^[\d.]{2,}$/.test(text) || /\w \w/.test(text))

const mentions = (text: string, value: string) =>
  new RegExp(`(?<![\\w.])${value.replace(/[^\w ]/g, '\\$&')}(?!\\.?\\w)`).test(text)

function describe({ file, lines, oldText, newText, oldValues, newValues }: Rewrite): string {
  const hasValues = oldValues.length > 0 && newValues.length > 0
  const show = (values: WrittenValue[], text: string) =>
    hasValues
      ? listCode(
          values.map(({ source }) => code(source).slice(1, -1)),
          2,
        )
      : code(text)
  const [place, old, now] = [`\`${file}:${lines[0]}\``, show(oldValues, oldText), show(newValues, newText)]
  if (!oldText.trim()) return `${place} adds ${now}`
  return newText.trim() ? `${place} has ${now} where it had ${old}` : `${place} no longer has ${old}`
}
