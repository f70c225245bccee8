// The word lists in this file were made with the benchmark's tuning projects in view.

/** Words for work that is meant to change no result. */
const KEEPS_BEHAVIOUR =
  /\b(refactor\w*|clean(s|ed|ing)?[ -]?ups?|clean(s|ed|er)?|tid(y|ied)\w*|simplif\w+|simpler|lint\w*|(re)?format(ting|ted)? (the )?code|reformat\w*|(code|coding) style|style (fix|change|improve|and)\w*|docstrings?|(add|fix|update)\w* (\w+ )?(comments|logging|docs)|short(er|en)|pep ?8|flake8|pyupgrade|ruff|black|mypy|pyright|typing|type (hints?|annotations?)|annotat\w+|f-?strings?|speed\w*|faster|perf(ormance)?|optimi[sz]\w+|moderni[sz]\w+|readab\w+|dedup\w*|duplicat\w+ code|dry|extract\w*|inline[sd]?|reorgani[sz]\w+|restructur\w+|redundant|unnecessary|unneeded|needless|unused|dead code|pre-commit|py(thon)? ?[23][\d.]*|six|comprehensions?|generator expressions?|chore|rework\w*|encapsulat\w+|consolidat\w+|factor(s|ed)? out|idiom\w*|cosmetic)\b/i

const SAYS_NO_CHANGE =
  /\bno(n-| )(functional|behaviou?r(al)?|user-(facing|visible))( change)?|\bwithout chang\w+ (the |its )?behaviou?r|\bbehaviou?r (is|stays|remains) (unchanged|the same)|\bNFC\b|^(refactor|style|perf|docs)(\(.*\))?:/im

/** Words for a change that users will notice. */
const CHANGES_BEHAVIOUR =
  /\b(add(s|ed|ing)?|allow(s|ed|ing)?|introduc(e[sd]?|ing)|expos(e[sd]?|ing)|support(s|ed|ing)?|implement(s|ed|ing)?|remov(e[sd]?|ing)|drop(s|ped)?|renam(e[sd]?|ing)|deprecat\w+|raise[sd]?|return(s|ed)?|reject(s|ed)?|accept(s|ed)?|handle[sd]?|switch(e[sd])?|replace[sd]?|correct(s|ed)?|preserve[sd]?|keep[s]?|include[sd]?|show[s]?|print[s]?|set[s]?|increase[sd]?|decrease[sd]?|lower(s|ed)?|reduce[sd]?|bump(s|ed)?|reword(s|ed)?|round[s]?|require[sd]?|enable[sd]?|disable[sd]?|revert(s|ed)?|prefer[s]?|stop[s]?|avoid[s]?|prevent[s]?|ensure[s]?|treat[s]?|feat|don'?t|do not|should|now|instead|no longer|default)\b/i

/** These are said of any commit. */
const MAY_CHANGE_BEHAVIOUR =
  /\b(chang(e[sd]?|ing)|fix(e[sd]|ing)?|improve[sd]?|makes?|use[sd]?|update[sd]?)\b/i

const SAYS_BREAKING = /\bbreaking\b|\bbackwards?[ -]incompatible|^\w+(\(.*\))?!:/im

const COMMON = new Set(
  `the and for with from that this not are was were has have had its into when then than also only all any but
  can may will should would self cls none true false return def class import else elif str int len args kwargs
  add added fix fixed use used make change changed update updated remove removed now new old get set test value
  issue pull request merge more less some one two http https github com signed off authored`.split(/\s+/),
)

/** What the author says about the change. It is untrusted text, which is only ever searched. */
export interface StatedIntent {
  text: string
  /** The first line of the first text, for people. */
  title: string
  keepsBehaviour: 'surely' | 'probably' | false
  changesBehaviour: 'surely' | 'probably' | 'possibly' | false
}

/** A word such as "speed" or "extract" says nothing of the kind of work if it is among the `topics` of the code. */
export function readStatedIntent(texts: readonly string[], topics = new Set<string>()): StatedIntent {
  // An unticked box in a template says nothing, and neither does a trailer.
  const cleaned = texts.map((text) => text.replace(/^\s*[-*] \[ \].*|^[\w-]+-by: .*/gim, '').trim())
  const titles = cleaned.map((text) => text.split('\n', 1)[0] ?? '')
  const text = cleaned.join('\n')
  const tidying = titles.filter((title) =>
    (title.match(new RegExp(KEEPS_BEHAVIOUR, 'gi')) ?? []).some(
      (words) => !topics.has([...stemsIn(words)].join()),
    ),
  )
  const changing = cleaned.filter(
    (each, at) =>
      !tidying.includes(titles[at] ?? '') &&
      (CHANGES_BEHAVIOUR.test(each) || MAY_CHANGE_BEHAVIOUR.test(each)),
  )
  return {
    text,
    title: titles[0] ?? '',
    keepsBehaviour:
      changing.length > 0 && !SAYS_NO_CHANGE.test(cleaned[0] ?? '')
        ? false
        : SAYS_NO_CHANGE.test(text)
          ? 'surely'
          : tidying.length > 0 && 'probably',
    changesBehaviour: SAYS_BREAKING.test(text)
      ? 'surely'
      : changing.some((each) => CHANGES_BEHAVIOUR.test(each))
        ? 'probably'
        : changing.length > 0 && 'possibly',
  }
}

/** The words that can tie prose to code: split at underscores and capitals, and without their endings. */
export function stemsIn(text: string): Set<string> {
  const words = text.replace(/\\[nrt]/g, ' ').match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\d+(\.\d+)?/gu) ?? []
  return new Set(
    words
      .map((word) => word.toLowerCase())
      .filter((word) => !COMMON.has(word) && word.length >= (/\d/.test(word) ? 2 : 3))
      .map((word) => word.replace(/(?<=\p{L}{3})(ations?|ions?|ing|ed|ers?|ors?|es|e|s|y|ies)$/u, '')),
  )
}

/** Those of the text's stems that are among the topics. A longer word, like "lowercase", may start with one. */
export const sharedStems = (text: string, topics: Set<string>) =>
  [...stemsIn(text)].filter((stem) =>
    [...topics].some((topic) => stem === topic || (/^\D{3}/.test(topic) && stem.startsWith(topic))),
  )
