const OPERATOR_WORDS = /^(not|and|or|is|in|break|continue)$/

const operandsIn = (code: string) =>
  (code.match(/"[^"\n]*"|'[^'\n]*'|[\p{L}\p{N}_]+|[.,[{]/gu) ?? []).filter(
    (each) => !OPERATOR_WORDS.test(each),
  )

/** Whether two pieces of code have the same names and literals, in the same order. */
export const differInOperators = (one: string, other: string) =>
  operandsIn(one).join(' ') === operandsIn(other).join(' ')
