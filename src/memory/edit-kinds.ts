// Classifies edits from their text alone, so that a person's, a model's and a template's are treated alike.

interface Kind {
  /** Gets the tokens that differ, joined with spaces, and the token before them. */
  is(removed: string, added: string, previous: string): boolean
  /** Completes "The fix was to …". */
  strategy: string
  principle: string
  /** Lines at which such an edit could be made. */
  fits?: RegExp
}

const TOKEN =
  /\w*(?:'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*")|[\p{ID_Continue}]+(?:\.\d+)?|[<>=!*/|&+%^-]+|\S/gu
const COMPARISON = /^([<>]=?|[=!]=|is( not)?|(not )?in)$/
const ARITHMETIC = /^[<>*/|&+%^=-]+$/
const NAME = /^\p{ID_Continue}+$/u

const both = (pattern: RegExp) => (removed: string, added: string) =>
  pattern.test(removed) && pattern.test(added)
const oneSide = (pattern: RegExp) => (removed: string, added: string) =>
  (removed === '' || added === '') && pattern.test(removed + added)

/** The first kind that matches is used. The names are stored, so none may change. */
const EDIT_KINDS = {
  comparison: {
    is: both(COMPARISON),
    strategy: 'change the operator of a comparison',
    principle: 'Try the values on each side of a boundary, and on it.',
    fits: /[<>]|[=!]=|\b(is|in)\b/,
  },
  negation: {
    is: (removed, added) => oneSide(/^not$/)(removed, added) || both(/^(True|False|and|or)$/)(removed, added),
    strategy: 'turn a condition or a flag round',
    principle: 'Read each condition against what its branch does.',
    fits: /\b(if|elif|while|not|and|or|True|False)\b/,
  },
  operator: {
    is: both(ARITHMETIC),
    strategy: 'change an arithmetic operator',
    principle: 'Work the formula through by hand with the failing input.',
    fits: /[*/|&+%^-]/,
  },
  number: {
    is: (removed, added) => both(/^(- )?[\d.]+$/)(removed, added) || oneSide(/^[+-] 1$/)(removed, added),
    strategy: 'correct a number or an offset',
    principle: 'Count the first and the last element by hand.',
    fits: /\b\d|\b(len|range)\(/,
  },
  string: {
    is: both(/^\w*(['"]).*\1$/),
    strategy: 'correct a string',
    principle: 'Compare a literal with the data or the format that it has to match.',
    fits: /['"]/,
  },
  decorator: {
    is: oneSide(/^@/),
    strategy: 'add or remove a decorator',
    principle: 'Compare a definition with the way in which it is used.',
  },
  exception: {
    is: (removed, added, previous) =>
      /\b(try|except|raise)\b|Error\b/.test(`${previous} ${removed} ${added}`),
    strategy: 'change what is raised or caught',
    principle: 'Handle the one error that is expected, where something can be done about it.',
    fits: /\b(try|except|raise)\b/,
  },
  attribute: {
    is: (removed, added, previous) => previous === '.' && both(NAME)(removed, added),
    strategy: 'use another attribute or method',
    principle: "Check an object's real members before trusting a name.",
    fits: /\.\w/,
  },
  name: {
    is: both(NAME),
    strategy: 'use another variable or function',
    principle: 'Follow each value back to where it was made.',
  },
  guard: {
    is: (removed, added) => removed === '' && /^if .*:/.test(added),
    strategy: 'add a guard for a case that was not handled',
    principle: 'Ask what the code does with None, with nothing, and with one element.',
  },
  condition: {
    is: oneSide(/^(and|or) | (and|or)$/),
    strategy: 'widen or narrow a condition',
    principle: 'List the cases that a condition has to tell apart.',
    fits: /\b(if|elif|while)\b/,
  },
  argument: {
    is: oneSide(/^, | ,$/),
    strategy: 'add or drop an argument',
    principle: "Compare a call with its callee's signature and defaults.",
    fits: /\w\(/,
  },
  conversion: {
    is: (removed, added) =>
      oneSide(/^\. \w+ \(.*\)$/)(removed, added) ||
      added.endsWith(`( ${removed} )`) ||
      removed.endsWith(`( ${added} )`),
    strategy: 'convert or normalize a value',
    principle: 'Bring a value into one form where it comes in.',
  },
  addition: {
    is: (removed) => removed === '',
    strategy: 'add code that was missing',
    principle: 'Compare a function with its siblings for a step that it leaves out.',
  },
  removal: {
    is: (_, added) => added === '',
    strategy: 'take code out',
    principle: 'Ask whether each step is still needed.',
  },
  rewrite: {
    is: () => true,
    strategy: 'rewrite a few lines',
    principle: 'Mend the cause, and not the case that the test happens to try.',
  },
} satisfies Record<string, Kind>

export type EditKind = keyof typeof EDIT_KINDS

/** A kind from a later release counts as a rewrite. */
export const describeKind = (name: string): Kind =>
  Object.hasOwn(EDIT_KINDS, name) ? EDIT_KINDS[name as EditKind] : EDIT_KINDS.rewrite

/** The kind of the edit that turns some whole lines into others. */
export function kindOfEdit(before: string, after: string): EditKind {
  // `is not` and `not in` are one operator each.
  const tokensOf = (text: string): string[] =>
    (text.replace(/\b(is|not) (not|in)\b/g, '$1_$2').match(TOKEN) ?? []).map((token) =>
      token.replace(/^(is|not)_(not|in)$/, '$1 $2'),
    )
  const [old, now] = [tokensOf(before), tokensOf(after)]
  const shorter = Math.min(old.length, now.length)
  let [start, end] = [0, 0]
  while (start < shorter && old[start] === now[start]) start++
  while (end < shorter - start && old.at(-1 - end) === now.at(-1 - end)) end++
  const middle = (tokens: string[]) => tokens.slice(start, tokens.length - end).join(' ')
  const names = Object.keys(EDIT_KINDS) as EditKind[]
  return (
    names.find((name) => describeKind(name).is(middle(old), middle(now), old[start - 1] ?? '')) ?? 'rewrite'
  )
}
